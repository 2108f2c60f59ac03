//! Plain types beside the special ones, such as PDN's. Generators of clients know only JSON, text
//! and bytes, and leave out an operation or its answer that offers none of them.

use axum::{
    extract::Request,
    http::{
        HeaderValue,
        header::{ACCEPT, CONTENT_TYPE, VARY},
    },
    middleware::Next,
    response::Response,
};
use serde_json::{Value, json};

const TEXT: &str = "text/plain";
const BYTES: &str = "application/octet-stream";
/// Each special type of an answer, and the plain one in which the same bytes may be asked for.
const ANSWERS: [(&str, &str); 8] = [
    ("application/x-draughts-pdn", TEXT),
    ("application/x-ndjson", TEXT),
    ("text/csv", TEXT),
    ("text/calendar", TEXT),
    ("image/svg+xml", TEXT),
    ("image/gif", BYTES),
    ("image/jpeg", BYTES),
    ("image/png", BYTES),
];

/// Adds the plain types to an operation. A file is read whatever type it is sent as.
pub(super) fn document(operation: &mut Value) {
    let described = |plain| match plain {
        TEXT => json!({"schema": {"type": "string"}}),
        _ => json!({"schema": {"type": "string", "format": "binary"}}),
    };
    if let Some(body) = operation.pointer_mut("/requestBody/content")
        && ["application/json", "application/x-www-form-urlencoded"]
            .iter()
            .all(|it| body.get(it).is_none())
    {
        body[BYTES] = described(BYTES);
    }
    if let Some(answer) = operation.pointer_mut("/responses/200/content")
        && let Some((_, plain)) = ANSWERS.iter().find(|(special, _)| answer.get(special).is_some())
    {
        answer[plain] = described(plain);
    }
}

/// Labels an answer with its plain type, for a client that accepts that and not the special one.
pub(crate) async fn negotiate(request: Request, next: Next) -> Response {
    let accept = request.headers().get(ACCEPT).cloned();
    let mut response = next.run(request).await;
    let names = |header: Option<&HeaderValue>, media: &str| {
        header.and_then(|value| value.to_str().ok()).is_some_and(|value| value.contains(media))
    };
    let headers = response.headers_mut();
    if let Some(&(special, plain)) =
        ANSWERS.iter().find(|(special, _)| names(headers.get(CONTENT_TYPE), special))
    {
        headers.append(VARY, HeaderValue::from_static("accept"));
        let accepts = |media| names(accept.as_ref(), media);
        if accepts(plain) && !accepts(special) && !accepts("*/*") {
            let label = if plain == TEXT { "text/plain; charset=utf-8" } else { plain };
            headers.insert(CONTENT_TYPE, HeaderValue::from_static(label));
        }
    }
    response
}
