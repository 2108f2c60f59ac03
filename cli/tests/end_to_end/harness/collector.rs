use std::{
    iter,
    net::SocketAddr,
    sync::{Arc, Mutex},
};

use axum::{body::Bytes, routing::post};
use opentelemetry_proto::tonic::{
    collector::trace::v1::{
        ExportTraceServiceRequest, ExportTraceServiceResponse,
        trace_service_server::{TraceService, TraceServiceServer},
    },
    common::v1::any_value::Value,
    trace::v1::{Span, status::StatusCode},
};
use tokio::net::TcpListener;
use tonic::{
    Request, Response, Status,
    service::Routes,
    transport::{Server, server::TcpIncoming},
};

use super::{Site, eventually};

/// Receives traces by OTLP, over gRPC or HTTP.
#[derive(Clone)]
pub(crate) struct Collector {
    address: SocketAddr,
    /// Each with the `service.name` of its process.
    spans: Arc<Mutex<Vec<(String, Span)>>>,
}

impl Collector {
    pub(crate) async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let collector = Self { address: listener.local_addr().unwrap(), spans: Arc::default() };
        let this = collector.clone();
        let over_http = async move |body: Bytes| {
            this.export(Request::new(prost::Message::decode(body).unwrap())).await.unwrap();
        };
        let routes = Routes::new(TraceServiceServer::new(collector.clone())).into_axum_router();
        let routes = Routes::from(routes.route("/v1/traces", post(over_http)));
        let server = Server::builder().accept_http1(true).add_routes(routes);
        tokio::spawn(server.serve_with_incoming(TcpIncoming::from(listener)));
        collector
    }

    /// Has a site that is yet to start send its spans here.
    pub(crate) fn watch(&self, site: &mut Site) {
        site.set("OTEL_EXPORTER_OTLP_ENDPOINT", &format!("http://{}", self.address));
        site.set("OTEL_BSP_SCHEDULE_DELAY", "100");
    }

    pub(crate) fn spans(&self) -> Vec<(String, Span)> {
        self.spans.lock().unwrap().clone()
    }

    /// Waits for a line of descent from a trace's root, and returns that trace's id. Each step is
    /// a process and the start of a span's name.
    pub(crate) async fn await_descent(&self, steps: &[(&str, &str)]) -> String {
        eventually(&format!("a trace goes {steps:?}"), async || {
            let spans = self.spans();
            let parent = |(_, child): &&(String, Span)| {
                spans.iter().find(|(_, span)| {
                    span.span_id == child.parent_span_id && span.trace_id == child.trace_id
                })
            };
            let (_, last) = spans.iter().find(|last| {
                let line: Vec<_> = iter::successors(Some(*last), parent).collect();
                let is_rooted = line.last().is_some_and(|(_, it)| it.parent_span_id.is_empty());
                let mut pairs = line.iter().rev().zip(steps);
                is_rooted
                    && line.len() == steps.len()
                    && pairs.all(|((by, span), step)| by == step.0 && span.name.starts_with(step.1))
            })?;
            Some(trace_id(last))
        })
        .await
    }

    /// Waits for a trace whose root has failed, and returns its id.
    pub(crate) async fn await_failure(&self) -> String {
        let is_it = |span: &&Span| {
            let has_failed = span.status.as_ref().is_some_and(|it| it.code() == StatusCode::Error);
            has_failed && span.parent_span_id.is_empty()
        };
        let find = async || self.spans().iter().map(|(_, span)| span).find(is_it).map(trace_id);
        eventually("a trace shows a failure", find).await
    }
}

/// As the log writes it.
fn trace_id(span: &Span) -> String {
    span.trace_id.iter().map(|byte| format!("{byte:02x}")).collect()
}

#[tonic::async_trait]
impl TraceService for Collector {
    async fn export(
        &self,
        request: Request<ExportTraceServiceRequest>,
    ) -> Result<Response<ExportTraceServiceResponse>, Status> {
        for batch in request.into_inner().resource_spans {
            let mut attributes = batch.resource.unwrap().attributes.into_iter();
            let name =
                attributes.find(|it| it.key == "service.name").and_then(|it| it.value?.value);
            let Some(Value::StringValue(process)) = name else { panic!("a process has no name") };
            let spans = batch.scope_spans.into_iter().flat_map(|scope| scope.spans);
            self.spans.lock().unwrap().extend(spans.map(|span| (process.clone(), span)));
        }
        Ok(Response::new(ExportTraceServiceResponse::default()))
    }
}
