//! A connection that listens to channels. In a cluster they are sharded ones, so that an
//! announcement passes through one primary and not all.

use std::{collections::HashMap, sync::Arc};

use futures::{StreamExt, future::ready, stream::BoxStream};
use parking_lot::Mutex;
use redis::{
    Msg, PushInfo, PushKind, RedisResult, Value,
    aio::PubSubSink,
    cluster::{ClusterClient, ClusterConfig},
    cluster_async::ClusterConnection,
};
use tokio::sync::mpsc;

use super::{Redis, servers::Servers};

const UNREAD: usize = 65_536;

/// How many answers to its own unsubscribing a connection still expects, by channel.
type Leaving = Arc<Mutex<HashMap<String, usize>>>;

#[derive(Clone)]
pub(crate) enum Subscriber {
    One(PubSubSink),
    Cluster(ClusterConnection, Leaving),
}

pub(crate) enum Heard {
    Message(Msg),
    /// This channel's slot has moved to another primary, which has ended the subscription.
    Moved(String),
}

/// It ends when a connection is lost.
pub(crate) type Hearing = BoxStream<'static, Heard>;

impl Redis {
    pub(crate) async fn subscriber(&self) -> RedisResult<(Subscriber, Hearing)> {
        let client = match &*self.servers {
            Servers::One(client) => client.clone(),
            Servers::Sentinel(sentinels) => sentinels.primary().await?,
            Servers::Cluster(cluster) => return in_cluster(cluster).await,
        };
        let (sink, messages) = client.get_async_pubsub().await?.split();
        Ok((Subscriber::One(sink), messages.map(Heard::Message).boxed()))
    }
}

async fn in_cluster(cluster: &ClusterClient) -> RedisResult<(Subscriber, Hearing)> {
    let (sender, mut pushes) = mpsc::channel(UNREAD);
    let sender = Mutex::new(Some(sender));
    // A reader who falls behind finds the connection lost, and so knows that news was.
    let config = ClusterConfig::new().set_push_sender(move |push: PushInfo| {
        sender.lock().take_if(|sender| sender.try_send(push).is_err()).map_or(Ok(()), |_| Err(()))
    });
    let (connection, leaving) =
        (cluster.get_async_connection_with_config(config).await?, Leaving::default());
    let expected = leaving.clone();
    let hearing = futures::stream::poll_fn(move |context| pushes.poll_recv(context))
        .take_while(|push| ready(push.kind != PushKind::Disconnection))
        .filter_map(move |push| ready(read(push, &expected)));
    Ok((Subscriber::Cluster(connection, leaving), hearing.boxed()))
}

fn read(push: PushInfo, leaving: &Leaving) -> Option<Heard> {
    if push.kind != PushKind::SUnsubscribe {
        return Msg::from_push_info(push).map(Heard::Message);
    }
    let channel: String = redis::from_redis_value(push.data.into_iter().next()?).ok()?;
    let mut leaving = leaving.lock();
    match leaving.remove(&channel) {
        None => return Some(Heard::Moved(channel)),
        Some(1) => {}
        Some(more) => drop(leaving.insert(channel, more - 1)),
    }
    None
}

impl Subscriber {
    /// Starts or stops listening to a channel.
    pub(crate) async fn change(self, channel: String, is_wanted: bool) -> RedisResult<()> {
        match (self, is_wanted) {
            (Self::One(mut sink), true) => sink.subscribe(channel).await,
            (Self::One(mut sink), false) => sink.unsubscribe(channel).await,
            (Self::Cluster(mut cluster, _), true) => cluster.ssubscribe(channel).await,
            (Self::Cluster(mut cluster, leaving), false) => {
                *leaving.lock().entry(channel.clone()).or_default() += 1;
                cluster.sunsubscribe(channel).await
            }
        }
    }

    /// In a cluster it goes to every primary.
    pub(crate) async fn ping(&mut self) -> RedisResult<Value> {
        match self {
            Self::One(sink) => sink.ping().await,
            Self::Cluster(cluster, _) => redis::cmd("PING").query_async(cluster).await,
        }
    }
}
