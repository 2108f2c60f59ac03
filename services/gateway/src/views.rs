//! The services' messages as the public API's shapes, with users' names joined to their ids.

mod challenge;
mod game;
mod history;
mod message;

use chrono::{DateTime, Utc};
use damka_api::Standing;
use damka_runtime::{Required, Result, Timestamp};

pub(crate) use self::{
    challenge::{challenge, challenges},
    game::{game, games},
    history::past_game,
    message::{message, messages},
};

pub(crate) fn time(field: Option<prost_types::Timestamp>) -> Result<DateTime<Utc>> {
    Ok(Timestamp::from(field.required()?).utc())
}

pub(crate) fn standing(standing: &damka_proto::rating::v1::Standing) -> Standing {
    Standing { rating: standing.rating, games: standing.games, rank: standing.rank }
}

/// The API's settings have the message's own fields, so one list makes both conversions.
macro_rules! settings {
    ($($name:ident),*) => {
        pub(crate) fn settings(settings: damka_proto::account::v1::Settings) -> damka_api::Settings {
            damka_api::Settings { $($name: settings.$name),* }
        }

        pub(crate) fn settings_changes(changes: damka_api::Settings) -> damka_proto::account::v1::Settings {
            damka_proto::account::v1::Settings { $($name: changes.$name),* }
        }
    };
}

settings!(
    side,
    piece_set,
    board_theme,
    computer_level,
    auto_move,
    show_captured,
    show_history,
    sound,
    refuse_invitations,
    language
);
