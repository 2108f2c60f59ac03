//! Talking to providers. Their addresses and keys are read afresh for each sign-in, so none is ever stale.

use std::{error::Error as StdError, io, time::Duration};

use damka_proto::account::v1 as pb;
use damka_runtime::{Error, Result, is_private_channel};
use damka_types::Refusal;
use futures::future::BoxFuture;
use openidconnect::{
    AsyncHttpClient, AuthType, AuthorizationCode, ClientId, CsrfToken, EndpointMaybeSet,
    EndpointNotSet, EndpointSet, HttpRequest, HttpResponse, IssuerUrl, Nonce, PkceCodeChallenge,
    PkceCodeVerifier, RedirectUrl, RequestTokenError, Scope, TokenResponse,
    core::{CoreAuthenticationFlow, CoreClient, CoreClientAuthMethod, CoreProviderMetadata},
};
use serde::{Deserialize, Serialize};
use tokio::sync::OnceCell;

use super::provider::Provider;

const TIMEOUT: Duration = Duration::from_secs(5);
const MAX_ANSWER_BYTES: usize = 1 << 20;
const MAX_SUGGESTION_CHARS: usize = 40;

type Discovered = CoreClient<
    EndpointSet,
    EndpointNotSet,
    EndpointNotSet,
    EndpointNotSet,
    EndpointMaybeSet,
    EndpointMaybeSet,
>;

/// What ties a provider's answer to our question.
#[derive(Serialize, Deserialize)]
pub(super) struct Secrets {
    state: CsrfToken,
    nonce: Nonce,
    verifier: PkceCodeVerifier,
}

impl Secrets {
    pub(super) fn has_state(&self, state: &str) -> bool {
        self.state.secret() == state
    }
}

/// Whom a provider vouches for.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Person {
    pub(super) subject: String,
    /// What they like to be called, if the provider says.
    pub(super) name: String,
}

pub(crate) struct Providers {
    all: Vec<Provider>,
    public_url: String,
    /// It is made for the first sign-in, as it reads the system's certificates, and a site may have none.
    http: OnceCell<reqwest::Client>,
}

impl Providers {
    pub(crate) fn new(all: Vec<Provider>, public_url: String) -> Self {
        Self { all, public_url, http: OnceCell::new() }
    }

    pub(crate) fn list(&self) -> Vec<pb::Provider> {
        self.all
            .iter()
            .map(|it| pb::Provider { id: it.id.clone(), name: it.name.clone() })
            .collect()
    }

    pub(super) fn with_id(&self, id: &str) -> Result<&Provider> {
        Ok(self.all.iter().find(|provider| provider.id == id).ok_or(Refusal::ProviderNotFound)?)
    }

    /// Returns the address to send the user to.
    pub(super) async fn invite(&self, provider: &Provider) -> Result<(String, Secrets)> {
        let (challenge, verifier) = PkceCodeChallenge::new_random_sha256();
        let (url, state, nonce) = self
            .discover(provider)
            .await?
            .authorize_url(
                CoreAuthenticationFlow::AuthorizationCode,
                CsrfToken::new_random,
                Nonce::new_random,
            )
            .add_scope(Scope::new("profile".to_owned()))
            .set_pkce_challenge(challenge)
            .url();
        if !is_private_channel(&url) {
            return Err(unavailable(provider, &io::Error::other("its page is not on https")));
        }
        Ok((url.into(), Secrets { state, nonce, verifier }))
    }

    /// Trades the code for an ID token, and checks its signature, issuer, audience, age and nonce.
    pub(super) async fn confirm(
        &self,
        provider: &Provider,
        secrets: &Secrets,
        code: String,
    ) -> Result<Person> {
        let client = self.discover(provider).await?;
        let exchange = client
            .exchange_code(AuthorizationCode::new(code))
            .map_err(|error| unavailable(provider, &error))?;
        let verifier = PkceCodeVerifier::new(secrets.verifier.secret().clone());
        let tokens = match exchange.set_pkce_verifier(verifier).request_async(self).await {
            Ok(tokens) => tokens,
            Err(error @ RequestTokenError::ServerResponse(_)) => {
                return Err(refused(provider, &error));
            }
            Err(error) => return Err(unavailable(provider, &error)),
        };
        let missing = || refused(provider, &io::Error::other("it gave no ID token"));
        let claims = tokens
            .id_token()
            .ok_or_else(missing)?
            .claims(&client.id_token_verifier(), &secrets.nonce);
        let claims = claims.map_err(|error| refused(provider, &error))?;
        // Some providers give an email address here, which is not for a public name.
        let name = claims.preferred_username().and_then(|name| name.split('@').next());
        Ok(Person {
            subject: claims.subject().to_string(),
            name: name.unwrap_or_default().chars().take(MAX_SUGGESTION_CHARS).collect(),
        })
    }

    async fn discover(&self, provider: &Provider) -> Result<Discovered> {
        let issuer = IssuerUrl::new(provider.issuer.clone()).map_err(Error::internal)?;
        let metadata = CoreProviderMetadata::discover_async(issuer, self).await;
        let metadata = metadata.map_err(|error| unavailable(provider, &error))?;
        let takes_basic = metadata
            .token_endpoint_auth_methods_supported()
            .is_none_or(|methods| methods.contains(&CoreClientAuthMethod::ClientSecretBasic));
        let secret = provider.client_secret.clone();
        let back = RedirectUrl::new(format!("{}/sign-in/{}", self.public_url, provider.id));
        Ok(CoreClient::from_provider_metadata(
            metadata,
            ClientId::new(provider.client_id.clone()),
            secret,
        )
        .set_auth_type(if takes_basic { AuthType::BasicAuth } else { AuthType::RequestBody })
        .set_redirect_uri(back.map_err(Error::internal)?))
    }

    async fn fetch(&self, request: HttpRequest) -> io::Result<HttpResponse> {
        let request = reqwest::Request::try_from(request).map_err(io::Error::other)?;
        if !is_private_channel(request.url()) {
            return Err(io::Error::other(format!("{} is not on https", request.url())));
        }
        let new = async || {
            reqwest::Client::builder()
                .redirect(reqwest::redirect::Policy::none())
                .timeout(TIMEOUT)
                .build()
        };
        let http = self.http.get_or_try_init(new).await.map_err(io::Error::other)?;
        let mut answer = http.execute(request).await.map_err(io::Error::other)?;
        let mut response = HttpResponse::default();
        (*response.status_mut(), *response.headers_mut()) =
            (answer.status(), answer.headers().clone());
        while let Some(chunk) = answer.chunk().await.map_err(io::Error::other)? {
            response.body_mut().extend(chunk);
            if response.body().len() > MAX_ANSWER_BYTES {
                return Err(io::Error::other("its answer is too long"));
            }
        }
        Ok(response)
    }
}

impl<'a> AsyncHttpClient<'a> for Providers {
    type Error = io::Error;
    type Future = BoxFuture<'a, io::Result<HttpResponse>>;

    fn call(&'a self, request: HttpRequest) -> Self::Future {
        Box::pin(self.fetch(request))
    }
}

fn unavailable(provider: &Provider, cause: &(dyn StdError + 'static)) -> Error {
    tracing::warn!(provider = provider.id, cause, "a provider can't be used");
    Refusal::ProviderUnavailable.into()
}

/// A wrong client secret shows only here, so the operator is told too.
fn refused(provider: &Provider, cause: &(dyn StdError + 'static)) -> Error {
    tracing::warn!(provider = provider.id, cause, "a provider did not confirm a sign-in");
    Refusal::ProviderRefused.into()
}
