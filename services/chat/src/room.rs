//! Where messages are kept together.

use damka_proto::chat::v1::place::Place;
use damka_runtime::{Result, bus::Topic, text};
use damka_types::{GameId, UserId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Room {
    /// Spectators have a room of their own, so that they can't prompt the players.
    Table {
        game_id: GameId,
        players: bool,
    },
    /// The two ids are sorted.
    Private([UserId; 2]),
    GuestBook,
}

impl Room {
    pub(crate) fn between(one: &UserId, other: &UserId) -> Self {
        Self::Private([one.min(other), one.max(other)].map(UserId::clone))
    }

    /// Returns the text that stands for the room in the database.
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
                Self::Table { game_id: game_id.into(), players: who == "players" }
            }
            Some((one, other)) => Self::between(&one.into(), &other.into()),
            None => Self::GuestBook,
        }
    }

    pub(crate) fn is_for_spectators(&self) -> bool {
        matches!(self, Self::Table { players: false, .. })
    }

    /// Returns the room as this user names it in a request.
    pub(crate) fn place(self, user_id: &UserId) -> Place {
        match self {
            Self::Table { game_id, .. } => Place::GameId(game_id.into()),
            Self::Private([one, other]) => {
                Place::UserId(if one == *user_id { other } else { one }.into())
            }
            Self::GuestBook => Place::GuestBook(true),
        }
    }

    /// Returns the topics on which the room's messages are announced.
    pub(crate) fn topics(&self) -> Vec<Topic> {
        match self {
            Self::Table { game_id, players } => {
                vec![Topic::chat(game_id, *players)]
            }
            Self::Private(users) => users.iter().map(Topic::user).collect(),
            Self::GuestBook => Vec::new(),
        }
    }

    pub(crate) fn clean_text(&self, message: &str) -> Result<String> {
        match self {
            Self::Table { .. } => text::line("text", message, 1..=500),
            Self::Private(_) | Self::GuestBook => text::paragraphs("text", message, 1..=2000),
        }
    }
}
