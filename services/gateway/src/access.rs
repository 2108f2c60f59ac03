//! Who a request is from and what they may do: tokens, addresses, rates and limits.

pub(crate) mod address;
pub(crate) mod admission;
pub(crate) mod cache;
pub(crate) mod connections;
pub(crate) mod counter;
mod debts;
pub(crate) mod identity;
pub(crate) mod rate_limits;
pub(crate) mod scopes;
pub(crate) mod signing_keys;
