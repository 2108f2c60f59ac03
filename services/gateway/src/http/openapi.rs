//! The OpenAPI document, made from the handlers' own types.

pub(crate) mod media;
mod naming;

use std::sync::Arc;

use damka_api::{API_PREFIX, ClientFrame, Problem, ServerFrame};
use serde_json::{Value, json};
use utoipa::OpenApi;
use utoipa_axum::router::OpenApiRouter;

use super::extract::IDEMPOTENCY_KEY;
use crate::gateway::Gateway;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Damka",
        description = "Draughts against people and the computer. Live traffic goes over `/ws`, \
                       whose frames are the schemas `ClientFrame` and `ServerFrame`.",
        license(name = "MIT OR Apache-2.0", identifier = "MIT OR Apache-2.0"),
    ),
    components(schemas(Problem, ClientFrame, ServerFrame))
)]
struct Base;

/// The document as JSON text.
pub(super) fn document(routes: OpenApiRouter<Arc<Gateway>>) -> String {
    let mut document = json!(Base::openapi().merge_from(routes.into_openapi()));
    document["servers"] = json!([{"url": API_PREFIX}]);
    document["components"]["securitySchemes"] = json!({"token": {
        "type": "http",
        "scheme": "bearer",
        "description": "A session's `token`, or a personal token. Both are opaque to a client.",
    }});
    let schemas = document["components"]["schemas"].as_object_mut().expect("`Base` has some");
    naming::name_list_items(schemas);
    naming::name_frames(schemas, "ClientFrame");
    naming::name_frames(schemas, "ServerFrame");
    let paths = document["paths"].as_object_mut().into_iter().flat_map(|paths| paths.values_mut());
    for (method, operation) in paths.filter_map(Value::as_object_mut).flatten() {
        add_conventions(method, operation);
        media::document(operation);
    }
    format!("{document:#}\n")
}

/// What holds for every route, so that no handler need repeat it.
fn add_conventions(method: &str, operation: &mut Value) {
    operation["responses"]["default"] = json!({
        "description": "A refusal or a failure. 429 and 503 carry `Retry-After`.",
        "content": {Problem::CONTENT_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}},
    });
    if method == "post" {
        let mut parameters = operation["parameters"].as_array().cloned().unwrap_or_default();
        parameters.push(json!({
            "name": IDEMPOTENCY_KEY,
            "in": "header",
            "description": "Repeating a request with the same key, such as a UUID, changes nothing more.",
            "schema": {"type": "string", "minLength": 1, "maxLength": 255},
        }));
        operation["parameters"] = parameters.into();
    }
}
