//! Accepting connections. axum's own loop has no limit on them, and no timeout for their headers.

use std::{pin::pin, sync::Arc, time::Duration};

use axum::{Extension, Router, extract::ConnectInfo, serve::Listener};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::net::TcpListener;
use tower::Layer;

use crate::{
    access::{address::Address, connections::Connections},
    gateway::Gateway,
};

/// Also how long an idle connection is kept, so it is above the 60 s that proxies keep theirs.
const HEADER_TIMEOUT: Duration = Duration::from_secs(75);
const MAX_HEADER_BYTES: usize = 64 * 1024;

pub(crate) async fn serve(gateway: Arc<Gateway>, mut listener: TcpListener, app: Router) {
    let open = Arc::<Connections>::default();
    loop {
        let (stream, peer) = Listener::accept(&mut listener).await;
        let address = Address::of(peer.ip(), &Default::default(), &[]);
        let proxies = &gateway.settings.trusted_proxies;
        let is_proxy = proxies.iter().any(|proxy| proxy.contains(&peer.ip().to_canonical()));
        let connection = Arc::new(open.admit(address, gateway.settings.rate_limits && !is_proxy));
        // Moves are small and must not wait for company.
        stream.set_nodelay(true).ok();
        let service =
            Extension(connection.clone()).layer(Extension(ConnectInfo(peer)).layer(app.clone()));
        let http = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEADER_TIMEOUT)
            .max_buf_size(MAX_HEADER_BYTES)
            .serve_connection(TokioIo::new(stream), TowerToHyperService::new(service))
            .with_upgrades();
        let stopping = gateway.context.tasks.stopping();
        gateway.context.tasks.finish(async move {
            let mut http = pin!(http);
            tokio::select! {
                _ = &mut http => return,
                () = connection.displaced() => return,
                () = stopping => http.as_mut().graceful_shutdown(),
            }
            http.await.ok();
        });
    }
}
