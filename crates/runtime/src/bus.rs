//! Pub/sub. It announces what is already committed and is never the record: anything may be lost.

mod memory;
mod redis;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use async_trait::async_trait;
pub use damka_proto::bus::v1::announcement::News;
use opentelemetry::metrics::Counter;
use tokio::sync::mpsc;

pub use self::{memory::MemoryBus, redis::RedisBus};
use crate::{
    Result,
    telemetry::{self, Trace},
};

/// How many announcements may wait to be sent, or to be heard, before more are dropped.
const BACKLOG: usize = 16_384;

static DROPPED: LazyLock<Counter<u64>> = LazyLock::new(|| {
    telemetry::counter("damka.bus.dropped", "Announcements that were not sent, or not heard")
});

/// Queues an announcement, or counts its loss.
fn offer<T>(queue: &mpsc::Sender<T>, announcement: T) {
    if let Err(mpsc::error::TrySendError::Full(_)) = queue.try_send(announcement) {
        DROPPED.add(1, &[]);
    }
}

/// Where news is announced.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Topic(Arc<str>);

impl Topic {
    /// The changes of one game.
    pub fn game(id: &str) -> Self {
        Self(format!("game:{id}").into())
    }

    /// The chat of one game's players, or of its spectators.
    pub fn table(game_id: &str, players: bool) -> Self {
        let room = if players { "players" } else { "spectators" };
        Self(format!("table:{game_id}:{room}").into())
    }

    /// What concerns one user.
    pub fn user(id: &str) -> Self {
        Self(format!("user:{id}").into())
    }

    /// The lobby's challenges.
    pub fn lobby() -> Self {
        Self("lobby".into())
    }

    /// That the account feed has grown.
    pub fn feed() -> Self {
        Self("feed".into())
    }

    /// Changed names.
    pub fn names() -> Self {
        Self("names".into())
    }
}

/// What a listener hears.
#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    /// An announcement, and the trace of its cause.
    News(Topic, Arc<News>, Trace),
    /// The connection was lost and is back, so announcements may have been missed.
    Gap,
}

/// The bus, in memory or on Redis.
#[async_trait]
pub trait Bus: Send + Sync {
    /// Announces news without waiting. One publisher's news keeps its order.
    fn publish(&self, topic: Topic, news: News);

    /// A new listener, subscribed to nothing, and what it hears.
    fn listen(&self) -> (Box<dyn Listener>, mpsc::Receiver<Signal>);

    /// Fails while the bus is away, or its server takes no writes.
    async fn check(&self) -> Result<()>;
}

/// A set of subscriptions. A change takes its place in line when it is asked for, not when it is
/// awaited, so a caller may ask under a lock and wait outside it.
pub trait Listener: Send + Sync {
    /// Completes once news of the topic will be heard, or once it is plain that the bus is away;
    /// then a [`Signal::Gap`] follows when it is back. Subscribing twice is harmless.
    fn subscribe(&self, topic: Topic) -> futures::future::BoxFuture<'static, ()>;

    /// Stops hearing of the topic.
    fn unsubscribe(&self, topic: Topic);
}
