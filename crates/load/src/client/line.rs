//! A user's socket.

use std::time::Duration;

use futures::{SinkExt, StreamExt};
use reqwest::{Method, StatusCode, Upgraded, header};
use serde_json::{Value, json};
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Message,
        handshake::client::generate_key,
        protocol::{Role, WebSocketConfig},
    },
};

use super::{ATTEMPT, Error, Frame, User, refusal};

/// The server's heartbeat comes every 10 s.
const MAX_SILENCE: Duration = Duration::from_secs(25);
/// The default would be most of what a simulated player costs.
const READ_BUFFER: usize = 2048;

pub(crate) struct Line {
    wire: WebSocketStream<Upgraded>,
    last_id: u64,
    heard: Instant,
    /// When the token that the server has from this line is to be replaced.
    renew_at: Instant,
}

impl Line {
    /// Returns once the server has taken the user's token.
    pub(crate) async fn open(user: &mut User) -> Result<Self, Error> {
        let start = Instant::now();
        loop {
            let token = user.token_at_hand().await?;
            let opened = timeout(ATTEMPT, Self::connect(user, &token)).await;
            match opened.unwrap_or_else(|late| Err(Error::unreachable(late))) {
                Ok(line) => return Ok(line),
                Err(error) => user.client.back_off(error, start).await?,
            }
        }
    }

    async fn connect(user: &User, token: &str) -> Result<Self, Error> {
        let request = user
            .client
            .request(Method::GET, "/ws")
            .header(header::CONNECTION, "Upgrade")
            .header(header::UPGRADE, "websocket")
            .header(header::SEC_WEBSOCKET_VERSION, "13")
            .header(header::SEC_WEBSOCKET_KEY, generate_key());
        let response = request.send().await.map_err(Error::unreachable)?;
        if response.status() != StatusCode::SWITCHING_PROTOCOLS {
            return Err(refusal(response).await);
        }
        let upgraded = response.upgrade().await.map_err(Error::unreachable)?;
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER).write_buffer_size(0);
        let wire = WebSocketStream::from_raw_socket(upgraded, Role::Client, Some(config)).await;
        let mut line = Self { wire, last_id: 0, heard: Instant::now(), renew_at: user.renew_at };
        line.send(json!({"type": "auth", "token": token})).await?;
        loop {
            match line.next(None).await? {
                Some(Frame::Ok { .. }) => return Ok(line),
                Some(Frame::Error { problem, .. }) => return Err(Error::Refused(problem)),
                _ => {}
            }
        }
    }

    /// Sends a new token when there is one.
    pub(crate) async fn stay_signed_in(&mut self, user: &mut User) -> Result<(), Error> {
        if self.heard >= self.renew_at {
            let token = user.token_at_hand().await?;
            if self.renew_at != user.renew_at {
                self.renew_at = user.renew_at;
                self.send(json!({"type": "auth", "token": token})).await?;
            }
        }
        Ok(())
    }

    /// Returns the id that the answer will have.
    pub(crate) async fn send(&mut self, mut frame: Value) -> Result<u64, Error> {
        self.last_id += 1;
        frame["id"] = self.last_id.into();
        self.wire.send(Message::text(frame.to_string())).await.map_err(Error::unreachable)?;
        Ok(self.last_id)
    }

    /// The next frame, or None when `wake` comes first. It is safe to cancel.
    pub(crate) async fn next(&mut self, wake: Option<Instant>) -> Result<Option<Frame>, Error> {
        loop {
            let dead = self.heard + MAX_SILENCE;
            let until = wake.filter(|&wake| wake < dead);
            let message = match timeout_at(until.unwrap_or(dead), self.wire.next()).await {
                Ok(message) => message.transpose().map_err(Error::unreachable)?,
                Err(_) if until.is_some() => return Ok(None),
                Err(_) => return Err(Error::Unreachable("the socket fell silent".to_owned())),
            };
            self.heard = Instant::now();
            match message {
                Some(Message::Text(text)) => {
                    let unreadable =
                        |error: serde_json::Error| Error::Unreadable(error.to_string());
                    return serde_json::from_str(&text).map(Some).map_err(unreadable);
                }
                Some(Message::Close(_)) | None => {
                    return Err(Error::Unreachable("the socket closed".to_owned()));
                }
                Some(_) => {}
            }
        }
    }
}
