//! The queue through which a socket, or one of its subscriptions, hears of news.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use damka_api::GameId;
use damka_runtime::bus::{News, Topic, send_or_mark_gap};
use tokio::sync::{OnceCell, mpsc};
use tracing::Span;

const CAPACITY: usize = 256;

#[derive(Clone)]
pub(crate) struct Mailbox(mpsc::Sender<Notice>);

impl Mailbox {
    pub(crate) fn new() -> (Self, mpsc::Receiver<Notice>) {
        let (sender, notices) = mpsc::channel(CAPACITY);
        (Self(sender), notices)
    }

    /// It never waits. A reader who has fallen behind finds [`Notice::Gap`] instead.
    pub(super) fn post(&self, notice: Notice) {
        send_or_mark_gap(&self.0, notice, || Notice::Gap);
    }

    /// Hands a socket a frame to send, waiting for room.
    pub(crate) async fn send_frame(&self, text: Utf8Bytes) {
        self.0.send(Notice::Frame(text)).await.ok();
    }
}

/// What a socket finds in its mailbox.
pub(crate) enum Notice {
    News(Arc<Delivery>),
    Behind {
        game_id: GameId,
        head: u32,
    },
    /// The game's last entries have been lost in a failover.
    Ahead {
        game_id: GameId,
    },
    /// One of the user's sign-ins has ended, perhaps this socket's.
    Revocation,
    /// What the user may do has changed.
    Access,
    /// News may have been lost.
    Gap,
    /// A frame from one of the socket's subscriptions.
    Frame(Utf8Bytes),
}

/// News, and its frame once the first socket has made that.
pub(crate) struct Delivery {
    pub(crate) topic: Topic,
    pub(crate) news: Arc<News>,
    pub(crate) frame: OnceCell<Option<Utf8Bytes>>,
    /// It ends when the last socket has sent the frame.
    pub(crate) span: Span,
}
