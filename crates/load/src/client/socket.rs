//! A user's socket.

use std::time::Duration;

use damka_api::{ClientFrame, ServerFrame};
use futures::{SinkExt, StreamExt};
use reqwest::{Method, StatusCode, Upgraded, header};
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Message,
        handshake::client::generate_key,
        protocol::{Role, WebSocketConfig},
    },
};

use super::{ATTEMPT_TIMEOUT, Error, User, refusal};

/// The server's heartbeat comes every 10 s.
const MAX_SILENCE: Duration = Duration::from_secs(25);
/// The default buffer would be most of a simulated player's memory.
const READ_BUFFER: usize = 2048;

pub(crate) struct Socket {
    wire: WebSocketStream<Upgraded>,
    last_id: u64,
    heard: Instant,
    /// When the token that the server has from this socket is to be replaced.
    renew_at: Instant,
}

#[derive(Serialize)]
struct Numbered<'a> {
    id: u64,
    #[serde(flatten)]
    frame: &'a ClientFrame,
}

impl Socket {
    /// Returns once the server has taken the user's token.
    pub(crate) async fn open(user: &mut User) -> Result<Self, Error> {
        let start = Instant::now();
        loop {
            let token = user.current_token().await?;
            let opened = timeout(ATTEMPT_TIMEOUT, Self::connect(user, &token)).await;
            match opened.unwrap_or_else(|late| Err(Error::unreachable(late))) {
                Ok(socket) => return Ok(socket),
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
        let mut socket = Self { wire, last_id: 0, heard: Instant::now(), renew_at: user.renew_at };
        socket.send(&ClientFrame::Auth { token: token.to_owned() }).await?;
        loop {
            match socket.next(None).await? {
                Some(ServerFrame::Ok { .. }) => return Ok(socket),
                Some(ServerFrame::Error { problem, .. }) => return Err(Error::Refused(problem)),
                _ => {}
            }
        }
    }

    /// Sends a new token when there is one.
    pub(crate) async fn stay_signed_in(&mut self, user: &mut User) -> Result<(), Error> {
        if self.heard >= self.renew_at {
            let token = user.current_token().await?;
            if self.renew_at != user.renew_at {
                self.renew_at = user.renew_at;
                self.send(&ClientFrame::Auth { token }).await?;
            }
        }
        Ok(())
    }

    /// Returns the id that the answer will have.
    pub(crate) async fn send(&mut self, frame: &ClientFrame) -> Result<u64, Error> {
        self.last_id += 1;
        let text =
            serde_json::to_string(&Numbered { id: self.last_id, frame }).expect("a frame is JSON");
        self.wire.send(Message::text(text)).await.map_err(Error::unreachable)?;
        Ok(self.last_id)
    }

    /// The next frame, or None when `wake` comes first. It is safe to cancel.
    pub(crate) async fn next(
        &mut self,
        wake: Option<Instant>,
    ) -> Result<Option<ServerFrame>, Error> {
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
                Some(Message::Text(text)) => match serde_json::from_str(&text) {
                    Ok(frame) => return Ok(Some(frame)),
                    Err(_) if can_be_skipped(&text) => {}
                    Err(error) => return Err(Error::Unreadable(error.to_string())),
                },
                Some(Message::Close(_)) | None => {
                    return Err(Error::Unreachable("the socket closed".to_owned()));
                }
                Some(_) => {}
            }
        }
    }
}

/// Players need only a few types of frame, and a newer site may send types that are unknown here.
fn can_be_skipped(frame: &str) -> bool {
    #[derive(Deserialize)]
    struct Tag<'a> {
        r#type: &'a str,
    }
    let needed = ["ok", "error", "game", "moved", "challenge"];
    serde_json::from_str::<Tag<'_>>(frame).is_ok_and(|tag| !needed.contains(&tag.r#type))
}
