//! Logs and spans, on standard error.

use std::io::{self, IsTerminal};

use tracing_subscriber::{EnvFilter, filter::ParseError};

/// Our own news, and the libraries' warnings.
pub const DEFAULT_FILTER: &str = "warn,damka=info";

/// Starts logging what `filter` lets through, as text or as one JSON object a line.
pub fn init(filter: &str, json: bool) -> Result<(), ParseError> {
    let logs = tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::try_new(filter)?)
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal());
    if json {
        logs.json().init();
    } else {
        logs.init();
    }
    Ok(())
}
