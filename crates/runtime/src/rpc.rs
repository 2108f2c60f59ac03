//! Calls between services, from both ends.

pub(crate) mod link;
pub(crate) mod peer;
pub mod server;
