//! The connection to Redis that the bus and presence share.

use std::{error::Error, io, sync::Arc, time::Duration};

use redis::{
    Client, ErrorKind, RedisError, RedisResult, ServerErrorKind, TlsCertificates,
    aio::{ConnectionManager, ConnectionManagerConfig},
};

pub(crate) const TIMEOUT: Duration = Duration::from_secs(2);

/// A Redis server. The connection mends itself.
#[derive(Clone)]
pub struct Redis {
    pub(crate) client: Client,
    pub(crate) connection: ConnectionManager,
}

impl Redis {
    /// Connects to a `redis://` or `rediss://` address. With a CA, in PEM, no other is trusted.
    pub async fn connect(url: &str, ca: Option<&[u8]>) -> RedisResult<Self> {
        let client = match ca.map(<[u8]>::to_vec) {
            None => Client::open(url)?,
            root_cert => {
                Client::build_with_tls(url, TlsCertificates { client_tls: None, root_cert })?
            }
        };
        // Commands come at least twice a second, and each one that fails dials again. A long
        // back-off here would only lengthen an outage.
        let config = ConnectionManagerConfig::new()
            .set_number_of_retries(1)
            .set_connection_timeout(Some(TIMEOUT))
            .set_response_timeout(Some(TIMEOUT));
        let mut connection = ConnectionManager::new_with_config(client.clone(), config).await?;
        // Until the first command, Redis says nothing of a password that it wants.
        redis::cmd("PING").exec_async(&mut connection).await?;
        Ok(Self { client, connection })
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
