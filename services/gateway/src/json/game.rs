use std::{collections::BTreeMap, ops::Not};

use chrono::{DateTime, Utc};
use damka_proto::{
    game::v1 as pb,
    types::v1::{self as types, seat::Player},
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{User, Variant, time};
use crate::names::{Directory, Names};

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Game {
    id: String,
    variant: String,
    /// For an operator's board, the variant as it was when the game began.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    recorded_variant: Option<Variant>,
    /// Rises by one with every change to the game. `watch` takes it as `after_seq`.
    seq: u32,
    #[serde(flatten)]
    situation: Situation,
    seats: Vec<Seat>,
    start_fen: String,
    moves: Vec<Move>,
    /// How many undone plies can be played again.
    redoable_plies: u32,
    /// The time control; `clocks` has the time left. Null in an untimed game.
    #[schema(required)]
    clock: Option<Clock>,
    /// `house` or `federation`.
    #[schema(examples("house", "federation"))]
    draw_rules: String,
    rated: bool,
    /// Why no points are at stake: `computer`, `one_screen`, `position`, `variant`, `choice` or `guest`.
    #[schema(required)]
    unrated_reason: Option<String>,
    /// Something to tell the players, such as that registering earns points.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    notice: Option<&'static str>,
    created_at: DateTime<Utc>,
}

/// All that a move changes.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Situation {
    /// Rises whenever the board changes. A move names the revision that it answers.
    revision: u32,
    fen: String,
    /// The side to move, as in `seats`. It means nothing once there is an `outcome`.
    turn: String,
    /// Empty once the game is over. At most 1,000 are listed, though any may be played.
    legal: Vec<Move>,
    /// Null while the game goes on.
    #[schema(required)]
    outcome: Option<Outcome>,
    /// Null in an untimed game.
    #[schema(required)]
    clocks: Option<Clocks>,
    /// The sides whose offer stands.
    draw_offers: Vec<String>,
    /// The draw count that is closest to its limit.
    #[schema(required)]
    nearest_draw: Option<DrawCountdown>,
    /// The sides that have gone out of a game for three, in that order.
    out: Vec<Out>,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Out {
    side: String,
    /// How many had been played when its pieces left the board.
    plies: u32,
    /// `no_pieces`, `no_moves`, `resignation`, `timeout` or `abandonment`.
    reason: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub(crate) struct Move {
    /// The start and every landing square.
    path: Vec<String>,
    /// In the order jumped.
    captures: Vec<String>,
    /// Present if a man becomes a king.
    #[serde(default, skip_serializing_if = "Not::not")]
    crowns: bool,
}

/// A side, with either a user or the computer.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Seat {
    side: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    user: Option<User>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    computer: Option<Computer>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Computer {
    #[schema(minimum = 1, maximum = 10)]
    pub(crate) level: u32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Clock {
    #[schema(minimum = 1, maximum = 10_800)]
    initial_s: u32,
    #[serde(default)]
    #[schema(required, maximum = 180)]
    increment_s: u32,
}

/// The clocks at the moment of sending.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Clocks {
    /// By side.
    remaining_ms: BTreeMap<String, u32>,
    /// Null until each side has moved, while the computer thinks, and after the end.
    #[schema(required)]
    running: Option<String>,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Outcome {
    /// Null for a draw, which the sides that are not out share, and for a game that expired.
    #[schema(required)]
    winner: Option<String>,
    /// `no_pieces`, `no_moves`, `first_king`, `biy_captured`, `resignation`, `timeout`,
    /// `abandonment`, `expired`, `agreement`, `repetition`, `no_progress` or `ending`.
    reason: String,
    /// Present if the game ended before three plies: no history, no points.
    #[serde(default, skip_serializing_if = "Not::not")]
    void: bool,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct DrawCountdown {
    /// The reason that the draw would have.
    reason: String,
    /// How many are left until then.
    plies: u32,
}

impl Game {
    pub(crate) async fn all(names: &Names, games: Vec<pb::Game>) -> Vec<Self> {
        let seats = games.iter().flat_map(|game| &game.seats);
        let users = names.of(seats.filter_map(types::Seat::user_id).collect()).await;
        games.into_iter().map(|game| Self::new(game, &users)).collect()
    }

    pub(crate) async fn one(names: &Names, game: pb::Game) -> Self {
        Self::all(names, vec![game]).await.remove(0)
    }

    fn new(game: pb::Game, users: &Directory) -> Self {
        let has_guest = game.unrated_reason() == "guest";
        let terms = game.terms.unwrap_or_default();
        let recorded = terms.board.as_ref().and_then(|_| damka_wire::variant_of(&terms).ok());
        Self {
            id: game.id,
            recorded_variant: recorded.as_ref().map(Into::into),
            variant: terms.variant,
            seq: game.seq,
            situation: game.situation.unwrap_or_default().into(),
            seats: game.seats.into_iter().map(|seat| Seat::new(seat, users)).collect(),
            start_fen: game.start_fen,
            moves: game.plies.into_iter().filter_map(|ply| ply.r#move).map(Into::into).collect(),
            redoable_plies: game.redoable_plies,
            clock: terms.clock.map(Into::into),
            draw_rules: terms.draw_rules.unwrap_or_default(),
            rated: game.unrated_reason.is_none(),
            unrated_reason: game.unrated_reason,
            notice: has_guest.then_some("Games with a guest are unrated. Register to earn points."),
            created_at: time(game.create_time),
        }
    }
}

impl Seat {
    pub(crate) fn new(seat: types::Seat, users: &Directory) -> Self {
        let (user, computer) = match seat.player {
            Some(Player::UserId(id)) => (Some(users.user(&id)), None),
            Some(Player::ComputerLevel(level)) => (None, Some(Computer { level })),
            None => (None, None),
        };
        Self { side: seat.side, user, computer }
    }
}

impl From<pb::Situation> for Situation {
    fn from(situation: pb::Situation) -> Self {
        Self {
            revision: situation.revision,
            fen: situation.fen,
            turn: situation.turn,
            legal: situation.legal.into_iter().map(Into::into).collect(),
            outcome: situation.outcome.map(Into::into),
            clocks: situation.clocks.map(|clocks| Clocks {
                remaining_ms: clocks.remaining_ms.into_iter().collect(),
                running: clocks.running,
            }),
            draw_offers: situation.draw_offers,
            out: situation
                .out
                .into_iter()
                .map(|pb::Out { side, plies, reason, .. }| Out { side, plies, reason })
                .collect(),
            nearest_draw: situation
                .nearest_draw
                .map(|draw| DrawCountdown { reason: draw.reason, plies: draw.plies }),
        }
    }
}

impl From<pb::Outcome> for Outcome {
    fn from(pb::Outcome { winner, reason, void }: pb::Outcome) -> Self {
        Self { winner, reason, void }
    }
}

impl From<types::Move> for Move {
    fn from(types::Move { path, captures, crowns }: types::Move) -> Self {
        Self { path, captures, crowns }
    }
}

impl From<types::TimeControl> for Clock {
    fn from(types::TimeControl { initial_s, increment_s }: types::TimeControl) -> Self {
        Self { initial_s, increment_s }
    }
}

impl From<Clock> for types::TimeControl {
    fn from(Clock { initial_s, increment_s }: Clock) -> Self {
        Self { initial_s, increment_s }
    }
}
