//! Somebody who is signed in, and stays so.

use std::time::Duration;

use reqwest::Method;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tokio::{task::JoinHandle, time::Instant};

use super::{Client, Error, random_word};

/// A token lasts 15 minutes. Users renew at different ages, so that they don't all at once.
const RENEW_AFTER_S: std::ops::Range<u64> = 300..720;

pub(crate) struct User {
    pub(super) client: Client,
    session: Session,
    /// None for a guest.
    password: Option<String>,
    pub(super) renew_at: Instant,
    renewal: Option<JoinHandle<Result<Session, Error>>>,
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
        Ok(Self::new(client, session, None))
    }

    pub(crate) async fn register(mut client: Client) -> Result<Self, Error> {
        let (name, password) = (format!("load-{}", random_word(12)), random_word(20));
        let body = json!({"name": name, "password": password});
        let session = client.call(Method::POST, "/accounts", None, Some(&body)).await?;
        Ok(Self::new(client, session, Some(password)))
    }

    fn new(client: Client, session: Session, password: Option<String>) -> Self {
        Self { client, session, password, renew_at: next_renewal(), renewal: None }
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
        self.renew(true).await?;
        self.client.call(method, path, Some(&self.session.token), body).await
    }

    pub(crate) async fn delete_account(mut self) -> Result<(), Error> {
        let body = json!({"password": self.password.take().unwrap_or_default()});
        self.call(Method::DELETE, "/me", Some(&body)).await
    }

    /// It never waits for a new one: games go on while the account service is away, and so do
    /// their clocks.
    pub(super) async fn token_at_hand(&mut self) -> Result<String, Error> {
        self.renew(false).await?;
        Ok(self.session.token.clone())
    }

    /// Asks for a new token when it is time to, and takes it if it has come.
    async fn renew(&mut self, waits: bool) -> Result<(), Error> {
        if self.renewal.is_none() && Instant::now() >= self.renew_at {
            let mut client = self.client.clone();
            let body = json!({"refresh_token": self.session.refresh_token});
            self.renewal = Some(tokio::spawn(async move {
                client.call(Method::POST, "/sessions/refresh", None, Some(&body)).await
            }));
        }
        if let Some(renewal) = self.renewal.take_if(|renewal| waits || renewal.is_finished()) {
            self.session = renewal.await.map_err(Error::unreachable)??;
            self.renew_at = next_renewal();
        }
        Ok(())
    }
}

fn next_renewal() -> Instant {
    Instant::now() + Duration::from_secs(rand::random_range(RENEW_AFTER_S))
}

#[cfg(test)]
mod tests {
    use std::{net::TcpListener, sync::Arc};

    use futures::FutureExt;

    use super::*;
    use crate::{meter::Meter, plan::Plan};

    #[tokio::test]
    async fn a_player_goes_on_with_the_old_token_while_the_site_gives_no_new_one() {
        let silent = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", silent.local_addr().unwrap()).parse().unwrap();
        let client = Client::new(&Plan::new(vec![url], 1, 1), Arc::new(Meter::new())).unwrap();
        let session = json!({"token": "old", "refresh_token": "", "user": {"id": "", "name": ""}});
        let mut user = User::new(client, serde_json::from_value(session).unwrap(), None);
        user.renew_at = Instant::now();
        assert_eq!(user.token_at_hand().now_or_never().unwrap().unwrap(), "old");
        assert!(user.renewal.is_some());
    }
}
