//! Standard output, whose reader may have all that they want before it ends, as `head` does.

use std::io;

/// A write that nobody was left to read is no failure.
pub(crate) fn unless_unread<T: Default>(result: anyhow::Result<T>) -> anyhow::Result<T> {
    result.or_else(|error| match error.downcast_ref::<io::Error>().map(io::Error::kind) {
        Some(io::ErrorKind::BrokenPipe) => Ok(T::default()),
        _ => Err(error),
    })
}
