//! The bot's calls to its site, and its socket there.

use std::collections::HashSet;

use damka_api::{ClientFrame, GameId, List, NewMove, ServerFrame};
use damka_client::{ATTEMPT_TIMEOUT, Error, MAX_SILENCE, Wire, attempt};
use futures::{SinkExt, StreamExt};
use reqwest::{Method, RequestBuilder};
use serde::de::{DeserializeOwned, IgnoredAny};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;
use url::Url;

#[derive(Clone)]
pub(super) struct Site {
    http: reqwest::Client,
    url: Url,
    token: String,
}

pub(super) struct Socket {
    wire: Wire,
    watched: HashSet<GameId>,
}

impl Site {
    pub(super) fn new(url: Url, token: String) -> Result<Self, Error> {
        let token = token.trim().to_owned();
        if !token.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(Error::Unusable("the token has a character that no token has"));
        }
        let http = damka_client::builder("damka-bot", std::slice::from_ref(&url)).build();
        Ok(Self { http: http.map_err(Error::unreachable)?, url, token })
    }

    pub(super) async fn call<T: DeserializeOwned>(
        &self,
        method: Method,
        path: &str,
    ) -> Result<T, Error> {
        attempt(self.request(method, path)).await
    }

    /// Every page of a list.
    pub(super) async fn list<T: DeserializeOwned>(&self, path: &str) -> Result<Vec<T>, Error> {
        let (mut items, mut cursor) = (Vec::new(), Some(String::new()));
        while let Some(from) = cursor {
            let from: String = url::form_urlencoded::byte_serialize(from.as_bytes()).collect();
            let page: List<T> =
                self.call(Method::GET, &format!("{path}?limit=100&cursor={from}")).await?;
            items.extend(page.items);
            cursor = page.next;
        }
        Ok(items)
    }

    pub(super) async fn play(&self, game_id: &GameId, played: &NewMove) -> Result<(), Error> {
        attempt::<IgnoredAny>(
            self.request(Method::POST, &format!("/games/{game_id}/moves")).json(played),
        )
        .await
        .map(drop)
    }

    /// A socket that follows all that is the bot's own.
    pub(super) async fn connect(&self) -> Result<Socket, Error> {
        let upgrade = damka_client::upgrade(self.request(Method::GET, "/ws"), Default::default());
        let wire = timeout(ATTEMPT_TIMEOUT, upgrade).await.map_err(Error::unreachable)??;
        let mut socket = Socket { wire, watched: HashSet::new() };
        socket.send(&ClientFrame::Auth { token: self.token.clone() }).await?;
        socket.send(&ClientFrame::Subscribe { topic: "me".to_owned() }).await?;
        Ok(socket)
    }

    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.http.request(method, damka_client::route(&self.url, path)).bearer_auth(&self.token)
    }
}

impl Socket {
    /// A frame of a type that only a newer site knows is passed over. After any refusal the socket
    /// lacks something that it asked for, so it is given up.
    pub(super) async fn next(&mut self) -> Result<ServerFrame, Error> {
        loop {
            let message =
                timeout(MAX_SILENCE, self.wire.next()).await.map_err(Error::unreachable)?;
            match message.transpose().map_err(Error::unreachable)? {
                Some(Message::Text(text)) => match serde_json::from_str(&text) {
                    Ok(ServerFrame::Error { problem, .. }) => return Err(Error::Refused(problem)),
                    Ok(frame) => return Ok(frame),
                    Err(_) => {}
                },
                Some(Message::Close(_)) | None => {
                    return Err(Error::Unreachable("the socket closed".to_owned()));
                }
                Some(_) => {}
            }
        }
    }

    pub(super) async fn watch_only(&mut self, games: HashSet<GameId>) -> Result<(), Error> {
        let before = std::mem::replace(&mut self.watched, games.clone());
        for game in before.difference(&games).cloned() {
            self.send(&ClientFrame::Unwatch { game }).await?;
        }
        for game in games.difference(&before).cloned() {
            self.send(&ClientFrame::Watch { game, after_seq: None }).await?;
        }
        Ok(())
    }

    async fn send(&mut self, frame: &ClientFrame) -> Result<(), Error> {
        self.wire
            .send(Message::text(serde_json::to_string(frame)?))
            .await
            .map_err(Error::unreachable)
    }
}
