//! The parts of the API that a token can be limited to. These words are stored and public.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};
use utoipa::ToSchema;

/// A part of the API, in which a token may both read and write.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    ToSchema,
    Display,
    EnumString,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Scope {
    /// Games, challenges, history and the socket.
    Play,
    /// Messages of every kind.
    Chat,
    /// The profile, settings, friends, the blacklist and notifications.
    Profile,
    /// Clubs, tournaments and leagues.
    Clubs,
    /// Classes and their pupils.
    Classes,
    /// Puzzles, analysis, studies and collections.
    Study,
}

impl Scope {
    /// All of them.
    pub const ALL: &[Scope] = Scope::VARIANTS;
}
