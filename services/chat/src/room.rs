//! Where messages are kept together.

use damka_proto::chat::v1::place::Place;
use damka_runtime::{Result, bus::Topic, text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Room {
    /// Spectators have a room of their own, so that they can't prompt the players.
    Table {
        game_id: String,
        players: bool,
    },
    /// Two user ids, in order.
    Private([String; 2]),
    GuestBook,
}

impl Room {
    pub(crate) fn between(one: &str, other: &str) -> Self {
        Self::Private([one.min(other), one.max(other)].map(str::to_owned))
    }

    /// As it is stored.
    pub(crate) fn key(&self) -> String {
        match self {
            Self::Table { game_id, players: true } => format!("players:{game_id}"),
            Self::Table { game_id, players: false } => format!("spectators:{game_id}"),
            Self::Private([one, other]) => format!("{one}:{other}"),
            Self::GuestBook => "guest_book".to_owned(),
        }
    }

    pub(crate) fn of_key(key: &str) -> Self {
        match key.split_once(':') {
            Some((who @ ("players" | "spectators"), game_id)) => {
                Self::Table { game_id: game_id.to_owned(), players: who == "players" }
            }
            Some((one, other)) => Self::between(one, other),
            None => Self::GuestBook,
        }
    }

    pub(crate) fn is_for_spectators(&self) -> bool {
        matches!(self, Self::Table { players: false, .. })
    }

    /// The room as this user names it.
    pub(crate) fn place(self, user_id: &str) -> Place {
        match self {
            Self::Table { game_id, .. } => Place::GameId(game_id),
            Self::Private([one, other]) => Place::UserId(if one == user_id { other } else { one }),
            Self::GuestBook => Place::GuestBook(true),
        }
    }

    /// Where its news goes.
    pub(crate) fn topics(&self) -> Vec<Topic> {
        match self {
            Self::Table { game_id, players } => {
                vec![Topic::chat(&game_id.as_str().into(), *players)]
            }
            Self::Private(users) => {
                users.iter().map(|id| Topic::user(&id.as_str().into())).collect()
            }
            Self::GuestBook => Vec::new(),
        }
    }

    pub(crate) fn tidy(&self, message: &str) -> Result<String> {
        match self {
            Self::Table { .. } => text::line("text", message, 1..=500),
            Self::Private(_) | Self::GuestBook => text::paragraphs("text", message, 1..=2000),
        }
    }
}
