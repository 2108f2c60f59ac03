//! Errors as the public sees them (RFC 9457).

use std::num::NonZeroU32;

use damka_game::Move;
use damka_types::{Error, Kind, Params, Refusal};
use http::StatusCode;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use utoipa::ToSchema;

/// Why a request was refused, or failed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Problem {
    /// The HTTP status.
    pub status: u16,
    /// The status in words.
    #[schema(value_type = String)]
    pub title: Box<str>,
    /// A stable name for programs.
    #[schema(value_type = String)]
    pub code: Box<str>,
    /// A sentence in English.
    #[schema(value_type = String)]
    pub detail: Box<str>,
    /// Everything that `detail` says beyond the code, for a client to write its own sentence. A
    /// `reason` tells apart the causes of one code.
    #[schema(value_type = HashMap<String, serde_json::Value>)]
    pub params: Params,
    /// For an illegal move: the pieces that could move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<String>>, nullable = false)]
    pub pieces: Option<Box<[String]>>,
    /// For an illegal move: the moves that may have been meant.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<Move>>, nullable = false)]
    pub candidates: Option<Box<[Move]>>,
    /// For a file: the line of the fault, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u32>, nullable = false)]
    pub line: Option<NonZeroU32>,
    /// With 429 and 503: when to try again, as in `Retry-After`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub retry_after_s: Option<u32>,
}

impl Problem {
    pub const CONTENT_TYPE: &str = "application/problem+json";
}

impl From<Error> for Problem {
    fn from(Error { kind, code, detail, params }: Error) -> Self {
        fn param<T: DeserializeOwned>(params: &Params, name: &str) -> Option<T> {
            T::deserialize(params.get(name)?).ok()
        }
        let status = match kind {
            Kind::Malformed => StatusCode::BAD_REQUEST,
            Kind::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Kind::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Kind::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Kind::Invalid => StatusCode::UNPROCESSABLE_ENTITY,
            Kind::Unauthenticated => StatusCode::UNAUTHORIZED,
            Kind::Forbidden => StatusCode::FORBIDDEN,
            Kind::NotFound => StatusCode::NOT_FOUND,
            Kind::Conflict => StatusCode::CONFLICT,
            Kind::Exhausted => StatusCode::TOO_MANY_REQUESTS,
            Kind::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            Kind::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        };
        let is_passing = matches!(kind, Kind::Exhausted | Kind::Unavailable);
        Self {
            status: status.as_u16(),
            title: status.canonical_reason().unwrap_or_default().into(),
            code: code.into(),
            detail: detail.into(),
            pieces: param(&params, "pieces"),
            candidates: param(&params, "candidates"),
            line: param(&params, "line"),
            retry_after_s: param(&params, "retry_after_s").or(is_passing.then_some(1)),
            params,
        }
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        Error::from(refusal).into()
    }
}

#[cfg(feature = "axum")]
impl axum::response::IntoResponse for Problem {
    fn into_response(self) -> axum::response::Response {
        use http::{HeaderValue, header};

        let status = StatusCode::from_u16(self.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let mut response = (status, axum::Json(&self)).into_response();
        let headers = response.headers_mut();
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static(Self::CONTENT_TYPE));
        if let Some(seconds) = self.retry_after_s {
            headers.insert(header::RETRY_AFTER, seconds.into());
        }
        if status == StatusCode::UNAUTHORIZED {
            headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}
