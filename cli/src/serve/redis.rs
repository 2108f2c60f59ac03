//! Whether a process needs Redis, and the connection to it.

use anyhow::{Context, Result, anyhow, ensure};
use damka_runtime::{Redis, Secret};

use super::{Options, ports::Ports};
use crate::{
    services::Service,
    storage::{Unreached, read_ca},
};

/// Its name among the dependencies.
pub(super) const REDIS: &str = "redis";

pub(super) async fn connect(
    options: &Options,
    ports: &Ports,
    service_key: &Secret,
) -> Result<Option<Redis>> {
    let Some(url) = &options.redis_url else {
        let on_the_bus = || Service::all().filter(|service| service.uses_bus);
        let here = on_the_bus().filter(|service| options.runs(*service)).count();
        ensure!(
            here == 0 || here == on_the_bus().count(),
            "--redis-url is needed when the services run in several processes"
        );
        return Ok(None);
    };
    let ca =
        options.redis_ca.as_deref().map(|path| read_ca(path).context("--redis-ca")).transpose()?;
    ensure!(ca.is_none() || url.starts_with("rediss"), "--redis-ca needs a rediss:// address");
    let connect = async || {
        Redis::connect(url, ca.as_deref(), service_key).await.map_err(|error| Unreached {
            is_away: Redis::is_away(&error),
            cause: anyhow!("can't connect to Redis by --redis-url: {error}"),
        })
    };
    Ok(Some(ports.wait_for(REDIS, connect).await?))
}
