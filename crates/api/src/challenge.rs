//! Challenges, and tickets in quick pairing.

use chrono::{DateTime, Utc};
use damka_game::Clock;
use damka_rules::DrawRules;
use damka_types::{ChallengeId, GameId, VariantId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{game::Computer, user::User};

/// What a request gives as its `side` to have that drawn by lot.
pub const RANDOM: &str = "random";

/// An offer to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Challenge {
    pub id: ChallengeId,
    pub kind: ChallengeKind,
    pub status: ChallengeStatus,
    /// Whether it was cancelled by somebody other than its creator.
    pub declined: bool,
    pub variant: VariantId,
    pub creator: User,
    /// The creator's rating in the variant, in the lobby and on tickets.
    #[schema(required)]
    pub creator_rating: Option<i32>,
    /// The player for whom a seat is kept.
    #[schema(required)]
    pub to: Option<User>,
    /// Who holds a seat, the creator first.
    pub players: Vec<User>,
    pub computers: Vec<Computer>,
    /// How many people have yet to accept.
    pub open_seats: u32,
    /// The creator's side, or `random`.
    pub side: String,
    /// Null to rate the game if it can be rated.
    #[schema(required)]
    pub rated: Option<bool>,
    #[schema(required)]
    pub clock: Option<Clock>,
    /// Null for the usual start.
    #[schema(required)]
    pub fen: Option<String>,
    pub draw_rules: DrawRules,
    /// The game's id, once accepted.
    #[schema(required)]
    pub game: Option<GameId>,
    /// For a rematch, the game before it.
    #[schema(required)]
    pub rematch_of: Option<GameId>,
    pub expires_at: DateTime<Utc>,
}

/// A `link` is for whoever has its id, and a `ticket` is a place in quick pairing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ChallengeKind {
    Link,
    Lobby,
    Invitation,
    Rematch,
    Ticket,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ChallengeStatus {
    Open,
    Accepted,
    Cancelled,
    Expired,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewChallenge {
    pub variant: VariantId,
    /// Yours: one of the variant's sides, or `random`, which is the default.
    pub side: Option<String>,
    /// Unless given, the game is rated if both players are registered and it has the usual start.
    pub rated: Option<bool>,
    /// The name of a player for whom a seat is kept. They are told at once.
    pub to: Option<String>,
    /// One for each seat that the computer takes. If none is left, the challenge comes back accepted.
    #[serde(default)]
    #[schema(max_items = 2)]
    pub computers: Vec<Computer>,
    /// Show it in the lobby, for as long as you stay online.
    #[serde(default)]
    pub lobby: bool,
    /// A position to start from.
    pub fen: Option<String>,
    pub clock: Option<Clock>,
    /// `house` or `federation`.
    pub draw_rules: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTicket {
    pub variant: VariantId,
    pub clock: Option<Clock>,
    /// Unless given, the game is rated if both players are registered.
    pub rated: Option<bool>,
}
