use chrono::{DateTime, Utc};
use damka_proto::matchmaking::v1::{self as pb, challenge};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Clock, Computer, User, time};
use crate::names::Names;

pub(crate) const RANDOM: &str = "random";

/// An offer to play.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Challenge {
    id: String,
    kind: ChallengeKind,
    status: ChallengeStatus,
    variant: String,
    creator: User,
    /// The creator's rating in the variant, in the lobby and on tickets.
    #[schema(required)]
    creator_rating: Option<i32>,
    /// The player for whom a seat is kept.
    #[schema(required)]
    to: Option<User>,
    /// Who holds a seat, the creator first.
    players: Vec<User>,
    computers: Vec<Computer>,
    /// How many people have yet to accept.
    open_seats: u32,
    /// The creator's side, or `random`.
    side: String,
    /// Null to rate the game if it can be rated.
    #[schema(required)]
    rated: Option<bool>,
    #[schema(required)]
    clock: Option<Clock>,
    /// Null for the usual start.
    #[schema(required)]
    fen: Option<String>,
    draw_rules: String,
    /// The game's id, once accepted.
    #[schema(required)]
    game: Option<String>,
    /// For a rematch, the game before it.
    #[schema(required)]
    rematch_of: Option<String>,
    expires_at: DateTime<Utc>,
}

/// A `link` is for whoever has its id, and a `ticket` is a place in quick pairing.
#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ChallengeKind {
    Link,
    Lobby,
    Invitation,
    Rematch,
    Ticket,
}

#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ChallengeStatus {
    Open,
    Accepted,
    Cancelled,
    Expired,
}

impl Challenge {
    pub(crate) async fn all(names: &Names, challenges: Vec<pb::Challenge>) -> Vec<Self> {
        let ids = challenges.iter().flat_map(|challenge| {
            challenge.player_ids.iter().chain([&challenge.creator_id]).chain(&challenge.invited_id)
        });
        let users = names.of(ids.map(String::as_str).collect()).await;
        let show = |challenge: pb::Challenge| {
            let (kind, status) = (challenge.kind().into(), challenge.state().into());
            let terms = challenge.terms.unwrap_or_default();
            Self {
                id: challenge.id,
                kind,
                status,
                variant: terms.variant,
                creator: users.user(&challenge.creator_id),
                creator_rating: challenge.rating,
                to: challenge.invited_id.map(|id| users.user(&id)),
                players: challenge.player_ids.iter().map(|id| users.user(id)).collect(),
                computers: challenge
                    .computer_levels
                    .iter()
                    .map(|&level| Computer { level })
                    .collect(),
                open_seats: challenge.open_seats,
                side: challenge.side.unwrap_or_else(|| RANDOM.to_owned()),
                rated: challenge.rated,
                clock: terms.clock.map(Into::into),
                fen: terms.fen,
                draw_rules: terms.draw_rules.unwrap_or_default(),
                game: challenge.game_id,
                rematch_of: challenge.previous_game_id,
                expires_at: time(challenge.expire_time),
            }
        };
        challenges.into_iter().map(show).collect()
    }

    pub(crate) async fn one(names: &Names, challenge: Option<pb::Challenge>) -> Self {
        Self::all(names, vec![challenge.unwrap_or_default()]).await.remove(0)
    }

    pub(crate) fn id(&self) -> &str {
        &self.id
    }
}

impl From<challenge::Kind> for ChallengeKind {
    fn from(kind: challenge::Kind) -> Self {
        match kind {
            challenge::Kind::Link | challenge::Kind::Unspecified => Self::Link,
            challenge::Kind::Lobby => Self::Lobby,
            challenge::Kind::Invitation => Self::Invitation,
            challenge::Kind::Rematch => Self::Rematch,
            challenge::Kind::Ticket => Self::Ticket,
        }
    }
}

impl From<challenge::State> for ChallengeStatus {
    fn from(state: challenge::State) -> Self {
        match state {
            challenge::State::Open => Self::Open,
            challenge::State::Accepted => Self::Accepted,
            challenge::State::Cancelled => Self::Cancelled,
            challenge::State::Expired | challenge::State::Unspecified => Self::Expired,
        }
    }
}
