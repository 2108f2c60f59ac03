//! The frames, by direction.

use std::{collections::BTreeMap, num::NonZeroU32};

use axum::extract::ws::Utf8Bytes;
use damka_proto::game::v1::{Update, update::Change};
use damka_runtime::bus::News;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::{
    json::{Challenge, ChatMessage, Clock, Game, List, Move, Situation},
    names::Names,
    problem::Problem,
    routes::commands::Hint,
};

/// A frame from the client. Any may also carry an `id`, which comes back in `ok` or `error`,
/// and a `key`: a frame that is sent again with the same key acts only once.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum ClientFrame {
    /// First, and again before the token expires.
    Auth {
        token: String,
    },
    Ping,
    /// Without `after_seq` a snapshot follows; with it, exactly the frames that were missed.
    Watch {
        game: String,
        after_seq: Option<u32>,
    },
    Unwatch {
        game: String,
    },
    Move {
        game: String,
        revision: u32,
        path: Vec<String>,
        think_ms: Option<u32>,
    },
    Resign {
        game: String,
    },
    Leave {
        game: String,
    },
    /// Offers a draw, or accepts the standing offer.
    Draw {
        game: String,
    },
    DeclineDraw {
        game: String,
    },
    Claim {
        game: String,
    },
    Undo {
        game: String,
        revision: Option<u32>,
        #[schema(value_type = Option<u32>, minimum = 1)]
        count: Option<NonZeroU32>,
    },
    Redo {
        game: String,
        revision: Option<u32>,
        #[schema(value_type = Option<u32>, minimum = 1)]
        count: Option<NonZeroU32>,
    },
    Level {
        game: String,
        level: u32,
    },
    Hint {
        game: String,
    },
    Rematch {
        game: String,
    },
    Chat {
        game: String,
        text: String,
    },
    /// A private message to the player of this name.
    Message {
        to: String,
        text: String,
    },
    /// A `lobby` frame follows, and then a `challenge` frame for each change.
    WatchLobby,
    UnwatchLobby,
    /// Enters quick pairing, for as long as this socket is open.
    Pair {
        variant: String,
        clock: Option<Clock>,
        rated: Option<bool>,
    },
    Accept {
        challenge: String,
    },
    /// Withdraws a challenge or a ticket, or declines an invitation or a rematch.
    Cancel {
        challenge: String,
    },
}

impl ClientFrame {
    /// Its `type`.
    pub(super) fn kind(&self) -> &'static str {
        match self {
            Self::Auth { .. } => "auth",
            Self::Ping => "ping",
            Self::Watch { .. } => "watch",
            Self::Unwatch { .. } => "unwatch",
            Self::Move { .. } => "move",
            Self::Resign { .. } => "resign",
            Self::Leave { .. } => "leave",
            Self::Draw { .. } => "draw",
            Self::DeclineDraw { .. } => "decline_draw",
            Self::Claim { .. } => "claim",
            Self::Undo { .. } => "undo",
            Self::Redo { .. } => "redo",
            Self::Level { .. } => "level",
            Self::Hint { .. } => "hint",
            Self::Rematch { .. } => "rematch",
            Self::Chat { .. } => "chat",
            Self::Message { .. } => "message",
            Self::WatchLobby => "watch_lobby",
            Self::UnwatchLobby => "unwatch_lobby",
            Self::Pair { .. } => "pair",
            Self::Accept { .. } => "accept",
            Self::Cancel { .. } => "cancel",
        }
    }
}

/// A frame from the server. A client should pass over types that it does not know.
#[derive(Debug, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum ServerFrame {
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
        game: String,
        seq: u32,
        r#move: Move,
        #[serde(flatten)]
        situation: Situation,
    },
    Hint {
        game: String,
        #[serde(flatten)]
        hint: Hint,
    },
    /// Something said at a watched table. Its `id` is the message's, and answers no frame.
    Chat(ChatMessage),
    /// A private message to you, or from you.
    Message(ChatMessage),
    /// A message at a watched table or in one of your conversations is gone.
    MessageDeleted { message: String },
    /// A challenge that concerns you, or the watched lobby, was made or has changed.
    Challenge { challenge: Box<Challenge> },
    /// The answer to `watch_lobby`: the first page of `GET /challenges`.
    Lobby(List<Challenge>),
    /// Every ten seconds, with the last seq that was sent for each watched game.
    Heartbeat {
        games: BTreeMap<String, u32>,
        /// Present in one that is sent at once because `GET /me/access` may have a new answer.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        access_changed: Option<bool>,
    },
}

impl ServerFrame {
    /// None for news that is not for clients.
    pub(super) async fn of_news(names: &Names, news: News) -> Option<Self> {
        Some(match news {
            News::Game(Update { game_id, seq, change, .. }) => match change? {
                Change::Game(game) => {
                    Self::Game { game: Box::pin(Game::one(names, game)).await.into() }
                }
                Change::Moved(moved) => Self::Moved {
                    game: game_id,
                    seq,
                    r#move: moved.r#move?.into(),
                    situation: moved.situation?.into(),
                },
            },
            News::Message(message) => {
                match Box::pin(ChatMessage::one(names, Some(message))).await {
                    message if message.game.is_some() => Self::Chat(message),
                    message => Self::Message(message),
                }
            }
            News::DeletedMessageId(message) => Self::MessageDeleted { message },
            News::Challenge(challenge) => Self::Challenge {
                challenge: Box::pin(Challenge::one(names, Some(challenge))).await.into(),
            },
            News::User(_) | News::Feed(_) => return None,
        })
    }

    pub(super) fn text(&self) -> Utf8Bytes {
        serde_json::to_string(self).expect("a frame has only string keys").into()
    }
}
