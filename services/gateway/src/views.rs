//! The services' messages as the public API's shapes, with users' names joined to their ids.

mod challenge;
pub(crate) mod club;
mod game;
mod history;
mod message;
pub(crate) mod tournament;

use chrono::{DateTime, Utc};
use damka_api::{Rating, Standing};
use damka_proto::rating::v1 as rating;
use damka_runtime::{Required, Result, Timestamp};

pub(crate) use self::{
    challenge::{challenge, challenges},
    game::{game, games},
    history::past_game,
    message::{message, messages, place},
};

pub(crate) fn time(field: Option<prost_types::Timestamp>) -> Result<DateTime<Utc>> {
    Ok(Timestamp::from(field.required()?).utc())
}

/// A shape of the API that a service has sent as JSON.
pub(crate) fn passed_on<T: serde::de::DeserializeOwned>(json: &str) -> Result<T> {
    Ok(serde_json::from_str(json)?)
}

pub(crate) fn standing(standing: &rating::Standing) -> Standing {
    let rating::Standing { rating, games, rank, provisional, .. } = *standing;
    let speeds = standing
        .speeds
        .iter()
        .filter_map(|(speed, it)| Some((speed.parse().ok()?, self::rating(*it))));
    Standing { rating, games, rank, provisional, speeds: speeds.collect() }
}

pub(crate) fn rating(rating::Rating { rating, games, provisional }: rating::Rating) -> Rating {
    Rating { rating, games, provisional }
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
    language,
    notify_your_turn,
    notify_low_time,
    notify_challenges,
    notify_messages,
    notify_friends,
    notify_clubs,
    notify_by_email
);
