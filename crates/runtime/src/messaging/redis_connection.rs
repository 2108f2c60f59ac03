//! The connection to Redis that the bus and presence share.

use std::{error::Error, io, sync::Arc, time::Duration};

use redis::{
    AsyncConnectionConfig, Client, ErrorKind, FromRedisValue, Pipeline, RedisError, RedisResult,
    ServerErrorKind, TlsCertificates, aio::MultiplexedConnection,
};
use tokio::sync::{OnceCell, watch};

use crate::{Secret, id};

pub(crate) const TIMEOUT: Duration = Duration::from_secs(2);

/// A site's part of a Redis server. The connection mends itself.
#[derive(Clone)]
pub struct Redis {
    pub(crate) client: Client,
    /// Empty until it is dialled, and replaced by an empty one when it fails.
    connection: watch::Sender<Arc<OnceCell<MultiplexedConnection>>>,
    prefix: Arc<str>,
}

impl Redis {
    /// Connects to a `redis://` or `rediss://` address. With a CA, in PEM, no other is trusted.
    ///
    /// Processes hear each other only if they have the same service key and database number. Redis
    /// itself shares its channels among all databases.
    pub async fn connect(url: &str, ca: Option<&[u8]>, service_key: &Secret) -> RedisResult<Self> {
        let client = match ca.map(<[u8]>::to_vec) {
            None => Client::open(url)?,
            root_cert => {
                Client::build_with_tls(url, TlsCertificates { client_tls: None, root_cert })?
            }
        };
        let database = client.get_connection_info().redis_settings().db().to_string();
        let site = id::derive(&["redis", service_key.reveal(), &database]);
        let prefix = format!("damka:{site}:").into();
        let redis = Self { client, connection: watch::Sender::default(), prefix };
        // Until the first command, Redis says nothing of a password that it wants.
        redis.run::<()>(redis::pipe().cmd("PING")).await?;
        Ok(redis)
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
        let config = AsyncConnectionConfig::new()
            .set_connection_timeout(Some(TIMEOUT))
            .set_response_timeout(Some(TIMEOUT));
        let dial = used
            .get_or_try_init(|| self.client.get_multiplexed_async_connection_with_config(&config));
        // Callers would otherwise take turns at dialling a silent server.
        let dialled = tokio::time::timeout(TIMEOUT, dial).await.map_err(io::Error::from)?;
        let answer = commands.query_async(&mut dialled?.clone()).await;
        if answer.as_ref().is_err_and(needs_redial) {
            self.connection.send_if_modified(|current| {
                let is_current = Arc::ptr_eq(current, &used);
                if is_current {
                    *current = Arc::default();
                }
                is_current
            });
        }
        answer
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
            ErrorKind::Server(kind) => {
                matches!(kind, ServerErrorKind::BusyLoading | ServerErrorKind::MasterDown)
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
