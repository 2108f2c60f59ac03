//! What surrounds every gRPC service: the service key, telemetry, health and reflection.

use std::{io, time::Duration};

use aws_lc_rs::constant_time::verify_slices_are_equal;
use axum::{
    extract::{Request, State},
    middleware::{self, Next},
    response::Response,
};
use http::{HeaderValue, header::AUTHORIZATION};
use tokio::net::TcpListener;
use tonic::{
    Status,
    service::Routes,
    transport::{Server, server::TcpIncoming},
};
use tracing::Instrument;

use super::link;
use crate::{Readiness, Secret, Tasks, probes, telemetry::calls::Call};

const HEALTH: &str = "/grpc.health.v1.Health/";
const KEEP_ALIVE: Duration = Duration::from_secs(10);

/// What a gRPC method returns.
pub type Reply<T> = Result<tonic::Response<T>, Status>;

/// Refuses calls that do not show the key. Health probes need none.
fn guarded(routes: Routes, key: &Secret) -> Routes {
    let guard = middleware::from_fn_with_state(link::authorization(key), guard);
    Routes::from(routes.into_axum_router().layer(guard)).prepare()
}

async fn guard(State(expected): State<HeaderValue>, request: Request, next: Next) -> Response {
    let shown = request.headers().get(AUTHORIZATION).map_or(&[][..], HeaderValue::as_bytes);
    if request.uri().path().starts_with(HEALTH) {
        return next.run(request).await;
    }
    if verify_slices_are_equal(shown, expected.as_bytes()).is_err() {
        return Status::unauthenticated("the service key is missing or wrong").into_http();
    }
    let call = Call::incoming(&request);
    let response = next.run(request).instrument(call.span.clone()).await;
    call.end(Some(&response));
    response
}

/// Serves these services, each under its full gRPC name, until the process stops.
pub fn serve(
    tasks: &Tasks,
    readiness: &Readiness,
    key: &Secret,
    listener: TcpListener,
    services: Vec<(&'static str, Routes)>,
) -> io::Result<()> {
    let names: Vec<_> = services.iter().map(|(name, _)| *name).collect();
    let mut router = Routes::default().into_axum_router();
    for (name, routes) in services {
        router = router.route_service(&format!("/{name}/{{*method}}"), routes);
    }
    let reflection = || {
        let builder = tonic_reflection::server::Builder::configure()
            .register_encoded_file_descriptor_set(damka_proto::DESCRIPTORS)
            .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
            .register_encoded_file_descriptor_set(tonic_types::pb::FILE_DESCRIPTOR_SET)
            .with_service_name("grpc.health.v1.Health");
        names.iter().fold(builder, |builder, name| builder.with_service_name(*name))
    };
    let routes = Routes::from(router)
        .add_service(probes::over_grpc(readiness, names.clone()))
        .add_service(reflection().build_v1().map_err(io::Error::other)?)
        .add_service(reflection().build_v1alpha().map_err(io::Error::other)?);

    let server = Server::builder()
        .http2_keepalive_interval(Some(KEEP_ALIVE))
        .add_routes(guarded(routes, key))
        .serve_with_incoming_shutdown(
            TcpIncoming::from(listener).with_nodelay(Some(true)),
            tasks.stopping(),
        );
    tasks.finish(async move {
        if let Err(error) = server.await {
            tracing::error!(%error, "the gRPC server failed");
        }
    });
    Ok(())
}

#[cfg(test)]
mod tests {
    use damka_proto::engine::v1::{
        ChooseMoveRequest, engine_service_client::EngineServiceClient,
        engine_service_server::SERVICE_NAME,
    };
    use tonic::Code;

    use super::*;
    use crate::{Link, Replicas, testing};

    #[tokio::test]
    async fn only_health_probes_get_past_without_the_service_key() {
        let (context, stranger) = (testing::context(), testing::context());
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        serve(
            &context.tasks,
            &context.readiness,
            &context.service_key,
            listener,
            vec![(SERVICE_NAME, Routes::default())],
        )
        .unwrap();
        context.readiness.open();

        assert!(
            Replicas::remote(
                &stranger.tasks,
                &stranger.service_key,
                "engine",
                vec![address.to_string()]
            )
            .await
            .is_serving()
            .await
        );
        for (caller, code) in [(&stranger, Code::Unauthenticated), (&context, Code::Unimplemented)]
        {
            let mut engine =
                EngineServiceClient::new(Link::remote(address, &caller.service_key).unwrap());
            let status = engine.choose_move(ChooseMoveRequest::default()).await.unwrap_err();
            assert_eq!(status.code(), code);
        }
    }
}
