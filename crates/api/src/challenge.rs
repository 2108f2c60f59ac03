//! Challenges, and tickets in quick pairing.

use chrono::{DateTime, Utc};
use damka_game::{Clock, Odds};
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
    /// The creator's rating, in the lobby and on tickets: that of the speed unless it is provisional,
    /// and else that of the variant.
    #[schema(required)]
    pub creator_rating: Option<i32>,
    /// Present if that rating is provisional.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub creator_provisional: bool,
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
    /// Present for a correspondence game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub days_per_move: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub odds: Option<Odds>,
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
    /// Present on the ticket of somebody who keeps leaving games: it is not paired before this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub paired_from: Option<DateTime<Utc>>,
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
    /// The name of a player for whom a seat is kept. They are told at once, and a house bot accepts at once.
    pub to: Option<String>,
    /// One for each seat that the computer takes. If none is left, the challenge comes back accepted.
    #[serde(default)]
    #[schema(max_items = 2)]
    pub computers: Vec<Computer>,
    /// Show it in the lobby, for as long as you stay online. One for correspondence stays without you.
    #[serde(default)]
    pub lobby: bool,
    /// A position to start from.
    pub fen: Option<String>,
    pub clock: Option<Clock>,
    /// For a correspondence game, in place of `clock`.
    #[schema(minimum = 1, maximum = 14)]
    pub days_per_move: Option<u32>,
    /// A game at odds is unrated. Name your own `side` too, or the lot decides who gives them.
    pub odds: Option<Odds>,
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

/// The tickets in quick pairing that have one variant and one clock.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Pool {
    pub variant: VariantId,
    #[schema(required)]
    pub clock: Option<Clock>,
    /// How many players wait there, you included.
    pub waiting: u32,
}
