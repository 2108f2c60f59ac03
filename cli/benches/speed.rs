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

#[path = "common/usage.rs"]
mod usage;

use std::{env, time::Duration};

use damka_load::{Phase, Plan, Run};
use tokio::time::sleep;

use crate::{
    end_to_end::harness::Site,
    usage::{Usage, total, usages},
};

/// As in `damka load`.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const GAMES_A_SECOND: u64 = 80;
const WARM_UP_SECONDS: u64 = 4;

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
