//! Somebody who is signed in, and stays so.

use std::time::Duration;

use reqwest::Method;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tokio::time::Instant;

use super::{Client, Error, random_word};

/// A token lasts 15 minutes. Users renew at different ages, so that they don't all at once.
const RENEW_AFTER_S: std::ops::Range<u64> = 300..720;

pub(crate) struct User {
    pub(super) client: Client,
    session: Session,
    /// None for a guest.
    password: Option<String>,
    pub(super) renew_at: Instant,
}

#[derive(Deserialize)]
struct Session {
    token: String,
    refresh_token: String,
    user: Identity,
}

#[derive(Deserialize)]
struct Identity {
    id: String,
    name: String,
}

impl User {
    pub(crate) async fn guest(mut client: Client) -> Result<Self, Error> {
        let session = client.call(Method::POST, "/guests", None, None).await?;
        Ok(Self { client, session, password: None, renew_at: next_renewal() })
    }

    pub(crate) async fn register(mut client: Client) -> Result<Self, Error> {
        let (name, password) = (format!("load-{}", random_word(12)), random_word(20));
        let body = json!({"name": name, "password": password});
        let session = client.call(Method::POST, "/accounts", None, Some(&body)).await?;
        Ok(Self { client, session, password: Some(password), renew_at: next_renewal() })
    }

    pub(crate) fn id(&self) -> &str {
        &self.session.user.id
    }

    /// None for a guest.
    pub(crate) fn registered_name(&self) -> Option<&str> {
        self.password.as_ref().map(|_| self.session.user.name.as_str())
    }

    pub(crate) async fn call<T: DeserializeOwned>(
        &mut self,
        method: Method,
        path: &str,
        body: Option<&Value>,
    ) -> Result<T, Error> {
        let token = self.token().await?;
        self.client.call(method, path, Some(&token), body).await
    }

    pub(crate) async fn delete_account(mut self) -> Result<(), Error> {
        let body = json!({"password": self.password.take().unwrap_or_default()});
        self.call(Method::DELETE, "/me", Some(&body)).await
    }

    pub(super) async fn token(&mut self) -> Result<String, Error> {
        if Instant::now() >= self.renew_at {
            let body = json!({"refresh_token": self.session.refresh_token});
            self.session =
                self.client.call(Method::POST, "/sessions/refresh", None, Some(&body)).await?;
            self.renew_at = next_renewal();
        }
        Ok(self.session.token.clone())
    }
}

fn next_renewal() -> Instant {
    Instant::now() + Duration::from_secs(rand::random_range(RENEW_AFTER_S))
}
