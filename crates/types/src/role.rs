//! What a user is trusted with. These words are public.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};
use utoipa::ToSchema;

/// Each role may do all that the one before it may.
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
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    /// Everybody begins as one.
    Player,
    /// They answer reports and cases of foul play.
    Moderator,
    /// They also give roles and titles, make announcements, and see how the site does.
    Administrator,
}
