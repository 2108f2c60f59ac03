//! Whether a process is alive and ready, and how it tells those who ask.

pub mod probes;
pub(crate) mod readiness;
