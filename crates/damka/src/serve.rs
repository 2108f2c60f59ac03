//! `damka serve`: from the options to a running site, and back down at a signal.

mod data;
mod options;
mod sources;
mod wiring;

use std::{
    env,
    io::{self, IsTerminal, Write},
    net::{Ipv4Addr, SocketAddr},
    time::Duration,
};

use anyhow::{Context, Result};
use damka_runtime::telemetry;
use tokio::signal;

use self::options::{LogFormat, Service};
pub(crate) use self::{
    data::{open_database, write_keys},
    options::Options,
    sources::with_environment_and_file,
};

/// How long shutdown waits for what is in flight.
const DRAIN: Duration = Duration::from_secs(10);

pub(crate) fn run(options: Options, open_browser: bool) -> Result<()> {
    telemetry::init(&options.log, options.log_format == LogFormat::Json)
        .context("--log is not a log filter")?;
    tokio::runtime::Runtime::new()?.block_on(async {
        let stop = stop_signal()?;
        let (running, address) = wiring::start(&options).await?;
        if options.runs(Service::Gateway) {
            let url = format!("http://{}", reachable(address));
            writeln!(io::stdout(), "Damka is running at {url}").ok();
            if open_browser && is_at_a_desktop() {
                open::that_detached(url).ok();
            }
        } else {
            writeln!(io::stdout(), "Damka is serving gRPC on {address}").ok();
        }
        stop.await;
        tracing::info!("stopping");
        if tokio::time::timeout(DRAIN, running.context.tasks.stop()).await.is_err() {
            tracing::warn!("some calls were still in flight");
        }
        Ok(())
    })
}

/// A browser can't open the address that stands for every interface.
fn reachable(mut address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    address
}

fn is_at_a_desktop() -> bool {
    let has_display = ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| env::var_os(name).is_some());
    let is_remote = env::var_os("SSH_CONNECTION").is_some();
    io::stdout().is_terminal()
        && !is_remote
        && (has_display || cfg!(any(windows, target_os = "macos")))
}

/// The handlers are in place once this returns.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(signal::ctrl_c().await) })
}
