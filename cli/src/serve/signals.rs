//! The signals that ask a process to stop.

use std::io;

#[cfg(unix)]
use tokio::signal::unix::{Signal, SignalKind, signal};

pub(super) struct Signals {
    #[cfg(unix)]
    handlers: [Signal; 2],
}

impl Signals {
    /// The handlers are in place once this returns.
    pub(super) fn listen() -> io::Result<Self> {
        Ok(Self {
            #[cfg(unix)]
            handlers: [signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?],
        })
    }

    /// Completes at the next one.
    #[cfg(unix)]
    pub(super) async fn stop(&mut self) {
        let [interrupt, terminate] = &mut self.handlers;
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    }

    #[cfg(not(unix))]
    pub(super) async fn stop(&mut self) {
        tokio::signal::ctrl_c().await.ok();
    }
}
