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
use redis::{
    RedisResult,
    aio::{PubSubSink, PubSubStream},
};
use tokio::{
    sync::{Notify, mpsc, oneshot},
    time::{sleep, timeout},
};

use super::{BACKLOG, Bus, DROPPED, Listener, News, Signal, Topic, offer};
use crate::{Redis, Result, messaging::redis_connection::TIMEOUT, telemetry::Trace};

const PIPELINE: usize = 512;
const REDIAL: Duration = Duration::from_millis(250);

/// Publishes through one pipelined connection, and gives each listener a connection of its own.
pub struct RedisBus {
    redis: Redis,
    outgoing: mpsc::Sender<(Topic, Announcement)>,
}

impl RedisBus {
    /// Starts the task that publishes. It ends with the bus.
    pub fn new(redis: Redis) -> Self {
        let (outgoing, queue) = mpsc::channel(BACKLOG);
        DROPPED.add(0, &[]);
        tokio::spawn(publish(redis.clone(), queue));
        Self { redis, outgoing }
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
        Ok(self.redis.run(redis::pipe().set_ex(self.redis.name("check"), 1, 60)).await?)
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
    for (topic, announcement) in batch {
        pipeline.publish(redis.name(&topic.0), announcement.encode_to_vec());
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
        if let Ok(Ok(connection)) = timeout(TIMEOUT, redis.client.get_async_pubsub()).await {
            let (sink, stream) = connection.split();
            let gap = was_away.then_some(&signals);
            tokio::select! {
                () = signals.closed() => return,
                () = redis.dropped() => {}
                () = relay(&redis, stream, &signals) => {}
                _ = apply_requests(&redis, sink, &requests, &mut topics, gap) => {}
            }
            tracing::warn!("the subscription to Redis was lost");
        }
        was_away = true;
        requests.take(&mut topics);
        sleep(REDIAL).await;
    }
}

async fn relay(redis: &Redis, mut stream: PubSubStream, signals: &mpsc::Sender<Signal>) {
    while let Some(message) = stream.next().await {
        // News of a kind that only a newer release knows is passed over.
        if let Ok(Announcement { news: Some(news), traceparent }) =
            Message::decode(message.get_payload_bytes())
            && let Some(topic) = redis.plain_name(message.get_channel_name())
        {
            offer(
                signals,
                Signal::News(Topic(topic.into()), Arc::new(news), Trace(traceparent)),
                || Signal::Gap,
            );
        }
    }
}

/// Keeps the connection's subscriptions as requested, and returns once it stops answering.
async fn apply_requests(
    redis: &Redis,
    mut sink: PubSubSink,
    requests: &Requests,
    topics: &mut HashSet<Topic>,
    gap: Option<&mpsc::Sender<Signal>>,
) -> Option<()> {
    apply(redis, &sink, topics.iter().map(|topic| (topic, true))).await?;
    if let Some(signals) = gap {
        signals.send(Signal::Gap).await.ok()?;
    }
    loop {
        let pending = requests.take(topics);
        apply(redis, &sink, pending.topics.iter().map(|(topic, wanted)| (topic, *wanted))).await?;
        drop(pending);
        if timeout(TIMEOUT, requests.changed.notified()).await.is_err() {
            timeout(TIMEOUT, sink.ping::<redis::Value>()).await.ok()?.ok()?;
        }
    }
}

/// One command for each topic: Redis answers once for each channel, and the client expects one
/// answer for each command.
async fn apply(
    redis: &Redis,
    sink: &PubSubSink,
    changes: impl Iterator<Item = (&Topic, bool)>,
) -> Option<()> {
    async fn change(mut sink: PubSubSink, channel: String, wanted: bool) -> RedisResult<()> {
        match wanted {
            true => sink.subscribe(channel).await,
            false => sink.unsubscribe(channel).await,
        }
    }
    let mut commands = Vec::new();
    for (topic, wanted) in changes {
        commands.push(change(sink.clone(), redis.name(&topic.0), wanted));
    }
    timeout(TIMEOUT, futures::future::try_join_all(commands)).await.ok()?.ok().map(drop)
}
