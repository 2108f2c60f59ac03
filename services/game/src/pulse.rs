//! This replica's sign of life, and with it the database's time and the record of outages.

use std::{sync::Arc, time::Duration};

use damka_game::{
    Moment,
    outages::{GAP, Outages},
};
use damka_runtime::{Context, Error, Result, SharedTime, Timestamp, bus::Bus, id};
use tokio::{sync::watch, time::timeout};

use crate::{role::Role, store::Store};

const PULSE_INTERVAL: Duration = Duration::from_millis(400);
/// An outage can be committed a little after its end, so each read looks back this far.
const LOOK_BACK: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub(crate) struct Pulse {
    /// This follows the database's clock.
    time: Arc<SharedTime>,
    outages: watch::Sender<Arc<Outages>>,
}

impl Pulse {
    pub(crate) async fn start(context: &Context, store: Store) -> Result<Self> {
        let pulse = Self { time: Arc::new(SharedTime::unset()), outages: watch::Sender::default() };
        let (this, bus, node) = (pulse.clone(), context.bus.clone(), id::random());
        this.beat(&store, &*bus, &node).await?;
        context.tasks.repeat(PULSE_INTERVAL, move || {
            let (this, store, bus, node) = (this.clone(), store.clone(), bus.clone(), node.clone());
            async move {
                let beat = timeout(2 * GAP, this.beat(&store, &*bus, &node)).await;
                beat.map_err(|_| Error::unavailable("a pulse timed out"))?
            }
        });
        Ok(pulse)
    }

    /// It goes through the bus and the store, so the loss of either is an outage.
    async fn beat(&self, store: &Store, bus: &dyn Bus, node: &str) -> Result<()> {
        bus.check().await?;
        let now = self.time.set_by(store.now()).await?;
        let known_until = store.record_pulse(node, Role::Game, now).await?;
        let known = self.outages.borrow().clone();
        let recent = store.outages_since(known.known_until() - LOOK_BACK).await?;
        self.outages.send_replace(Arc::new(known.with(recent, known_until, now)));
        Ok(())
    }

    pub(crate) fn now(&self) -> Timestamp {
        self.time.now()
    }

    pub(crate) fn moment(&self) -> Moment {
        self.moment_at(self.now())
    }

    pub(crate) fn moment_at(&self, now: Timestamp) -> Moment {
        Moment { now, outages: self.outages.borrow().clone() }
    }

    /// Waits until it is known whether there was an outage at this time.
    pub(crate) async fn settle(&self, at: Timestamp) -> Result<()> {
        let mut beats = self.outages.subscribe();
        let known = beats.wait_for(|outages| outages.known_until() >= at);
        match timeout(2 * GAP, known).await {
            Ok(Ok(_)) => Ok(()),
            _ => Err(Error::unavailable("an outage has begun")),
        }
    }

    /// Completes with the next beat.
    pub(crate) async fn next_beat(&self) {
        self.outages.subscribe().changed().await.ok();
    }
}
