//! This replica's sign of life, and with it the database's time and the record of outages.

use std::{sync::Arc, time::Duration};

use damka_game::{Action, Command, Game, Moment, outages::GAP};
use damka_runtime::{Context, Error, Result, SharedTime, Timestamp, bus::Bus, id};
use damka_types::UserId;
use moka::sync::Cache;
use tokio::{sync::watch, time::timeout};

use crate::{role::Role, store::Store, timeline::Timeline};

const PULSE_INTERVAL: Duration = Duration::from_millis(400);
/// An outage can be committed a little after its end, so each read looks back this far.
const LOOK_BACK: Duration = Duration::from_secs(60);
const MAX_UNTOUCHED: u64 = 400_000;

#[derive(Clone)]
pub(crate) struct Pulse {
    /// This follows the database's clock.
    time: Arc<SharedTime>,
    timeline: watch::Sender<Arc<Timeline>>,
    store: Store,
    /// Users who were at no troubled gateway, with the version of the timeline that was asked.
    untouched: Cache<UserId, u64>,
}

impl Pulse {
    pub(crate) async fn start(context: &Context, store: Store) -> Result<Self> {
        let untouched =
            Cache::builder().max_capacity(MAX_UNTOUCHED).time_to_idle(LOOK_BACK).build();
        let (time, timeline) = (Arc::new(SharedTime::unset()), watch::Sender::default());
        let pulse = Self { time, timeline, store, untouched };
        let (this, bus, node) = (pulse.clone(), context.bus.clone(), id::random());
        this.beat(&*bus, &node).await?;
        context.tasks.repeat(PULSE_INTERVAL, move || {
            let (this, bus, node) = (this.clone(), bus.clone(), node.clone());
            async move { in_time(this.beat(&*bus, &node)).await }
        });
        for name in pulse.store.logs.names().into_iter().skip(1) {
            let this = pulse.clone();
            context.tasks.repeat(PULSE_INTERVAL, move || {
                let (this, name) = (this.clone(), name.clone());
                async move {
                    in_time(this.store.logs.check(&name, this.now())).await?;
                    in_time(this.store.record_pulse(&name, Role::Database, this.now()))
                        .await
                        .map(drop)
                }
            });
        }
        Ok(pulse)
    }

    /// It goes through the bus and the store, so the loss of either is an outage.
    async fn beat(&self, bus: &dyn Bus, node: &str) -> Result<()> {
        bus.check().await?;
        let now = self.time.set_by(self.store.now()).await?;
        let mut found = self.store.record_pulse(node, Role::Game, now).await?;
        if found.has_lost_another {
            bus.publish_doubt();
        }
        self.store.logs.follow_main().await?;
        found.others.retain(|it| it.role != Role::Database || self.store.logs.is_in_use(&it.node));
        let known = self.timeline.borrow().clone();
        let recent = self.store.outages_since(known.common.known_until() - LOOK_BACK).await?;
        self.timeline.send_replace(Arc::new(known.with(&found.others, recent, now)));
        Ok(())
    }

    pub(crate) fn now(&self) -> Timestamp {
        self.time.now()
    }

    /// With only the outages that touched everybody. It serves for a turn that is just beginning.
    pub(crate) fn moment_at(&self, now: Timestamp) -> Moment {
        Moment { now, outages: self.timeline.borrow().common.clone() }
    }

    /// With the outages that touched this game's player to move. A claim that a player has left
    /// counts those of all its players. In a correspondence game it has the mover's holidays.
    pub(crate) async fn moment_of(
        &self,
        game: &Game,
        command: Option<&Command>,
        now: Timestamp,
    ) -> Result<Moment> {
        if let Some(user_id) =
            game.user_to_move().filter(|_| game.setup().terms.is_correspondence())
        {
            let holidays = Box::pin(self.store.holidays(user_id, game.turn_started())).await?;
            return Ok(self.moment_at(now).with_holidays(holidays));
        }
        let is_claim =
            matches!(command, Some(Command::Player { act: Action::ClaimWin { .. }, .. }));
        let since = if is_claim { game.created_at() } else { game.turn_started() };
        let has_clock = game.setup().terms.time_control.clock().is_some();
        if !has_clock || self.timeline.borrow().troubled_until <= since {
            return Ok(self.moment_at(now));
        }
        let users =
            if is_claim { game.setup().people() } else { Vec::from_iter(game.user_to_move()) };
        let (timeline, mut touched) = (self.timeline.borrow().clone(), Vec::new());
        for user_id in users {
            if self.untouched.get(user_id) == Some(timeline.version) {
                continue;
            }
            let connections = Box::pin(self.store.connections(user_id)).await?;
            if connections.iter().any(|it| timeline.has_trouble_at(&it.gateway)) {
                touched.push(connections);
            } else {
                self.untouched.insert(user_id.clone(), timeline.version);
            }
        }
        Ok(Moment {
            now,
            outages: timeline.outages_for(&self.store.logs.name_for(game.id()), &touched),
        })
    }

    /// Waits for more to be known of whether there was an outage at this time.
    pub(crate) async fn settle(&self, at: Timestamp) -> Result<()> {
        let mut beats = self.timeline.subscribe();
        let known = async {
            beats.changed().await?;
            beats.wait_for(|timeline| timeline.common.known_until() >= at).await.map(drop)
        };
        match timeout(2 * GAP, known).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(Error::unavailable("an outage has begun")),
        }
    }

    /// Completes with the next beat.
    pub(crate) async fn next_beat(&self) {
        self.timeline.subscribe().changed().await.ok();
    }
}

async fn in_time<T>(step: impl Future<Output = Result<T>>) -> Result<T> {
    timeout(2 * GAP, step).await.map_err(|_| Error::unavailable("a pulse timed out"))?
}
