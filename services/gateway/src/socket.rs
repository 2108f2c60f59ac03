//! The WebSocket: one for all of a client's live traffic.

mod background;
mod pending;
mod render;
mod requests;
mod subscription;
mod topic_parts;
mod watching;
pub(crate) mod wire;

use std::{collections::HashMap, sync::Arc, task::Poll, time::Duration};

use damka_api::{ChallengeId, GameId, Refusal, ServerFrame, Topic};
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};
use tokio_tungstenite::tungstenite::{
    self, Message, Utf8Bytes,
    protocol::{CloseFrame, frame::coding::CloseCode},
};

use self::{background::Background, subscription::Subscription, watching::Watch, wire::Wire};
use crate::{
    access::{connections::Connection, identity::Identity},
    gateway::Gateway,
    hub::{Membership, mailbox::Mailbox},
    metrics::OpenSocket,
    operations::challenges,
    presence::OpenSocketOfUser,
};

const HEARTBEAT: Duration = Duration::from_secs(10);
const MAX_SILENCE: Duration = Duration::from_secs(45);
/// A client that takes longer than this to take a frame has stopped reading.
const SEND_TIMEOUT: Duration = Duration::from_secs(10);
const NOTICES_TO_A_WRITE: usize = 16;
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// A slower pong says that the client was not reading, and nothing about the network.
const MAX_ROUND_TRIP: Duration = Duration::from_secs(1);
const ROUND_TRIP_AGE: Duration = Duration::from_secs(60);
const UNAUTHENTICATED: CloseCode = CloseCode::Library(4401);
const SILENT: CloseCode = CloseCode::Library(4408);

/// Why a socket ends. Without a frame, the client has gone.
struct End(Option<CloseFrame>);

impl End {
    fn with(code: CloseCode, reason: &'static str) -> Self {
        Self(Some(CloseFrame { code, reason: Utf8Bytes::from_static(reason) }))
    }
}

struct Socket {
    gateway: Arc<Gateway>,
    wire: Wire,
    mailbox: Mailbox,
    user: Option<SignedIn>,
    background: Background,
    heard: Instant,
    pinged: Instant,
    round_trip: Duration,
}

/// What a socket holds for its user.
struct SignedIn {
    identity: Identity,
    /// By game. A map has room for four from the start, and most sockets watch one.
    watches: HashMap<GameId, Box<Watch>>,
    subscriptions: HashMap<Topic, Subscription>,
    /// A ticket that was made on this socket, and ends with it.
    ticket_id: Option<ChallengeId>,
    _own_news: Membership,
    _presence: OpenSocketOfUser,
}

/// Serves a socket until it ends. An `async fn` would keep room for its arguments all that time.
pub(crate) fn run(
    gateway: Arc<Gateway>,
    wire: Wire,
    counted: Arc<Connection>,
) -> impl Future<Output = ()> {
    let now = Instant::now();
    let mut socket = Socket {
        gateway,
        wire,
        mailbox: Mailbox::default(),
        user: None,
        background: Background::default(),
        heard: now,
        pinged: now,
        round_trip: Duration::ZERO,
    };
    async move {
        let _counted = (counted, OpenSocket::count());
        let Err(end) = socket.serve().await;
        Box::pin(socket.close(end)).await;
    }
}

impl Socket {
    async fn serve(&mut self) -> Result<std::convert::Infallible, End> {
        let mut heartbeats = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        heartbeats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut stopping = std::pin::pin!(self.gateway.context.tasks.stopping());
        // The handlers are boxed, or every idle socket would hold room for the largest.
        loop {
            tokio::select! {
                message = self.wire.receive() => Box::pin(self.receive(message)).await?,
                notice = self.mailbox.next() => Box::pin(self.notice(notice)).await?,
                (pending, done) = self.background.next() => Box::pin(self.conclude(pending, done)).await?,
                _ = heartbeats.tick() => Box::pin(self.heartbeat()).await?,
                () = &mut stopping => return Err(End::with(CloseCode::Restart, "restarting; come back")),
            }
            // What is ready together shares a write.
            for _ in 0..NOTICES_TO_A_WRITE {
                let Some(notice) = self.mailbox.take() else { break };
                Box::pin(self.notice(notice)).await?;
            }
            within_time(self.wire.flush()).await?;
        }
    }

    async fn close(&mut self, End(frame): End) {
        if frame.is_some() {
            self.transmit(Message::Close(frame)).await.ok();
        }
        timeout(CLOSE_TIMEOUT, self.wire.flush()).await.ok();
        while !self.background.is_empty() {
            let (pending, done) = self.background.next().await;
            self.conclude(pending, done).await.ok();
        }
        if let Some(SignedIn { identity, ticket_id: Some(ticket_id), .. }) = &self.user {
            challenges::cancel(&self.gateway, &identity.caller, ticket_id.clone()).await.ok();
        }
    }

    async fn receive(
        &mut self,
        message: Option<Result<Message, tungstenite::Error>>,
    ) -> Result<(), End> {
        self.heard = Instant::now();
        match message {
            Some(Ok(Message::Text(text))) => self.answer(&text).await?,
            Some(Ok(Message::Pong(_))) if self.pinged.elapsed() <= MAX_ROUND_TRIP => {
                self.round_trip = self.pinged.elapsed();
            }
            Some(Ok(Message::Ping(_) | Message::Pong(_) | Message::Frame(_))) => {}
            Some(Ok(Message::Binary(_))) => {
                return Err(End::with(CloseCode::Unsupported, "frames are JSON text"));
            }
            Some(Err(_)) => {
                return Err(End::with(CloseCode::Policy, "a frame was broken or over 16 KiB"));
            }
            Some(Ok(Message::Close(_))) | None => return Err(End(None)),
        }
        Ok(())
    }

    async fn check_token(&mut self) -> Result<(), End> {
        let Some(user) = &self.user else { return Ok(()) };
        let valid = self.gateway.access.check(&user.identity).await;
        valid.map_err(|refusal| match refusal == Refusal::TokenExpired.into() {
            true => End::with(UNAUTHENTICATED, "the token has expired"),
            false => End::with(UNAUTHENTICATED, "this sign-in has ended"),
        })
    }

    async fn heartbeat(&mut self) -> Result<(), End> {
        self.check_token().await?;
        if self.user.is_none() {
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
        let watches = self.user.iter().flat_map(|user| &user.watches);
        let games = watches.map(|(id, watch)| (id.clone(), watch.seq())).collect();
        let access_changed = access_changed.then_some(true);
        let site_revision = Some(self.gateway.access.site().revision).filter(|it| *it > 0);
        self.send(ServerFrame::Heartbeat { games, access_changed, site_revision }).await
    }

    async fn ping(&mut self) -> Result<(), End> {
        self.pinged = Instant::now();
        self.transmit(Message::Ping(Default::default())).await
    }

    async fn send(&mut self, frame: ServerFrame) -> Result<(), End> {
        self.transmit(Message::Text(render::text(&frame))).await
    }

    /// It goes out when the loop has dealt with the event in hand.
    async fn transmit(&mut self, message: Message) -> Result<(), End> {
        within_time(self.wire.feed(message)).await
    }
}

async fn within_time(
    write: impl Future<Output = Result<(), tungstenite::Error>>,
) -> Result<(), End> {
    // Nearly every write is done at once, and needs no timer.
    let mut write = std::pin::pin!(write);
    let written = match futures::poll!(&mut write) {
        Poll::Ready(written) => Some(written),
        Poll::Pending => Box::pin(timeout(SEND_TIMEOUT, write)).await.ok(),
    };
    written.and_then(Result::ok).ok_or(End(None))
}
