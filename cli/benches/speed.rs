//! What moves and sockets cost the server, read from Linux's `/proc`. Run it as
//! `cargo bench --bench speed -- alone GAMES THINK_MS SECONDS [SPECTATORS]`, or with `cluster`
//! under `.ci/with-servers`. The spectators all watch one game. With the word `mix` the players do
//! what browsers do, and with `starts` they resign every game before its first move.

#![allow(clippy::unwrap_used, reason = "a benchmark should stop at a fault")]

#[allow(dead_code, unused_imports, unused_macros, reason = "the tests use more of it")]
#[path = "../tests/end_to_end"]
mod end_to_end {
    pub(crate) mod harness;
}

use std::{collections::BTreeMap, env, fs, time::Duration};

use damka_load::{Phase, Plan, Run};
use tokio::time::sleep;

use crate::end_to_end::harness::Site;

/// As in `damka load`.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const TICKS_A_SECOND: f64 = 100.0;
const GAMES_A_SECOND: u64 = 80;
const WARM_UP_SECONDS: u64 = 4;

/// What a program's processes have used so far.
#[derive(Clone, Copy, Default)]
struct Usage {
    cpu_seconds: f64,
    kilobytes: f64,
}

impl Usage {
    /// Of a process and its children, which is what PostgreSQL is; `self` is this one alone. Shared
    /// pages count once.
    fn of(process: &str) -> Self {
        let read = |file: &str| fs::read_to_string(format!("/proc/{process}/{file}"));
        let (Ok(stat), Ok(memory)) = (read("stat"), read("smaps_rollup")) else {
            return Self::default();
        };
        let number = |text: &str| text.parse::<f64>().unwrap();
        let ticks = stat.rsplit_once(") ").unwrap().1.split(' ').skip(11).take(4).map(number);
        let mut words = memory.split_whitespace().skip_while(|word| *word != "Pss:");
        let own = Self {
            cpu_seconds: ticks.sum::<f64>() / TICKS_A_SECOND,
            kilobytes: words.nth(1).map_or(0.0, number),
        };
        let children = read(&format!("task/{process}/children")).unwrap_or_default();
        children.split_whitespace().map(Self::of).fold(own, |all, child| Self {
            cpu_seconds: all.cpu_seconds + child.cpu_seconds,
            kilobytes: all.kilobytes + child.kilobytes,
        })
    }
}

fn usages(site: &Site) -> BTreeMap<&'static str, Usage> {
    let servers = [("PostgreSQL", "data/postmaster.pid"), ("Redis", "redis.pid")];
    let servers = servers.into_iter().filter_map(|(name, file)| {
        let file = fs::read_to_string(format!("{}/{file}", env::var("DAMKA_TEST_SERVERS").ok()?));
        Some((name, file.ok()?.lines().next()?.to_owned()))
    });
    let own = site.process_ids().map(|(name, id)| (name, id.to_string()));
    own.chain(servers).map(|(name, process)| (name, Usage::of(&process))).collect()
}

fn total(usages: &BTreeMap<&str, Usage>, part: fn(&Usage) -> f64) -> f64 {
    usages.values().map(part).sum()
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let mut numbers = env::args().filter_map(|argument| argument.parse::<u64>().ok());
    let [games, think_ms, seconds, spectators] =
        [200, 0, 20, 0].map(|it| numbers.next().unwrap_or(it));
    let says = |word: &str| env::args().any(|argument| argument == word);
    let mut site = match says("cluster") {
        true => Site::plan_cluster(&[]).await,
        false => Site::plan_alone(&[]),
    };
    site.set("DAMKA_LOG", damka_runtime::telemetry::DEFAULT_FILTER);
    site.start_all().await;
    let idle = total(&usages(&site), |it| it.kilobytes);

    let url = format!("http://{}", site.address()).parse().unwrap();
    let mut plan = Plan::new(vec![url], games as usize, seconds);
    (plan.think_ms, plan.ramp_seconds) = (think_ms, games / GAMES_A_SECOND + WARM_UP_SECONDS);
    (plan.mix.spectators, plan.mix.watched_games) = (spectators as usize, Some(1));
    plan.max_plies = says("starts").then_some(0);
    if says("mix") {
        let mix = &mut plan.mix;
        (mix.browsers, mix.paired, mix.computer, mix.chat) = (true, 50, 10, 1.0);
        (mix.spectators, mix.watched_games) = (games as usize / 4, None);
    }
    let sockets =
        2 * plan.games - plan.games * usize::from(plan.mix.computer) / 100 + plan.mix.spectators;
    let run = Run::new(plan).unwrap();
    let sample = async {
        while run.progress().phase != Phase::Measuring {
            sleep(Duration::from_millis(5)).await;
        }
        let (before, mut megabytes) = ((usages(&site), Usage::of("self")), Vec::new());
        while run.progress().phase == Phase::Measuring {
            if run.progress().done >= 60 * (megabytes.len() + 1) {
                megabytes.push((total(&usages(&site), |it| it.kilobytes) / 1024.0).round());
            }
            sleep(Duration::from_millis(5)).await;
        }
        (before, (usages(&site), Usage::of("self")), megabytes)
    };
    let (played, ((before, own_before), (after, own_after), megabytes)) =
        tokio::join!(run.play(), sample);
    let report = played.unwrap().audit().await;

    let (unit, rate) = match says("starts") {
        true => ("game", report.games_per_second),
        false => ("move", report.moves_per_second),
    };
    let moves = rate * report.seconds;
    println!("{report}\n\n| process | CPU µs a {unit} | MB |\n| --- | --: | --: |");
    for (name, used) in &after {
        let cpu = (used.cpu_seconds - before[name].cpu_seconds) * 1e6 / moves;
        println!("| {name} | {cpu:.1} | {:.0} |", used.kilobytes / 1024.0);
    }
    let own = (own_after.cpu_seconds - own_before.cpu_seconds) * 1e6 / moves;
    println!("| the generator, not counted | {own:.1} | |");
    let cpu = total(&after, |it| it.cpu_seconds) - total(&before, |it| it.cpu_seconds);
    let grown = (total(&after, |it| it.kilobytes) - idle) / sockets as f64;
    println!("\n{:.0} {unit}s a CPU second, {grown:.1} KB a socket", moves / cpu);
    println!("MB at each minute: {megabytes:?}");
    assert_eq!(report.failures(&Default::default()), [""; 0]);
}
