//! Answering those who look after a process: liveness and readiness by HTTP and by gRPC, and
//! metrics.

use std::time::Duration;

use axum::{Router, http::header::CONTENT_TYPE, routing::get};
use futures::{StreamExt, stream::BoxStream};
use http::StatusCode;
use tonic::{Request, Response, Status};
use tonic_health::pb::{
    HealthCheckRequest, HealthCheckResponse,
    health_check_response::ServingStatus,
    health_server::{Health, HealthServer},
};

use crate::{Readiness, telemetry};

/// The gRPC health service that is serving for as long as the process runs.
const LIVENESS: &str = "liveness";
const WATCH_INTERVAL: Duration = Duration::from_millis(250);

/// For the private port.
pub fn with_metrics(readiness: &Readiness) -> Router {
    let metrics = async || {
        let text = telemetry::exposition().map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
        Ok::<_, StatusCode>(([(CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], text))
    };
    over_http(readiness).route("/metrics", get(metrics))
}

/// For any port of a process that has not started yet. Callers of both kinds take 503 as a sign
/// to try elsewhere.
pub fn while_starting(readiness: &Readiness) -> Router {
    over_http(readiness)
        .route_service("/grpc.health.v1.Health/{method}", over_grpc(readiness, Vec::new()))
        .fallback(async || (StatusCode::SERVICE_UNAVAILABLE, "The server is starting.\n"))
}

fn over_http(readiness: &Readiness) -> Router {
    let readiness = readiness.clone();
    let readyz = move || {
        std::future::ready(match readiness.obstacle() {
            Some(obstacle) => (StatusCode::SERVICE_UNAVAILABLE, obstacle + "\n"),
            None => (StatusCode::OK, "ready\n".to_owned()),
        })
    };
    Router::new().route("/healthz", get(async || "ok\n")).route("/readyz", get(readyz))
}

/// The empty name and each of `services` stand for readiness.
pub(crate) fn over_grpc(readiness: &Readiness, services: Vec<&'static str>) -> HealthServer<Probe> {
    HealthServer::new(Probe { readiness: readiness.clone(), services })
}

#[derive(Clone)]
pub(crate) struct Probe {
    readiness: Readiness,
    services: Vec<&'static str>,
}

impl Probe {
    fn status(&self, service: &str) -> ServingStatus {
        if service == LIVENESS {
            ServingStatus::Serving
        } else if !service.is_empty() && !self.services.contains(&service) {
            ServingStatus::ServiceUnknown
        } else if self.readiness.obstacle().is_some() {
            ServingStatus::NotServing
        } else {
            ServingStatus::Serving
        }
    }
}

#[tonic::async_trait]
impl Health for Probe {
    type WatchStream = BoxStream<'static, Result<HealthCheckResponse, Status>>;

    async fn check(
        &self,
        request: Request<HealthCheckRequest>,
    ) -> Result<Response<HealthCheckResponse>, Status> {
        match self.status(&request.get_ref().service) {
            ServingStatus::ServiceUnknown => Err(Status::not_found("no such service")),
            status => Ok(Response::new(HealthCheckResponse { status: status.into() })),
        }
    }

    async fn watch(
        &self,
        request: Request<HealthCheckRequest>,
    ) -> Result<Response<Self::WatchStream>, Status> {
        let start = (self.clone(), request.into_inner().service, None);
        let changes = futures::stream::unfold(start, |(probe, service, told)| async move {
            loop {
                let status = probe.status(&service);
                if told != Some(status) {
                    let change = HealthCheckResponse { status: status.into() };
                    return Some((Ok(change), (probe, service, Some(status))));
                }
                tokio::time::sleep(WATCH_INTERVAL).await;
            }
        });
        Ok(Response::new(changes.boxed()))
    }
}
