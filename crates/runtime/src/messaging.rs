//! How processes hear of each other's work: the bus, the outbox and presence.

pub mod bus;
pub mod outbox;
pub mod presence;
pub(crate) mod redis_connection;
mod shared_rates;
