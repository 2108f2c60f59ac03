//! The WebSocket: one for all of a client's live traffic.

mod errands;
mod frames;
mod requests;
mod watching;

use std::{collections::HashMap, sync::Arc, time::Duration};

use axum::{
    Extension,
    extract::{
        State,
        ws::{
            CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code,
            rejection::WebSocketUpgradeRejection,
        },
    },
    http::StatusCode,
    response::Response,
};
use futures::SinkExt;
use tokio::{
    sync::mpsc,
    time::{Instant, MissedTickBehavior, interval_at, timeout},
};

pub(crate) use self::frames::{ClientFrame, ServerFrame};
use self::{errands::Errands, watching::Watch};
use crate::{
    attendance::Visit,
    auth::{self, Identity},
    connections::{Connection, MAX_SOCKETS_PER_ADDRESS},
    gateway::{Gateway, Shared},
    hub::{Notice, Subscription},
    limits::MAX_BODY_BYTES,
    meters::OpenSocket,
    problem::{Answer, Problem},
    routes::challenges,
};

const HEARTBEAT: Duration = Duration::from_secs(10);
const MAX_SILENCE: Duration = Duration::from_secs(45);
/// A client that takes longer than this to take a frame has stopped reading.
const SEND_TIMEOUT: Duration = Duration::from_secs(10);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
const MAILBOX: usize = 256;
/// Frames are small, and this buffer is most of what an idle socket costs.
const READ_BUFFER: usize = 1024;
/// Frames that are ready together share a write, up to this size.
const WRITE_BUFFER: usize = 2048;
/// A slower pong says that the client was not reading, and nothing about the network.
const MAX_ROUND_TRIP: Duration = Duration::from_secs(1);
const ROUND_TRIP_AGE: Duration = Duration::from_secs(60);
const UNAUTHENTICATED: u16 = 4401;
const SILENT: u16 = 4408;

/// Open the WebSocket.
///
/// The client sends `ClientFrame`s, `auth` first, and the server sends `ServerFrame`s.
#[utoipa::path(get, path = "/ws", tag = "meta", responses((status = SWITCHING_PROTOCOLS, description = "The socket")))]
pub(crate) async fn open_socket(
    State(gateway): Shared,
    Extension(connection): Extension<Arc<Connection>>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Answer<Response> {
    // The origin is not checked: a socket takes no cookie and does nothing without a token, and
    // behind a proxy that replaces `Host` our own page can't be told from another site's.
    let upgrade = upgrade
        .map_err(|refusal| Problem::new(refusal.status(), "not_a_socket", refusal.body_text()))?;
    if !connection.become_socket() {
        let detail = format!("Your address has {MAX_SOCKETS_PER_ADDRESS} sockets open already.");
        return Err(Problem::new(StatusCode::TOO_MANY_REQUESTS, "too_many_sockets", detail));
    }
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(WRITE_BUFFER)
        .max_frame_size(MAX_BODY_BYTES)
        .max_message_size(MAX_BODY_BYTES);
    Ok(upgrade.on_upgrade(async move |wire| {
        gateway.context.tasks.clone().finish(Socket::run(gateway, wire, connection))
    }))
}

/// Why a socket ends. Without a frame, the client has gone.
struct End(Option<CloseFrame>);

impl End {
    fn with(code: u16, reason: &'static str) -> Self {
        Self(Some(CloseFrame { code, reason: Utf8Bytes::from_static(reason) }))
    }
}

struct Socket {
    gateway: Arc<Gateway>,
    wire: WebSocket,
    mailbox: mpsc::Sender<Notice>,
    visitor: Option<Visitor>,
    errands: Errands,
    heard: Instant,
    pinged: Instant,
    round_trip: Duration,
}

/// What a socket holds for its user.
struct Visitor {
    identity: Identity,
    /// By game.
    watches: HashMap<String, Watch>,
    lobby: Option<Subscription>,
    /// News of challenges, while the lobby's snapshot that it follows is on its way.
    held: Option<Vec<Notice>>,
    /// A ticket that was made on this socket, and ends with it.
    ticket_id: Option<String>,
    _own_news: Subscription,
    _visit: Visit,
}

impl Socket {
    async fn run(gateway: Arc<Gateway>, wire: WebSocket, _counted: Arc<Connection>) {
        let _open = OpenSocket::count();
        let (mailbox, notices) = mpsc::channel(MAILBOX);
        let now = Instant::now();
        let mut socket = Self {
            gateway,
            wire,
            mailbox,
            visitor: None,
            errands: Errands::default(),
            heard: now,
            pinged: now,
            round_trip: Duration::ZERO,
        };
        let Err(End(frame)) = socket.serve(notices).await;
        if frame.is_some() {
            socket.transmit(Message::Close(frame)).await.ok();
        }
        timeout(CLOSE_TIMEOUT, socket.wire.flush()).await.ok();
        while !socket.errands.is_empty() {
            let (asked, done) = socket.errands.next().await;
            Box::pin(socket.conclude(asked, done)).await.ok();
        }
        if let Some(Visitor { identity, ticket_id: Some(ticket_id), .. }) = socket.visitor {
            Box::pin(challenges::cancel(&socket.gateway, &identity.caller, ticket_id)).await.ok();
        }
    }

    async fn serve(
        &mut self,
        mut notices: mpsc::Receiver<Notice>,
    ) -> Result<std::convert::Infallible, End> {
        let mut heartbeats = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        heartbeats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut stopping = std::pin::pin!(self.gateway.context.tasks.stopping());
        // The handlers are boxed, or every idle socket would hold room for the largest.
        loop {
            tokio::select! {
                message = self.wire.recv() => Box::pin(self.receive(message)).await?,
                Some(notice) = notices.recv() => Box::pin(self.notice(notice)).await?,
                (asked, done) = self.errands.next() => Box::pin(self.conclude(asked, done)).await?,
                _ = heartbeats.tick() => Box::pin(self.heartbeat()).await?,
                () = &mut stopping => return Err(End::with(close_code::RESTART, "restarting; come back")),
            }
            // The news of a move is usually here by the time of its `ok`.
            if let Ok(notice) = notices.try_recv() {
                Box::pin(self.notice(notice)).await?;
            }
            within_time(self.wire.flush()).await?;
        }
    }

    async fn receive(&mut self, message: Option<Result<Message, axum::Error>>) -> Result<(), End> {
        self.heard = Instant::now();
        match message {
            Some(Ok(Message::Text(text))) => self.answer(&text).await?,
            Some(Ok(Message::Pong(_))) if self.pinged.elapsed() <= MAX_ROUND_TRIP => {
                self.round_trip = self.pinged.elapsed();
            }
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
            Some(Ok(Message::Binary(_))) => {
                return Err(End::with(close_code::UNSUPPORTED, "frames are JSON text"));
            }
            Some(Err(_)) => {
                return Err(End::with(close_code::POLICY, "a frame was broken or over 16 KiB"));
            }
            Some(Ok(Message::Close(_))) | None => return Err(End(None)),
        }
        Ok(())
    }

    async fn check_token(&mut self) -> Result<(), End> {
        let Some(visitor) = &self.visitor else { return Ok(()) };
        let valid = self.gateway.accesses.check(&visitor.identity).await;
        valid.map_err(|refusal| match refusal == auth::expired() {
            true => End::with(UNAUTHENTICATED, "the token has expired"),
            false => End::with(UNAUTHENTICATED, "this sign-in has ended"),
        })
    }

    async fn heartbeat(&mut self) -> Result<(), End> {
        self.check_token().await?;
        if self.visitor.is_none() {
            return Err(End::with(UNAUTHENTICATED, "no auth frame came"));
        }
        if self.heard.elapsed() > MAX_SILENCE {
            return Err(End::with(SILENT, "no answer to pings"));
        }
        self.send_heartbeat(false).await?;
        // A client that has just spoken is alive, and its pong would cost as much as a move.
        if self.heard.elapsed() < HEARTBEAT && self.pinged.elapsed() < ROUND_TRIP_AGE {
            return Ok(());
        }
        self.ping().await
    }

    async fn send_heartbeat(&mut self, access_changed: bool) -> Result<(), End> {
        let watches = self.visitor.iter().flat_map(|visitor| &visitor.watches);
        let games = watches.map(|(id, watch)| (id.clone(), watch.seq())).collect();
        let access_changed = access_changed.then_some(true);
        self.send(ServerFrame::Heartbeat { games, access_changed }).await
    }

    async fn ping(&mut self) -> Result<(), End> {
        self.pinged = Instant::now();
        within_time(self.wire.send(Message::Ping(Default::default()))).await
    }

    async fn send(&mut self, frame: ServerFrame) -> Result<(), End> {
        self.transmit(Message::Text(frame.text())).await
    }

    /// It goes out when the loop has dealt with the event in hand.
    async fn transmit(&mut self, message: Message) -> Result<(), End> {
        within_time(self.wire.feed(message)).await
    }
}

async fn within_time(write: impl Future<Output = Result<(), axum::Error>>) -> Result<(), End> {
    timeout(SEND_TIMEOUT, write).await.ok().and_then(Result::ok).ok_or(End(None))
}
