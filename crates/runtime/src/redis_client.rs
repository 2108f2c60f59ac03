//! The connection to Redis that the bus and presence share.

use std::time::Duration;

use redis::{
    Client, RedisResult,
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
    /// Connects to a `redis://` or `rediss://` address.
    pub async fn connect(url: &str) -> RedisResult<Self> {
        let client = Client::open(url)?;
        // Commands come at least twice a second, and each one that fails dials again. A long
        // back-off here would only lengthen an outage.
        let config = ConnectionManagerConfig::new()
            .set_number_of_retries(1)
            .set_connection_timeout(Some(TIMEOUT))
            .set_response_timeout(Some(TIMEOUT));
        let connection = ConnectionManager::new_with_config(client.clone(), config).await?;
        Ok(Self { client, connection })
    }
}
