//! The public API, as far as simulated players need it. A temporary failure is retried.

mod frame;
mod socket;
mod user;

use std::{sync::Arc, time::Duration};

use damka_api::{API_PREFIX, List, Problem, Variant};
use rand::{RngExt, distr::Alphanumeric};
use reqwest::{Method, RequestBuilder, header::HeaderName};
use serde::{Serialize, de::DeserializeOwned};
use tokio::time::{Instant, sleep};
use url::Url;

pub(crate) use self::{
    frame::{Frame, Turn},
    socket::Socket,
    user::User,
};
use crate::{metrics::Metrics, plan::Plan};

/// How many calls are in flight while signing in, auditing and deleting accounts.
pub(crate) const AT_ONCE: usize = 16;
pub(crate) const NO_BODY: Option<&()> = None;

const LOAD_KEY: HeaderName = HeaderName::from_static("damka-load-key");
/// How long one attempt may take. The server gives up on its own services sooner.
const ATTEMPT_TIMEOUT: Duration = Duration::from_secs(10);
/// How long a call is tried again.
const RETRY_FOR: Duration = Duration::from_secs(60);
/// The mean pause before another attempt.
const PAUSE: Duration = Duration::from_millis(200);

/// Why a call failed.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// The plan can't be carried out.
    #[error("{0}")]
    Plan(&'static str),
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
    /// The report counts the error under this code.
    pub(crate) fn code(&self) -> &str {
        match self {
            Self::Plan(_) => "plan",
            Self::Unreachable(_) => "unreachable",
            Self::Unreadable(_) => "unreadable",
            Self::Refused(problem) => &problem.code,
        }
    }

    /// How long to wait before trying again, if that may help.
    pub(crate) fn pause(&self) -> Option<Duration> {
        let jitter = PAUSE.mul_f64(rand::random_range(0.5..1.5));
        match self {
            Self::Unreachable(_) => Some(jitter),
            Self::Refused(Problem { status: 429 | 503, retry_after_s, .. }) => Some(
                Duration::from_secs(retry_after_s.map_or(0, u64::from)).min(RETRY_FOR) + jitter,
            ),
            _ => None,
        }
    }

    fn unreachable(error: impl std::error::Error) -> Self {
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

/// An HTTP client that moves on to a site's next gateway when one does not answer.
#[derive(Clone)]
pub(crate) struct Client {
    http: reqwest::Client,
    urls: Arc<[Url]>,
    gateway: usize,
    /// Whether its user does all that the web client does.
    is_browser: bool,
    metrics: Arc<Metrics>,
}

impl Client {
    pub(crate) fn new(plan: &Plan, metrics: Arc<Metrics>) -> Result<Self, Error> {
        let urls = &plan.urls[..];
        if urls.is_empty() {
            return Err(Error::Plan("there is no address"));
        }
        let mut http = reqwest::Client::builder()
            .user_agent("damka-load")
            .no_proxy()
            .http1_only()
            .redirect(reqwest::redirect::Policy::none());
        if let Some(key) = &plan.key {
            let key =
                key.parse().map_err(|_| Error::Plan("the key has a character that no key has"))?;
            http = http.default_headers([(LOAD_KEY, key)].into_iter().collect());
        }
        // A machine with no certificates can still load a site that needs none.
        if urls.iter().all(|url| url.scheme() == "http") {
            http = http.tls_certs_only([]);
        }
        Ok(Self {
            http: http.build().map_err(Error::unreachable)?,
            urls: urls.into(),
            gateway: 0,
            is_browser: plan.mix.browsers,
            metrics,
        })
    }

    pub(crate) fn at(&self, gateway: usize) -> Self {
        Self { gateway, ..self.clone() }
    }

    /// Asks once, so that a wrong address is reported at once.
    pub(crate) async fn probe(&self) -> Result<(), Error> {
        attempt::<List<Variant>>(self.request(Method::GET, "/variants")).await.map(drop)
    }

    pub(crate) async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, Error> {
        self.clone().call(Method::GET, path, None, NO_BODY).await
    }

    async fn call<T: DeserializeOwned>(
        &mut self,
        method: Method,
        path: &str,
        token: Option<&str>,
        body: Option<&impl Serialize>,
    ) -> Result<T, Error> {
        let (key, start) = (random_word(20), Instant::now());
        loop {
            let mut request = self.request(method.clone(), path).header("Idempotency-Key", &key);
            if let Some(token) = token {
                request = request.bearer_auth(token);
            }
            if let Some(body) = body {
                request = request.json(body);
            }
            match attempt(request).await {
                Ok(answer) => return Ok(answer),
                Err(error) => self.back_off(error, start).await?,
            }
        }
    }

    /// Waits for the next attempt at something that began at `start`, or gives the error back.
    async fn back_off(&mut self, error: Error, start: Instant) -> Result<(), Error> {
        let Some(pause) = error.pause().filter(|_| start.elapsed() < RETRY_FOR) else {
            return Err(error);
        };
        self.metrics.retry(error.code());
        self.gateway += usize::from(matches!(error, Error::Unreachable(_)));
        sleep(pause).await;
        Ok(())
    }

    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let site = self.urls[self.gateway % self.urls.len()].as_str().trim_end_matches('/');
        self.http.request(method, format!("{site}{API_PREFIX}{path}"))
    }
}

async fn attempt<T: DeserializeOwned>(request: RequestBuilder) -> Result<T, Error> {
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

fn random_word(length: usize) -> String {
    rand::rng().sample_iter(Alphanumeric).take(length).map(char::from).collect()
}
