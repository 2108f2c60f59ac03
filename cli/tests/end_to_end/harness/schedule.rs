//! Faults done to a cluster, one after another, while simulated players play on it.

use std::{
    io::{BufRead, BufReader},
    process::Stdio,
    time::{Duration, Instant},
};

use damka_load::{Clock, Phase, Plan, Report, Run};
use damka_runtime::testing;
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
use tokio::time::sleep;

use super::{
    Site,
    server::{Server, postgres_url},
    stores::Stores,
};

const SECOND_REPLICAS: [&str; 12] = [
    "account 2",
    "arbiter 2",
    "chat 2",
    "club 2",
    "coach 2",
    "engine 2",
    "game 2",
    "gateway 2",
    "library 2",
    "matchmaking 2",
    "rating 2",
    "tournament 2",
];
/// Each move takes as long as it earns, so a player never has more than this in hand.
const CLOCK: Clock = Clock::new(5, 1);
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
    /// The connections to `postgres` or `redis` stay open, and never answer again.
    Silence(&'static str),
    /// PostgreSQL crashes, and its synchronous standby takes over.
    FailOver,
    /// The standby takes over while the old primary runs on, read-only, with its connections.
    DemotePostgres,
    /// The standby takes over while the old primary runs on, and its commits wait for that standby.
    AbandonPostgres,
    DemoteRedis,
    FillRedis,
    /// Every process runs for only a sliver of the time, in pauses too short to be outages.
    Starve,
    /// Some shards go to the second game database, or come back. The first try is killed.
    MoveShards,
    CrashSecondDatabase,
}

/// What came of a schedule.
pub(crate) struct FaultRun {
    pub(crate) report: Report,
    /// Each fault, with its start and end in seconds from the start of the ramp.
    pub(crate) faults: Vec<(Fault, f64, f64)>,
}

impl Fault {
    /// Every fault once, again and again, each time in another order.
    pub(crate) fn schedule(seed: u64, count: usize) -> Vec<Self> {
        let firsts = SECOND_REPLICAS.map(|name| name.trim_end_matches(" 2"));
        let mut all = vec![Self::RestartOneByOne, Self::FlushRedis, Self::FillRedis, Self::Starve];
        all.extend([
            Self::FailOver,
            Self::DemotePostgres,
            Self::AbandonPostgres,
            Self::DemoteRedis,
            Self::MoveShards,
            Self::CrashSecondDatabase,
        ]);
        all.extend(["postgres", "redis"].map(Self::Silence));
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

    /// Returns when the fault is over. A server that is `demoted` runs on until the next one is.
    async fn strike(
        self,
        site: &mut Site,
        stores: &mut Stores,
        second: &Server,
        demoted: &mut Option<Server>,
    ) {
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
                stores.named(server).primary.crash();
                sleep(OUTAGE).await;
                stores.named(server).primary.start();
            }
            Self::Silence(server) => {
                stores.named(server).silence();
                sleep(OUTAGE).await;
                stores.named(server).reopen();
            }
            Self::FailOver | Self::DemotePostgres => {
                let (standby, primary) =
                    (stores.synchronous_standby().await, &stores.postgres.primary);
                match self {
                    Self::FailOver => primary.crash(),
                    _ => primary.set("default_transaction_read_only", "on").await,
                }
                sleep(OUTAGE).await;
                *demoted = Some(stores.promote(standby).await);
            }
            Self::AbandonPostgres => {
                let standby = stores.synchronous_standby().await;
                *demoted = Some(stores.promote(standby).await);
            }
            Self::DemoteRedis => *demoted = Some(stores.demote_redis()),
            Self::FillRedis => {
                stores.redis.primary.command("CONFIG SET maxmemory 1");
                sleep(OUTAGE).await;
                stores.redis.primary.command("CONFIG SET maxmemory 0");
            }
            Self::FlushRedis => stores.redis.primary.command("FLUSHALL"),
            Self::Starve => site.starve(FREEZE).await,
            Self::MoveShards => {
                let count = if site.admin(&["shards"]).contains("second 20") { "32" } else { "20" };
                let task = ["move-shards", "second", count];
                let mut first = site.admin_command(&task).stderr(Stdio::piped()).spawn().unwrap();
                let mut progress = BufReader::new(first.stderr.take().unwrap());
                progress.read_line(&mut String::new()).unwrap();
                sleep(Duration::from_millis(rand::random_range(0..100))).await;
                first.kill().unwrap();
                first.wait().unwrap();
                site.admin(&task);
            }
            Self::CrashSecondDatabase => {
                second.crash();
                sleep(OUTAGE).await;
                second.start();
            }
            Self::RefuseWrites(service) => {
                set_read_only(site, stores, service, true).await;
                sleep(OUTAGE).await;
                set_read_only(site, stores, service, false).await;
            }
        }
    }
}

/// Two replicas of each service bear the faults, with `rest` after each. About a third of the games'
/// logs are on a second PostgreSQL.
pub(crate) async fn play_under_faults(
    games: usize,
    schedule: &[Fault],
    rest: Duration,
) -> FaultRun {
    let mix = |plan: &mut Plan| {
        (plan.clock, plan.think_ms) = (CLOCK, 1000 * u64::from(CLOCK.increment_s));
        let mix = &mut plan.mix;
        (mix.rated, mix.paired, mix.computer, mix.chat, mix.reconnect) = (50, 10, 10, 5.0, 1.0);
        (mix.bots, mix.correspondence, mix.spectators) = (5, 10, games / 4);
        // Until both sides have moved, no clock runs.
        plan.ramp_seconds = 4;
    };
    run_under_faults(games, mix, schedule, rest).await
}

/// The same for any plan.
pub(crate) async fn run_under_faults(
    games: usize,
    change: impl FnOnce(&mut Plan),
    schedule: &[Fault],
    rest: Duration,
) -> FaultRun {
    let (mut stores, mut demoted) = (Stores::start().await, None);
    let mut site = stores.plan_site(&SECOND_REPLICAS).await;
    let second = Server::new("postgres");
    let url = testing::create_postgres(&postgres_url(&second.address), "second").await;
    site.set("DAMKA_GAME_DATABASES", &format!("second={url}"));
    site.start_all().await;
    site.admin(&["move-shards", "second", "20"]);
    let urls = ["gateway", "gateway 2"].map(|name| format!("http://{}", site.address_of(name)));
    let mut plan = Plan::new(urls.map(|url| url.parse().unwrap()).into(), games, 86_400);
    change(&mut plan);

    let run = Run::new(plan).unwrap();
    let playing = run.clone();
    let played = tokio::spawn(async move { playing.play().await });
    // Signing thousands in takes longer than a test waits, and the run gives up by itself if it can't begin.
    while matches!(run.progress().phase, Phase::SigningIn | Phase::Ramp) && !played.is_finished() {
        sleep(Duration::from_millis(30)).await;
    }
    let start: Instant = run.progress().start.expect("the run has begun");
    let mut faults = Vec::new();
    for &fault in schedule {
        let from = start.elapsed().as_secs_f64();
        fault.strike(&mut site, &mut stores, &second, &mut demoted).await;
        faults.push((fault, from, start.elapsed().as_secs_f64()));
        sleep(rest).await;
    }
    // With no faults, the run goes on to its own end.
    if !schedule.is_empty() {
        run.end();
    }
    FaultRun { report: played.await.unwrap().unwrap().audit().await, faults }
}

impl FaultRun {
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
async fn set_read_only(site: &Site, stores: &Stores, service: &str, is_read_only: bool) {
    let url = site.database_url(service).unwrap();
    let (_, name) = url.rsplit_once('/').unwrap();
    // A database that was set to `off` would stay writable when its server is demoted.
    let value = if is_read_only { "on" } else { "DEFAULT" };
    for statement in [
        format!("ALTER DATABASE {name} SET default_transaction_read_only = {value}"),
        format!("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'"),
    ] {
        stores.postgres.primary.sql(&statement).await;
    }
}
