//! What every Damka service needs: errors, ids, its database, the bus, presence, calls to other
//! services, telemetry, and an orderly end.

mod auth;
pub mod chat_facts;
mod context;
mod error;
pub mod feed;
pub mod id;
pub mod invitation_code;
mod lifecycle;
mod messaging;
pub mod notices;
mod rpc;
mod storage;
mod tasks;
pub mod telemetry;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
pub mod text;
mod tls;

pub use damka_types::{Kind, Timestamp};

pub use crate::{
    auth::{
        caller::Caller,
        load_key,
        secret::Secret,
        token::{Claims, PERSONAL_PREFIX},
        transport::is_private_channel,
    },
    context::Context,
    error::{Error, Required, Result, if_found},
    lifecycle::{probes, readiness::Readiness},
    messaging::{bus, outbox, presence, redis_connection::Redis},
    rpc::{
        link::Link,
        peer::{DEADLINE, Peer, Peers, Replicas},
        server,
    },
    storage::{
        database::{self, Database, Transaction},
        group_commit::GroupCommit,
        page::{MAX_BATCH, Page, Paged, check_batch},
        schema,
        shared_time::SharedTime,
    },
    tasks::{Tasks, blocking},
    text::filter,
    tls::Tls,
};
