//! The words that every part of Damka shares: ids, the computer's levels, times and errors.

mod error;
mod id;
mod level;
mod refusal;
pub mod score;
mod time;

pub use crate::{
    error::{Error, Kind, Params, Result},
    id::{ChallengeId, GameId, MessageId, UserId, VariantId},
    level::Level,
    refusal::Refusal,
    time::{Timestamp, Until},
};
