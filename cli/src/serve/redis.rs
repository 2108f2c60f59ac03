//! Whether a process needs Redis, and the connection to it.

use anyhow::{Context, Result, anyhow, ensure};
use damka_runtime::{Redis, Secret};

use super::{Options, Service, ports::Ports};
use crate::storage::{Unreached, read_ca};

/// The services that publish on the bus or listen to it.
const ON_THE_BUS: [Service; 5] =
    [Service::Gateway, Service::Game, Service::Matchmaking, Service::Account, Service::Chat];
/// Its name among the dependencies.
pub(super) const REDIS: &str = "redis";

pub(super) async fn connect(
    options: &Options,
    ports: &Ports,
    service_key: &Secret,
) -> Result<Option<Redis>> {
    let Some(url) = &options.redis_url else {
        let here = ON_THE_BUS.into_iter().filter(|service| options.runs(*service)).count();
        ensure!(
            here == 0 || here == ON_THE_BUS.len(),
            "--redis-url is needed when the services run in several processes"
        );
        return Ok(None);
    };
    let ca =
        options.redis_ca.as_deref().map(|path| read_ca(path).context("--redis-ca")).transpose()?;
    ensure!(ca.is_none() || url.starts_with("rediss://"), "--redis-ca needs a rediss:// address");
    let connect = async || {
        Redis::connect(url, ca.as_deref(), service_key).await.map_err(|error| Unreached {
            is_away: Redis::is_away(&error),
            cause: anyhow!("can't connect to Redis by --redis-url: {error}"),
        })
    };
    Ok(Some(ports.wait_for(REDIS, connect).await?))
}
