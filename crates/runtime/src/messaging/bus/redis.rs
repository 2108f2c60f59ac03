//! The bus of a cluster.

use std::{
    collections::{HashMap, HashSet},
    mem,
    sync::Arc,
    time::Duration,
};

use async_trait::async_trait;
use damka_proto::bus::v1::Announcement;
use futures::{StreamExt, future::BoxFuture};
use parking_lot::Mutex;
use prost::Message;
use redis::RedisResult;
use tokio::{
    sync::{Notify, mpsc, oneshot},
    time::{sleep, timeout},
};

use super::{BACKLOG, Bus, DROPPED, Listener, News, Signal, Topic, offer};
use crate::{
    Redis, Result, id,
    messaging::redis_connection::{
        TIMEOUT, in_time,
        subscriber::{Heard, Hearing, Subscriber},
    },
    telemetry::Trace,
};

const PIPELINE: usize = 512;
const REDIAL: Duration = Duration::from_millis(250);

/// Publishes through one pipelined connection, and gives each listener a connection of its own.
pub struct RedisBus {
    redis: Redis,
    outgoing: mpsc::Sender<(Topic, Announcement)>,
    /// The key that this process writes to check on Redis.
    own_key: String,
}

impl RedisBus {
    /// Starts the task that publishes. It ends with the bus.
    pub fn new(redis: Redis) -> Self {
        let (outgoing, queue) = mpsc::channel(BACKLOG);
        DROPPED.add(0, &[]);
        tokio::spawn(publish(redis.clone(), queue));
        Self { own_key: redis.name(&format!("check:{}", id::random())), redis, outgoing }
    }
}

#[async_trait]
impl Bus for RedisBus {
    fn publish(&self, topic: Topic, news: News) {
        let announcement = Announcement { news: Some(news), traceparent: Trace::current().0 };
        offer(&self.outgoing, (topic, announcement), gap);
    }

    fn listen(&self) -> (Box<dyn Listener>, mpsc::Receiver<Signal>) {
        let (sender, signals) = mpsc::channel(BACKLOG);
        let requests = Arc::new(Requests::default());
        tokio::spawn(keep_listening(self.redis.clone(), requests.clone(), sender));
        (Box::new(requests), signals)
    }

    /// It writes, since a Redis that is read-only or out of memory still answers PING.
    async fn check(&self) -> Result<()> {
        self.redis.follow_sentinels().await;
        // In a cluster the ping goes to every primary.
        Ok(self.redis.run(redis::pipe().set_ex(&self.own_key, 1, 60).cmd("PING")).await?)
    }
}

fn gap() -> (Topic, Announcement) {
    (Topic::gaps(), Announcement { news: Some(News::Gap(true)), traceparent: String::new() })
}

/// After a loss it keeps trying to announce the gap, since listeners whose own connections held
/// have no other way to know of it.
async fn publish(redis: Redis, mut queue: mpsc::Receiver<(Topic, Announcement)>) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, PIPELINE).await > 0 {
        while let Err(error) = send(&redis, &batch).await {
            DROPPED
                .add(batch.iter().filter(|(topic, _)| *topic != Topic::gaps()).count() as u64, &[]);
            tracing::warn!(%error, "announcements were lost");
            if queue.is_closed() {
                return;
            }
            batch = vec![gap()];
            sleep(REDIAL).await;
        }
        batch.clear();
    }
}

async fn send(redis: &Redis, batch: &[(Topic, Announcement)]) -> RedisResult<()> {
    let mut pipeline = redis::pipe();
    let publish = if redis.is_cluster() { "SPUBLISH" } else { "PUBLISH" };
    for (topic, announcement) in batch {
        pipeline.cmd(publish).arg(redis.name(&topic.0)).arg(announcement.encode_to_vec());
    }
    redis.run(&pipeline).await
}

/// What a listener has asked for. The lock is never held across a call to Redis.
#[derive(Default)]
struct Requests {
    pending: Mutex<Pending>,
    changed: Notify,
}

#[derive(Default)]
struct Pending {
    /// The last request for each topic: to hear it, or not.
    topics: HashMap<Topic, bool>,
    /// The topics whose subscription a cluster has ended, because their slot has moved.
    moved: HashSet<Topic>,
    /// Dropped once the requests have been dealt with.
    waiting: Vec<oneshot::Sender<()>>,
}

impl Requests {
    /// Moves the pending requests into `topics` and returns them.
    fn take(&self, topics: &mut HashSet<Topic>) -> Pending {
        let mut pending = mem::take(&mut *self.pending.lock());
        pending.topics.retain(|topic, wanted| match wanted {
            true => topics.insert(topic.clone()),
            false => topics.remove(topic),
        });
        pending
    }
}

impl Listener for Arc<Requests> {
    fn subscribe(&self, topic: Topic) -> BoxFuture<'static, ()> {
        let (done, wait) = oneshot::channel();
        let mut pending = self.pending.lock();
        pending.topics.insert(topic, true);
        pending.waiting.push(done);
        self.changed.notify_one();
        Box::pin(async {
            wait.await.ok();
        })
    }

    fn unsubscribe(&self, topic: Topic) {
        self.pending.lock().topics.insert(topic, false);
        self.changed.notify_one();
    }
}

async fn keep_listening(redis: Redis, requests: Arc<Requests>, signals: mpsc::Sender<Signal>) {
    let mut topics = HashSet::new();
    let mut was_away = false;
    while !signals.is_closed() {
        if let Ok((subscriber, hearing)) = in_time(redis.subscriber()).await {
            let keep =
                apply_requests(&redis, subscriber, &requests, &mut topics, &signals, was_away);
            tokio::select! {
                () = signals.closed() => return,
                () = redis.dropped() => {}
                () = relay(&redis, hearing, &requests, &signals) => {}
                _ = keep => {}
            }
            tracing::warn!("the subscription to Redis was lost");
        }
        was_away = true;
        requests.take(&mut topics);
        sleep(REDIAL).await;
    }
}

async fn relay(
    redis: &Redis,
    mut hearing: Hearing,
    requests: &Requests,
    signals: &mpsc::Sender<Signal>,
) {
    let topic_of = |channel: &str| redis.plain_name(channel).map(|name| Topic(name.into()));
    while let Some(heard) = hearing.next().await {
        match heard {
            Heard::Moved(channel) => {
                requests.pending.lock().moved.extend(topic_of(&channel));
                requests.changed.notify_one();
            }
            // News of a kind that only a newer release knows is passed over.
            Heard::Message(message) => {
                if let Ok(Announcement { news: Some(news), traceparent }) =
                    Message::decode(message.get_payload_bytes())
                    && let Some(topic) = topic_of(message.get_channel_name())
                {
                    offer(signals, Signal::News(topic, Arc::new(news), Trace(traceparent)), || {
                        Signal::Gap
                    });
                }
            }
        }
    }
}

/// Keeps the connection's subscriptions as requested, and returns once it stops answering.
async fn apply_requests(
    redis: &Redis,
    mut subscriber: Subscriber,
    requests: &Requests,
    topics: &mut HashSet<Topic>,
    signals: &mpsc::Sender<Signal>,
    was_away: bool,
) -> Option<()> {
    apply(redis, &subscriber, topics.iter().map(|topic| (topic.clone(), true)).collect()).await?;
    if was_away {
        signals.send(Signal::Gap).await.ok()?;
    }
    let mut newest = Vec::new();
    loop {
        let Pending { topics: mut changes, mut moved, waiting } = requests.take(topics);
        // The client may have taken word of a move for the answer to one of the last subscriptions.
        if !moved.is_empty() {
            moved.extend(newest);
        }
        newest = changes.keys().cloned().collect();
        moved.retain(|topic| topics.contains(topic));
        changes.extend(moved.iter().map(|topic| (topic.clone(), true)));
        apply(redis, &subscriber, changes.into_iter().collect()).await?;
        drop(waiting);
        for topic in moved {
            let gap = Signal::News(topic, Arc::new(News::Gap(true)), Trace::default());
            offer(signals, gap, || Signal::Gap);
        }
        if timeout(TIMEOUT, requests.changed.notified()).await.is_err() {
            in_time(subscriber.ping()).await.ok()?;
        }
    }
}

/// One command for each topic: Redis answers once for each channel, and the client expects one
/// answer for each command.
async fn apply(redis: &Redis, subscriber: &Subscriber, changes: Vec<(Topic, bool)>) -> Option<()> {
    for some in changes.chunks(PIPELINE) {
        let mut commands = Vec::new();
        for (topic, is_wanted) in some {
            commands.push(subscriber.clone().change(redis.name(&topic.0), *is_wanted));
        }
        in_time(futures::future::try_join_all(commands)).await.ok()?;
    }
    Some(())
}
