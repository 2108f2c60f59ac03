//! Errors as the public sees them (RFC 9457).

use std::{num::NonZeroU32, time::Duration};

use axum::{
    Json,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use damka_runtime::{Error, Kind};
use serde::Serialize;
use utoipa::ToSchema;

use crate::json::Move;

pub(crate) const CONTENT_TYPE: &str = "application/problem+json";

/// What a handler returns.
pub(crate) type Answer<T> = Result<T, Problem>;

/// Why a request was refused, or failed.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct Problem {
    /// The HTTP status.
    pub(crate) status: u16,
    /// The status in words.
    title: &'static str,
    /// A stable name for programs.
    pub(crate) code: String,
    /// A sentence for a player.
    pub(crate) detail: String,
    /// For an illegal move: the pieces that could move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<String>>, nullable = false)]
    pieces: Option<Box<[String]>>,
    /// For an illegal move: the moves that may have been meant.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<Move>>, nullable = false)]
    candidates: Option<Box<[Move]>>,
    /// For a file: the line of the fault, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u32>, nullable = false)]
    line: Option<NonZeroU32>,
    /// With 429 and 503: when to try again, as in `Retry-After`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    retry_after_s: Option<u32>,
}

impl Problem {
    pub(crate) fn new(status: StatusCode, code: &str, detail: impl Into<String>) -> Self {
        let is_passing =
            matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE);
        Self {
            status: status.as_u16(),
            title: status.canonical_reason().unwrap_or_default(),
            code: code.to_owned(),
            detail: detail.into(),
            pieces: None,
            candidates: None,
            line: None,
            retry_after_s: is_passing.then_some(1),
        }
    }

    pub(crate) fn rate_limited(wait: Duration) -> Self {
        let seconds = wait.as_secs() as u32 + 1;
        let detail = format!("That was too many at once. Try again in {seconds} s.");
        let problem = Self::new(StatusCode::TOO_MANY_REQUESTS, "rate_limited", detail);
        Self { retry_after_s: Some(seconds), ..problem }
    }

    pub(crate) fn no_such_route() -> Self {
        let detail = "There is no such route. /api/v1/openapi.json lists them all.";
        Self::new(StatusCode::NOT_FOUND, "route_not_found", detail)
    }

    pub(crate) fn method_not_allowed() -> Self {
        let detail = "This route does not take that method.";
        Self::new(StatusCode::METHOD_NOT_ALLOWED, "method_not_allowed", detail)
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let status = match error.kind {
            Kind::Invalid => StatusCode::UNPROCESSABLE_ENTITY,
            Kind::Unauthenticated => StatusCode::UNAUTHORIZED,
            Kind::Forbidden => StatusCode::FORBIDDEN,
            Kind::NotFound => StatusCode::NOT_FOUND,
            Kind::Conflict => StatusCode::CONFLICT,
            Kind::Exhausted => StatusCode::TOO_MANY_REQUESTS,
            Kind::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            Kind::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        };
        let fact = |name| error.facts.get(name).map_or("null", String::as_str);
        let problem = Self::new(status, &error.code, &error.detail);
        Self {
            pieces: serde_json::from_str(fact("pieces")).unwrap_or_default(),
            candidates: serde_json::from_str(fact("candidates")).unwrap_or_default(),
            line: fact("line").parse().ok(),
            retry_after_s: fact("retry_after_s").parse().ok().or(problem.retry_after_s),
            ..problem
        }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let mut response = (status, Json(&self)).into_response();
        let headers = response.headers_mut();
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static(CONTENT_TYPE));
        if let Some(seconds) = self.retry_after_s {
            headers.insert(header::RETRY_AFTER, seconds.into());
        }
        if status == StatusCode::UNAUTHORIZED {
            headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}
