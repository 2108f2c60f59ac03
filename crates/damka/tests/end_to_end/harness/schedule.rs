//! Faults done to a cluster, one after another, while simulated players play on it.

use std::{
    process::Command,
    time::{Duration, Instant},
};

use damka_load::{Clock, Phase, Plan, Report, Run};
use damka_runtime::testing;
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
use sea_orm::{ConnectionTrait, Database};
use tokio::time::sleep;

use super::{Site, eventually};

const SERVER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../.ci/server");
const SECOND_REPLICAS: [&str; 8] = [
    "account 2",
    "chat 2",
    "coach 2",
    "engine 2",
    "game 2",
    "gateway 2",
    "matchmaking 2",
    "rating 2",
];
/// Each move takes as long as it earns, so a player never has more than this in hand.
const CLOCK: Clock = Clock { initial_s: 5, increment_s: 1 };
const FREEZE: Duration = Duration::from_secs(10);
/// Longer than anybody's clock.
const OUTAGE: Duration = Duration::from_secs(6);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Fault {
    /// As `kill -9` does. It is started again after a second.
    Kill(&'static str),
    Freeze(&'static str),
    RestartOneByOne,
    /// `postgres` or `redis`, which comes back empty.
    Crash(&'static str),
    FlushRedis,
    RefuseWrites(&'static str),
}

/// What came of a schedule.
pub(crate) struct Ordeal {
    pub(crate) report: Report,
    /// Each fault, with its start and end in seconds from the start of the ramp.
    pub(crate) faults: Vec<(Fault, f64, f64)>,
}

impl Fault {
    /// Every fault once, again and again, each time in another order.
    pub(crate) fn schedule(seed: u64, count: usize) -> Vec<Self> {
        let firsts = SECOND_REPLICAS.map(|name| name.trim_end_matches(" 2"));
        let mut all = vec![Self::RestartOneByOne, Self::FlushRedis];
        all.extend(firsts.into_iter().chain(SECOND_REPLICAS).map(Self::Kill));
        all.extend(["game", "game 2"].map(Self::Freeze));
        all.extend(["postgres", "redis"].map(Self::Crash));
        all.extend(
            ["account", "chat", "coach", "game", "matchmaking", "rating"].map(Self::RefuseWrites),
        );
        let mut rng = StdRng::seed_from_u64(seed);
        let round = || {
            all.shuffle(&mut rng);
            all.clone()
        };
        std::iter::repeat_with(round).flatten().take(count).collect()
    }

    /// Returns when the fault is over.
    async fn strike(self, site: &mut Site) {
        match self {
            Self::Kill(name) => {
                site.kill(name);
                sleep(Duration::from_secs(1)).await;
                site.start_all().await;
            }
            Self::Freeze(name) => {
                site.signal(name, "STOP");
                sleep(FREEZE).await;
                site.signal(name, "CONT");
            }
            Self::RestartOneByOne => {
                for name in site.names() {
                    site.signal(name, "TERM");
                    assert!(site.wait(name).success(), "{name} did not stop cleanly");
                    site.start_all().await;
                }
            }
            Self::Crash(server) => {
                succeed(Command::new(SERVER).args(["stop", server]));
                sleep(OUTAGE).await;
                succeed(Command::new(SERVER).args(["start", server]));
            }
            Self::FlushRedis => {
                succeed(Command::new("redis-cli").args(["-u", &testing::redis_url(), "FLUSHALL"]));
            }
            Self::RefuseWrites(service) => {
                set_read_only(site, service, true).await;
                sleep(OUTAGE).await;
                set_read_only(site, service, false).await;
            }
        }
    }
}

/// Two replicas of each service bear the faults, with `rest` after each. It takes PostgreSQL and
/// Redis away, so nothing else may be using them.
pub(crate) async fn endure(games: usize, schedule: &[Fault], rest: Duration) -> Ordeal {
    let mut site = Site::plan_cluster(&SECOND_REPLICAS).await;
    site.start_all().await;
    let urls = ["gateway", "gateway 2"].map(|name| format!("http://{}", site.address_of(name)));
    let mut plan = Plan::new(urls.map(|url| url.parse().unwrap()).into(), games, 86_400);
    (plan.clock, plan.think_ms) = (CLOCK, 1000 * u64::from(CLOCK.increment_s));
    let mix = &mut plan.mix;
    (mix.rated, mix.paired, mix.computer, mix.chat, mix.reconnect) = (50, 10, 10, 5.0, 1.0);
    mix.spectators = games / 4;
    // Until both sides have moved, no clock runs.
    plan.ramp_seconds = 4;

    let run = Run::new(plan).unwrap();
    let playing = run.clone();
    let played = tokio::spawn(async move { playing.play().await });
    let is_measuring =
        async || Some(run.progress()).filter(|it| it.phase == Phase::Measuring)?.start;
    let start: Instant = eventually("the games are in play", is_measuring).await;
    let mut faults = Vec::new();
    for &fault in schedule {
        let from = start.elapsed().as_secs_f64();
        fault.strike(&mut site).await;
        faults.push((fault, from, start.elapsed().as_secs_f64()));
        sleep(rest).await;
    }
    run.end();
    Ordeal { report: played.await.unwrap().unwrap().audit().await, faults }
}

impl Ordeal {
    /// Nothing was lost, doubled, misjudged or stuck, and nobody lost on time or for absence.
    #[track_caller]
    pub(crate) fn assert_unharmed(&self) {
        let Self { report, faults } = self;
        let story = format!("{report}\n{faults:?}\n{:?}", report.stalls);
        assert_eq!(report.failures(&Default::default()), [""; 0], "{story}");
        assert!(report.audit.results > 0, "{story}");
        for reason in ["timeout", "abandonment", "expired"] {
            assert_eq!(report.audit.endings.get(reason), None, "{story}");
        }
    }
}

/// The setting binds only new connections, so the old ones are ended.
async fn set_read_only(site: &Site, service: &str, is_read_only: bool) {
    let url = site.database_url(service).unwrap();
    let (server, name) = url.rsplit_once('/').unwrap();
    let admin = Database::connect(format!("{server}/postgres")).await.unwrap();
    for statement in [
        format!("ALTER DATABASE {name} SET default_transaction_read_only = {is_read_only}"),
        format!("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'"),
    ] {
        admin.execute_unprepared(&statement).await.unwrap();
    }
}

fn succeed(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {output:?}");
}
