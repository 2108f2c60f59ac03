//! The connection to Redis that the bus and presence share.

mod servers;
pub(crate) mod subscriber;

use std::{error::Error, io, sync::Arc, time::Duration};

use redis::{
    Client, ErrorKind, FromRedisValue, Pipeline, RedisError, RedisResult, ServerErrorKind,
};
use tokio::sync::{OnceCell, watch};

pub(crate) use self::servers::in_time;
use self::servers::{Connection, Servers};
use crate::{Secret, id};

pub(crate) const TIMEOUT: Duration = Duration::from_secs(2);
/// Sentinels that are silent must not make a pulse late, as the primary works without them.
const SENTINEL_PATIENCE: Duration = Duration::from_millis(100);

/// Empty until it is dialled. Unless it is to a cluster, it comes with the client that made it.
type Dialled = Arc<OnceCell<(Connection, Option<Client>)>>;

/// A site's part of a Redis server or cluster. The connection mends itself.
#[derive(Clone)]
pub struct Redis {
    servers: Arc<Servers>,
    /// It is replaced by an empty one when it fails.
    connection: watch::Sender<Dialled>,
    prefix: Arc<str>,
}

impl Redis {
    /// Connects to a `redis://` or `rediss://` address, whose scheme may go on with `+cluster` or
    /// `+sentinel`. With a CA, in PEM, no other is trusted.
    ///
    /// Processes hear each other only if they have the same service key and database number. Redis
    /// itself shares its channels among all databases.
    pub async fn connect(url: &str, ca: Option<&[u8]>, service_key: &Secret) -> RedisResult<Self> {
        let servers = Arc::new(Servers::parse(url, ca)?);
        let site = id::derive(&["redis", service_key.reveal(), &servers.database().to_string()]);
        let prefix = format!("damka:{site}:").into();
        let redis = Self { servers, connection: watch::Sender::default(), prefix };
        // Until the first command, Redis says nothing of a password that it wants.
        redis.run::<()>(redis::pipe().cmd("PING")).await?;
        Ok(redis)
    }

    pub(crate) fn is_cluster(&self) -> bool {
        matches!(*self.servers, Servers::Cluster(_))
    }

    /// This site's key or channel of that name.
    pub(crate) fn name(&self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }

    /// The reverse of [`Self::name`].
    pub(crate) fn plain_name<'a>(&self, name: &'a str) -> Option<&'a str> {
        name.strip_prefix(&*self.prefix)
    }

    /// A connection that is silent or broken is dropped, and so is one to a server that has been
    /// demoted: the next command dials again, and may find the new primary.
    pub(crate) async fn run<T: FromRedisValue>(&self, commands: &Pipeline) -> RedisResult<T> {
        let used = self.connection.borrow().clone();
        // Without a limit, callers would take turns at dialling a silent server.
        let mut connection = in_time(used.get_or_try_init(|| self.servers.dial())).await?.0.clone();
        let answer = in_time(connection.run(commands)).await;
        if answer.as_ref().is_err_and(needs_redial) {
            self.drop_connection(&used);
        }
        Ok(T::from_redis_value(answer?)?)
    }

    /// Leaves a primary that the sentinels have replaced. It may take writes for some seconds more,
    /// while other processes listen at the new one.
    pub(crate) async fn follow_sentinels(&self) {
        let used = self.connection.borrow().clone();
        if let (Servers::Sentinel(sentinels), Some((_, Some(old)))) = (&*self.servers, used.get())
            && let Ok(Ok(new)) = tokio::time::timeout(SENTINEL_PATIENCE, sentinels.primary()).await
            && new.get_connection_info().addr() != old.get_connection_info().addr()
        {
            self.drop_connection(&used);
        }
    }

    fn drop_connection(&self, used: &Dialled) {
        self.connection.send_if_modified(|current| {
            let is_current = Arc::ptr_eq(current, used);
            if is_current {
                *current = Arc::default();
            }
            is_current
        });
    }

    /// Completes when the connection is next dropped, so that subscriptions can move with it.
    pub(crate) async fn dropped(&self) {
        self.connection.subscribe().changed().await.ok();
    }

    /// Whether a failure to connect may pass, as a wrong address, password or certificate won't.
    pub fn is_away(error: &RedisError) -> bool {
        let is_tls = |cause: &(dyn Error + 'static)| {
            let cause =
                cause.downcast_ref::<Arc<dyn Error + Send + Sync>>().map_or(cause, |it| &**it);
            cause
                .downcast_ref::<io::Error>()
                .is_some_and(|it| it.kind() == io::ErrorKind::InvalidData)
        };
        match error.kind() {
            ErrorKind::Io => !error.source().is_some_and(is_tls),
            ErrorKind::ClusterConnectionNotFound => true,
            ErrorKind::Server(kind) => {
                use ServerErrorKind::{BusyLoading, ClusterDown, MasterDown, TryAgain};
                matches!(kind, BusyLoading | ClusterDown | MasterDown | TryAgain)
            }
            _ => false,
        }
    }
}

fn needs_redial(error: &RedisError) -> bool {
    match error.clone().into_server_errors() {
        Some(refusals) => refusals.iter().any(|(_, refusal)| refusal.code() == "READONLY"),
        None => true,
    }
}
