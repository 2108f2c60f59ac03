//! The words that every part of Damka shares: ids, the computer's levels, times and errors.

mod error;
pub mod id;
mod id_types;
mod level;
mod notification_kind;
mod refusal;
mod role;
mod scope;
pub mod score;
mod time;

pub use crate::{
    error::{Error, Kind, Params, Result},
    id_types::{
        ChallengeId, ClassId, ClubId, GameId, LeagueId, MessageId, TournamentId, UserId, VariantId,
    },
    level::Level,
    notification_kind::NotificationKind,
    refusal::Refusal,
    role::Role,
    scope::Scope,
    time::{Timestamp, Until},
};
