//! Where a process listens, and what it says there while it waits for PostgreSQL or Redis.

use std::{
    io,
    net::{self, SocketAddr},
    sync::OnceLock,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use axum::Router;
use damka_runtime::{Readiness, probes};
use tokio::{net::TcpListener, sync::watch};

use super::Options;
use crate::{services::Service, storage::Unreached};

const RETRY: Duration = Duration::from_secs(1);

/// Dropping it leaves the ports to the servers that have taken them.
pub(super) struct Ports {
    http: Option<net::TcpListener>,
    grpc: Option<net::TcpListener>,
    readiness: Readiness,
    /// Made when the start is first held up. Until then callers wait in line, and are not refused.
    stand_ins: OnceLock<watch::Sender<()>>,
}

impl Ports {
    /// The private port is served from now until the process ends.
    pub(super) async fn bind(options: &Options, readiness: &Readiness) -> Result<Self> {
        let (listen, grpc) = (Some(&options.listen), options.grpc_listen.as_ref());
        let (http, grpc) =
            if options.runs(Service::GATEWAY) { (listen, grpc) } else { (None, grpc.or(listen)) };
        let (http, grpc) = (bind(http).await?, bind(grpc).await?);
        let private = bind(options.metrics_listen.as_ref()).await.context("--metrics-listen")?;
        if let Some(private) = share(&private)? {
            tokio::spawn(axum::serve(private, probes::with_metrics(readiness)).into_future());
        }
        Ok(Self { http, grpc, readiness: readiness.clone(), stand_ins: OnceLock::new() })
    }

    /// The gateway's, or gRPC's if there is no gateway.
    pub(super) fn address(&self) -> Result<SocketAddr> {
        Ok(self.http.as_ref().or(self.grpc.as_ref()).context("nothing listens")?.local_addr()?)
    }

    pub(super) fn http(&self) -> io::Result<Option<TcpListener>> {
        share(&self.http)
    }

    pub(super) fn grpc(&self) -> io::Result<Option<TcpListener>> {
        share(&self.grpc)
    }

    /// Tries for as long as the dependency is merely away, since a restart would not bring it back.
    pub(super) async fn wait_for<T>(
        &self,
        dependency: &str,
        reach: impl AsyncFn() -> Result<T, Unreached>,
    ) -> Result<T> {
        self.readiness.needs(dependency);
        loop {
            match reach().await {
                Ok(reached) => {
                    self.readiness.answered(dependency);
                    return Ok(reached);
                }
                Err(Unreached { cause, is_away: false }) => return Err(cause),
                Err(Unreached { cause, .. }) => {
                    tracing::warn!(dependency, cause = cause.to_string(), "waiting to start");
                }
            }
            self.stand_in(probes::while_starting(&self.readiness))?;
            tokio::time::sleep(RETRY).await;
        }
    }

    fn stand_in(&self, router: Router) -> io::Result<()> {
        let (dismissal, dismissed) = watch::channel(());
        if self.stand_ins.set(dismissal).is_ok() {
            for listener in [self.http()?, self.grpc()?].into_iter().flatten() {
                let mut dismissed = dismissed.clone();
                let server = axum::serve(listener, router.clone())
                    .with_graceful_shutdown(async move { dismissed.changed().await.unwrap_or(()) });
                tokio::spawn(server.into_future());
            }
        }
        Ok(())
    }
}

async fn bind(address: Option<&String>) -> Result<Option<net::TcpListener>> {
    let Some(address) = address else { return Ok(None) };
    ensure!(
        address.rsplit_once(':').is_some_and(|(host, _)| !host.is_empty()),
        "can't listen on {address}: write HOST:PORT, such as 127.0.0.1:8080 for this machine \
         alone or 0.0.0.0:8080 for its network too"
    );
    let listener = TcpListener::bind(address).await.and_then(TcpListener::into_std);
    listener.map(Some).with_context(|| format!("can't listen on {address}"))
}

fn share(listener: &Option<net::TcpListener>) -> io::Result<Option<TcpListener>> {
    listener.as_ref().map(|listener| TcpListener::from_std(listener.try_clone()?)).transpose()
}
