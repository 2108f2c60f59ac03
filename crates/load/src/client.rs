//! The public API, as far as simulated players need it. A temporary failure is retried.

mod frame;
mod socket;
mod user;

use std::{sync::Arc, time::Duration};

use damka_api::{List, Variant};
pub use damka_client::Error;
use damka_client::attempt;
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
/// How long a call is tried again.
const RETRY_FOR: Duration = Duration::from_secs(60);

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
            return Err(Error::Unusable("there is no address"));
        }
        let mut http = damka_client::builder("damka-load", urls).no_proxy();
        if let Some(key) = &plan.key {
            let key = key
                .parse()
                .map_err(|_| Error::Unusable("the key has a character that no key has"))?;
            http = http.default_headers([(LOAD_KEY, key)].into_iter().collect());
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
        self.http
            .request(method, damka_client::route(&self.urls[self.gateway % self.urls.len()], path))
    }
}

fn random_word(length: usize) -> String {
    rand::rng().sample_iter(Alphanumeric).take(length).map(char::from).collect()
}
