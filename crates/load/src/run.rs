//! A run from signing in to the audit.

use std::{sync::Arc, time::Duration};

use futures::{StreamExt, TryStreamExt, stream};
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
use reqwest::Method;
use serde_json::json;
use tokio::{
    sync::{mpsc, watch},
    task::JoinSet,
    time::{Instant, sleep_until},
};
use tokio_util::sync::CancellationToken;

use crate::{
    audit,
    client::{Challenge, Client, Error, User},
    meter::{Meter, Phase, Progress},
    pace::Paces,
    plan::{Plan, Table},
    player::{Player, Role},
    report::Report,
    spectator::spectate,
    witness::Witness,
};

/// How many calls are in flight while signing in, auditing and tidying up.
pub(crate) const AT_ONCE: usize = 16;

/// What everybody in a run shares.
pub(crate) struct Stage {
    pub(crate) plan: Plan,
    pub(crate) meter: Arc<Meter>,
    pub(crate) paces: Paces,
    pub(crate) ending: CancellationToken,
}

/// A run of a plan. A clone is the same run, and can follow it or end it.
#[derive(Clone)]
pub struct Run {
    stage: Arc<Stage>,
    client: Client,
}

/// A run whose games are over.
pub struct Played {
    run: Run,
    measured: Duration,
    users: Vec<User>,
    witnesses: Vec<Witness>,
}

type People = JoinSet<(User, Vec<Witness>)>;

impl Run {
    /// Nothing is sent yet.
    pub fn new(plan: Plan) -> Result<Self, Error> {
        let meter = Arc::new(Meter::new());
        let client = Client::new(&plan, meter.clone())?;
        let stage =
            Stage { plan, meter, paces: Paces::default(), ending: CancellationToken::new() };
        Ok(Self { stage: Arc::new(stage), client })
    }

    /// How far it has come.
    pub fn progress(&self) -> Progress {
        self.stage.meter.progress()
    }

    /// Cuts the play short. What has been played can still be audited.
    pub fn end(&self) {
        self.stage.ending.cancel();
    }

    /// Signs everybody in, and plays until the time is up. Fails only if it can't begin.
    pub async fn play(&self) -> Result<Played, Error> {
        let Stage { plan, meter, ending, .. } = &*self.stage;
        let mut rng = StdRng::seed_from_u64(plan.seed);
        let mut tables = plan.tables();
        tables.shuffle(&mut rng);
        let users = self.sign_in(&tables).await?;

        meter.begin(Phase::Ramp, plan.ramp_seconds as usize);
        let start = Instant::now();
        let mut people = self.seat(&tables, users, &mut rng, start);
        self.count_seconds(start, plan.ramp_seconds).await;
        meter.begin(Phase::Measuring, plan.seconds as usize);
        let start = Instant::now();
        self.count_seconds(start, plan.seconds).await;
        meter.begin(Phase::Ending, people.len());
        let measured = start.elapsed();
        ending.cancel();

        let (mut users, mut witnesses) = (Vec::new(), Vec::new());
        while let Some(person) = people.join_next().await {
            let (user, seen) =
                person.unwrap_or_else(|panic| std::panic::resume_unwind(panic.into_panic()));
            users.push(user);
            witnesses.extend(seen);
            meter.advance();
        }
        Ok(Played { run: self.clone(), measured, users, witnesses })
    }

    /// The players of each table in turn, and then the spectators.
    async fn sign_in(&self, tables: &[Table]) -> Result<Vec<User>, Error> {
        let Stage { plan, meter, .. } = &*self.stage;
        self.client.probe().await?;
        self.try_terms().await?;
        let seats = |&table: &Table| {
            vec![table == Table::Rated; if table == Table::Computer { 1 } else { 2 }]
        };
        let mut registers: Vec<bool> = tables.iter().flat_map(seats).collect();
        registers.resize(registers.len() + plan.mix.spectators, false);
        meter.begin(Phase::SigningIn, registers.len());
        let sign_in = |(index, registers)| {
            let client = self.client.at(index);
            async move {
                let user = if registers {
                    User::register(client).await
                } else {
                    User::guest(client).await
                };
                meter.advance();
                user
            }
        };
        stream::iter(registers).enumerate().map(sign_in).buffered(AT_ONCE).try_collect().await
    }

    /// A variant or a clock that the site refuses is reported once, and not by every player.
    async fn try_terms(&self) -> Result<(), Error> {
        let terms = json!({"variant": self.stage.plan.variant, "clock": self.stage.plan.clock});
        let mut scout = User::guest(self.client.clone()).await?;
        let challenge = scout.call::<Challenge>(Method::POST, "/challenges", Some(&terms)).await;
        scout.delete_account().await?;
        if challenge?.open_seats > 1 {
            return Err(Error::Plan("simulated players play only the variants for two"));
        }
        Ok(())
    }

    fn seat(&self, tables: &[Table], users: Vec<User>, rng: &mut StdRng, start: Instant) -> People {
        let plan = &self.stage.plan;
        let spread = Duration::from_secs(plan.ramp_seconds);
        let arrival = |index: usize, all: usize| start + spread.mul_f64(index as f64 / all as f64);
        let (mut people, mut users, mut watchable) = (People::new(), users.into_iter(), Vec::new());
        for (index, table) in tables.iter().enumerate() {
            let roles = match table {
                Table::Computer => vec![Role::AgainstComputer],
                Table::Paired => vec![Role::Pairing, Role::Pairing],
                Table::Casual | Table::Rated => {
                    let (challenger, acceptor) = mpsc::channel(1);
                    vec![Role::Challenger(challenger), Role::Acceptor(acceptor)]
                }
            };
            let (followers, games) = watch::channel(None);
            watchable.push(games);
            let mut followers = Some(followers);
            for (role, user) in roles.into_iter().zip(&mut users) {
                let (stage, rng, followers) =
                    (self.stage.clone(), StdRng::from_rng(rng), followers.take());
                let player =
                    Player { stage: stage.clone(), user, role, rng, followers, line: None };
                let at = arrival(index, tables.len());
                people.spawn(async move {
                    stage.ending.run_until_cancelled(sleep_until(at)).await;
                    player.run().await
                });
            }
        }
        watchable.truncate(plan.mix.watched_games.unwrap_or(usize::MAX).max(1));
        for (index, (user, table)) in users.zip(watchable.iter().cycle().cloned()).enumerate() {
            let (stage, at) = (self.stage.clone(), arrival(index, plan.mix.spectators));
            people.spawn(async move {
                stage.ending.run_until_cancelled(sleep_until(at)).await;
                (spectate(stage, user, table).await, Vec::new())
            });
        }
        people
    }

    async fn count_seconds(&self, start: Instant, seconds: u64) {
        for second in 1..=seconds {
            let tick = sleep_until(start + Duration::from_secs(second));
            if self.stage.ending.run_until_cancelled(tick).await.is_none() {
                return;
            }
            self.stage.meter.end_second();
        }
    }
}

impl Played {
    /// Compares what the players saw with what the site has stored.
    pub async fn audit(&self) -> Report {
        let Run { stage, client } = &self.run;
        let audit = audit::audit(client, stage, &self.users, &self.witnesses).await;
        Report::new(stage.plan.clone(), stage.meter.counts(), self.measured, audit)
    }

    /// Deletes the players' accounts, and with them their ratings, history and messages.
    pub async fn remove_players(self) -> Result<(), Error> {
        let deletions =
            stream::iter(self.users).map(User::delete_account).buffer_unordered(AT_ONCE);
        deletions.collect::<Vec<_>>().await.into_iter().collect()
    }
}
