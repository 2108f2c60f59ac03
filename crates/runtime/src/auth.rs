//! Who is calling, and the keys and tokens that prove it.

pub(crate) mod caller;
pub mod load_key;
pub(crate) mod secret;
pub(crate) mod token;
pub(crate) mod transport;
