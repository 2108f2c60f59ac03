//! What every Damka service needs: errors, ids, time, its database, the bus, presence, calls to
//! other services, telemetry, and an orderly end.

pub mod bus;
mod caller;
mod context;
pub mod database;
mod error;
pub mod feed;
pub mod filter;
pub mod id;
mod link;
pub mod load_key;
pub mod outbox;
mod page;
mod peer;
pub mod presence;
pub mod probes;
mod readiness;
mod redis_client;
pub mod schema;
mod secret;
pub mod server;
mod tasks;
pub mod telemetry;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
pub mod text;
mod time;
mod token;

pub use crate::{
    caller::Caller,
    context::Context,
    database::{Database, Transaction},
    error::{Error, Kind, Result},
    link::Link,
    page::{Page, Paged, check_batch},
    peer::{DEADLINE, Peer, Replicas},
    readiness::Readiness,
    redis_client::Redis,
    secret::Secret,
    tasks::{Tasks, blocking},
    time::{SharedTime, Timestamp},
    token::{Claims, PERSONAL_PREFIX},
};
