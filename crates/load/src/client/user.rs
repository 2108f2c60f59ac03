//! A signed-in user, whose token is renewed before it expires.

use std::time::Duration;

use damka_api::{Credentials, Password, Refresh, Session, UserId};
use reqwest::Method;
use serde::{Serialize, de::DeserializeOwned};
use tokio::{task::JoinHandle, time::Instant};

use super::{Client, Error, NO_BODY, random_word};

/// A token lasts 15 minutes. Users renew at different ages, so that they don't all at once.
const RENEW_AFTER_S: std::ops::Range<u64> = 300..720;

pub(crate) struct User {
    pub(super) client: Client,
    session: Session,
    /// A guest has no password.
    password: Option<String>,
    pub(super) renew_at: Instant,
    renewal: Option<JoinHandle<Result<Session, Error>>>,
}

impl User {
    pub(crate) async fn guest(mut client: Client) -> Result<Self, Error> {
        let session = client.call(Method::POST, "/guests", None, NO_BODY).await?;
        Ok(Self::new(client, session, None))
    }

    pub(crate) async fn register(mut client: Client) -> Result<Self, Error> {
        let (name, password) = (name(rand::random()), random_word(20));
        let body = Credentials { name, password: password.clone() };
        let session = client.call(Method::POST, "/accounts", None, Some(&body)).await?;
        Ok(Self::new(client, session, Some(password)))
    }

    fn new(client: Client, session: Session, password: Option<String>) -> Self {
        let mut renew_at = next_renewal();
        // Browsers did not all sign in a moment ago, so even a short run has its share of renewals.
        if client.is_browser {
            renew_at -= (renew_at - Instant::now()).mul_f64(rand::random());
        }
        Self { client, session, password, renew_at, renewal: None }
    }

    pub(crate) fn id(&self) -> &UserId {
        &self.session.user.id
    }

    /// Returns `None` for a guest.
    pub(crate) fn registered_name(&self) -> Option<&str> {
        self.password.as_ref().map(|_| self.session.user.name.as_str())
    }

    pub(crate) async fn call<T: DeserializeOwned>(
        &mut self,
        method: Method,
        path: &str,
        body: Option<&impl Serialize>,
    ) -> Result<T, Error> {
        self.renew(true).await?;
        self.client.call(method, path, Some(&self.session.token), body).await
    }

    pub(crate) async fn delete_account(mut self) -> Result<(), Error> {
        let body = Password { password: self.password.take().unwrap_or_default() };
        self.call(Method::DELETE, "/me", Some(&body)).await
    }

    /// It never waits for a new token: games go on while the account service is away, and so do
    /// their clocks.
    pub(super) async fn current_token(&mut self) -> Result<String, Error> {
        self.renew(false).await?;
        Ok(self.session.token.clone())
    }

    /// Asks for a new token when it is time to, and takes it if it has come.
    async fn renew(&mut self, waits: bool) -> Result<(), Error> {
        if self.renewal.is_none() && Instant::now() >= self.renew_at {
            let mut client = self.client.clone();
            let body = Refresh { refresh_token: Some(self.session.refresh_token.clone()) };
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

/// Only its digits vary, since random letters now and then spell something that a site refuses.
fn name(number: u64) -> String {
    format!("load-{number:020}")
}

#[cfg(test)]
mod tests {
    use std::{net::TcpListener, sync::Arc};

    use damka_runtime::filter;
    use futures::FutureExt;

    use super::*;
    use crate::{metrics::Metrics, plan::Plan};

    #[tokio::test]
    async fn a_player_goes_on_with_the_old_token_while_the_site_gives_no_new_one() {
        let silent = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", silent.local_addr().unwrap()).parse().unwrap();
        let client = Client::new(&Plan::new(vec![url], 1, 1), Arc::new(Metrics::new())).unwrap();
        let user = damka_api::User {
            id: "".into(),
            name: String::new(),
            registered: false,
            bot: false,
            title: None,
        };
        let session = Session {
            token: "old".into(),
            expires_in_s: 0,
            refresh_token: String::new(),
            user,
            recovery_code: None,
        };
        let mut user = User::new(client, session, None);
        user.renew_at = Instant::now();
        assert_eq!(user.current_token().now_or_never().unwrap().unwrap(), "old");
        assert!(user.renewal.is_some());
    }

    #[test]
    fn no_players_name_is_refused_as_offensive() {
        let names = (0..2000u64).map(|n| name(n.wrapping_mul(0x9E37_79B9_7F4A_7C15)));
        let refused: Vec<_> = names
            .filter(|name| filter::is_offensive_name(name) || filter::has_link(name))
            .collect();
        assert_eq!(refused, [""; 0]);
    }
}
