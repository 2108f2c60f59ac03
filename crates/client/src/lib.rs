//! What the load tool and the bot share as clients of a site: one attempt at a call or a socket, and
//! whether to try again. Each has its own way of doing that.

use std::time::Duration;

use damka_api::{API_PREFIX, Problem};
use reqwest::{ClientBuilder, RequestBuilder, StatusCode, Upgraded, header, redirect};
use serde::de::DeserializeOwned;
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        handshake::client::generate_key,
        protocol::{Role, WebSocketConfig},
    },
};
use url::Url;

/// How long one attempt may take. The server gives up on its own services sooner.
pub const ATTEMPT_TIMEOUT: Duration = Duration::from_secs(10);
/// A socket that is silent for this long is dead, as the server's heartbeat comes every 10 s.
pub const MAX_SILENCE: Duration = Duration::from_secs(25);
/// The mean pause before another attempt, and the longest that a site can ask for.
const PAUSE: Duration = Duration::from_millis(200);
const MAX_PAUSE: Duration = Duration::from_secs(60);

/// An open socket.
pub type Wire = WebSocketStream<Upgraded>;

/// Why a call failed.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// What was asked for can't be tried at all.
    #[error("{0}")]
    Unusable(&'static str),
    /// There was no answer.
    #[error("no answer: {0}")]
    Unreachable(String),
    /// The answer was not the API's.
    #[error("an answer that is not Damka's: {0}")]
    Unreadable(String),
    /// The server said no.
    #[error("{} ({} {})", .0.detail, .0.status, .0.code)]
    Refused(Problem),
}

impl Error {
    /// A word for its kind, to count errors by.
    pub fn code(&self) -> &str {
        match self {
            Self::Unusable(_) => "unusable",
            Self::Unreachable(_) => "unreachable",
            Self::Unreadable(_) => "unreadable",
            Self::Refused(problem) => &problem.code,
        }
    }

    /// How long to wait before trying again, if that may help.
    pub fn pause(&self) -> Option<Duration> {
        let jitter = PAUSE.mul_f64(rand::random_range(0.5..1.5));
        match self {
            Self::Unreachable(_) => Some(jitter),
            Self::Refused(Problem { status: 429 | 503, retry_after_s, .. }) => Some(
                Duration::from_secs(retry_after_s.map_or(0, u64::from)).min(MAX_PAUSE) + jitter,
            ),
            _ => None,
        }
    }

    /// A failure to get an answer, by its deepest cause.
    pub fn unreachable(error: impl std::error::Error) -> Self {
        let mut cause: &dyn std::error::Error = &error;
        while let Some(deeper) = cause.source() {
            cause = deeper;
        }
        Self::Unreachable(cause.to_string())
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

/// The settings of an HTTP client for these addresses of a site. A socket needs HTTP/1, and a token
/// must follow no redirect.
pub fn builder(user_agent: &str, urls: &[Url]) -> ClientBuilder {
    let http = reqwest::Client::builder()
        .user_agent(user_agent)
        .http1_only()
        .redirect(redirect::Policy::none());
    // A machine with no certificates can still reach a site that needs none.
    if urls.iter().all(|url| url.scheme() == "http") { http.tls_certs_only([]) } else { http }
}

/// The address of one of a site's routes.
pub fn route(site: &Url, path: &str) -> String {
    format!("{}{API_PREFIX}{path}", site.as_str().trim_end_matches('/'))
}

/// Opens a socket by a request for the route `/ws`.
pub async fn upgrade(request: RequestBuilder, config: WebSocketConfig) -> Result<Wire, Error> {
    let request = request
        .header(header::CONNECTION, "Upgrade")
        .header(header::UPGRADE, "websocket")
        .header(header::SEC_WEBSOCKET_VERSION, "13")
        .header(header::SEC_WEBSOCKET_KEY, generate_key());
    let response = request.send().await.map_err(Error::unreachable)?;
    if response.status() != StatusCode::SWITCHING_PROTOCOLS {
        return Err(refusal(response).await);
    }
    let upgraded = response.upgrade().await.map_err(Error::unreachable)?;
    Ok(WebSocketStream::from_raw_socket(upgraded, Role::Client, Some(config)).await)
}

/// Sends a request once, and reads its answer.
pub async fn attempt<T: DeserializeOwned>(request: RequestBuilder) -> Result<T, Error> {
    let response = request.timeout(ATTEMPT_TIMEOUT).send().await.map_err(Error::unreachable)?;
    if !response.status().is_success() {
        return Err(refusal(response).await);
    }
    let body = response.bytes().await.map_err(Error::unreachable)?;
    let body = if body.is_empty() { &b"null"[..] } else { &body };
    Ok(serde_json::from_slice(body)?)
}

async fn refusal(response: reqwest::Response) -> Error {
    let status = response.status();
    match response.json().await {
        Ok(problem) => Error::Refused(problem),
        // A proxy speaks for a gateway that is away.
        Err(_) if (502..=504).contains(&status.as_u16()) => Error::Unreachable(status.to_string()),
        Err(_) => Error::Unreadable(status.to_string()),
    }
}
