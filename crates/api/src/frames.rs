//! The WebSocket's frames, by direction.

use std::{collections::BTreeMap, num::NonZeroU32};

use damka_game::{Clock, Move, Situation};
use damka_types::{ChallengeId, GameId, MessageId, VariantId};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::IntoStaticStr;
use utoipa::ToSchema;

use crate::{
    challenge::Challenge,
    chat::ChatMessage,
    game::{Game, Hint},
    list::List,
    problem::Problem,
    topic::TopicParts,
};

/// A frame from the client. Any may also carry an `id`, which comes back in `ok` or `error`,
/// and a `key`: a frame that is sent again with the same key acts only once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ClientFrame {
    /// First, and again before the token expires.
    Auth {
        token: String,
    },
    Ping,
    /// Without `after_seq` a snapshot follows; with it, exactly the frames that were missed.
    Watch {
        game: GameId,
        after_seq: Option<u32>,
    },
    Unwatch {
        game: GameId,
    },
    Move {
        game: GameId,
        revision: u32,
        path: Vec<String>,
        think_ms: Option<u32>,
    },
    Resign {
        game: GameId,
    },
    Leave {
        game: GameId,
    },
    /// Offers a draw, or accepts the standing offer.
    Draw {
        game: GameId,
    },
    DeclineDraw {
        game: GameId,
    },
    Claim {
        game: GameId,
    },
    /// Asks to take your last move back, or agrees to the opponent's request.
    Takeback {
        game: GameId,
    },
    DeclineTakeback {
        game: GameId,
    },
    /// Gives the opponent 15 seconds.
    GiveTime {
        game: GameId,
    },
    Undo {
        game: GameId,
        revision: Option<u32>,
        #[schema(value_type = Option<u32>, minimum = 1)]
        count: Option<NonZeroU32>,
    },
    Redo {
        game: GameId,
        revision: Option<u32>,
        #[schema(value_type = Option<u32>, minimum = 1)]
        count: Option<NonZeroU32>,
    },
    Level {
        game: GameId,
        level: u32,
    },
    Hint {
        game: GameId,
    },
    Rematch {
        game: GameId,
    },
    Chat {
        game: GameId,
        text: String,
    },
    /// A private message to the player of this name.
    Message {
        to: String,
        text: String,
    },
    /// A `snapshot` of the topic follows, then its changes, and a new `snapshot` after any gap.
    Subscribe {
        /// `me`, `lobby`, `pools`, `online`, `games`, `featured`, `friends`, `table:` and a game's id, or `challenge:` and a challenge's.
        topic: String,
    },
    Unsubscribe {
        topic: String,
    },
    /// A `lobby` frame follows, and then a `challenge` frame for each change.
    WatchLobby,
    UnwatchLobby,
    /// Enters quick pairing, for as long as this socket is open.
    Pair {
        variant: VariantId,
        clock: Option<Clock>,
        rated: Option<bool>,
    },
    Accept {
        challenge: ChallengeId,
    },
    /// Withdraws a challenge or a ticket, or declines an invitation or a rematch.
    Cancel {
        challenge: ChallengeId,
    },
}

/// A frame from the server. A client should pass over types that it does not know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerFrame {
    /// The client's frame was carried out. For a change to a game, that means stored.
    Ok {
        id: Value,
        /// For `pair`, `accept`, `cancel` and `rematch`.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        challenge: Option<Box<Challenge>>,
    },
    /// A frame was refused. `id` is null if that frame had none.
    Error {
        id: Value,
        #[serde(flatten)]
        problem: Problem,
    },
    /// A whole snapshot: the answer to `watch`, and the news of any change but a move.
    Game { game: Box<Game> },
    /// A move in a watched game, your own too.
    Moved {
        game: GameId,
        seq: u32,
        r#move: Move,
        #[serde(flatten)]
        situation: Situation,
    },
    Hint {
        game: GameId,
        #[serde(flatten)]
        hint: Hint,
    },
    /// Something said at a watched table. Its `id` is the message's, and answers no frame.
    Chat {
        topic: String,
        #[serde(flatten)]
        message: Box<ChatMessage>,
    },
    /// A private message to you, or from you.
    Message {
        topic: String,
        #[serde(flatten)]
        message: Box<ChatMessage>,
    },
    /// A message at a watched table or in one of your conversations is gone.
    MessageDeleted { topic: String, message: MessageId },
    /// A challenge that concerns you, or the watched lobby, was made or has changed.
    Challenge { topic: String, challenge: Box<Challenge> },
    /// All of a topic. It answers `subscribe`, and comes again whenever a change may have been lost.
    Snapshot {
        topic: String,
        #[serde(flatten)]
        parts: Box<TopicParts>,
    },
    /// The parts of a topic that have changed, each of them whole.
    Changed {
        topic: String,
        #[serde(flatten)]
        parts: Box<TopicParts>,
    },
    /// The answer to `watch_lobby`: the first page of `GET /challenges`.
    Lobby(List<Challenge>),
    /// Every ten seconds, with the last seq that was sent for each watched game.
    Heartbeat {
        games: BTreeMap<GameId, u32>,
        /// Present in one that is sent at once because `GET /me/access` may have a new answer.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        access_changed: Option<bool>,
        /// The `revision` of `GET /site`, unless that is zero.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        site_revision: Option<u32>,
    },
}

impl ClientFrame {
    /// The frame's `type`.
    pub fn kind(&self) -> &'static str {
        self.into()
    }
}
