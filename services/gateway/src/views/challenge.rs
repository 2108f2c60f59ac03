//! Challenges and tickets.

use damka_api::{Challenge, ChallengeKind, ChallengeStatus, Computer, RANDOM};
use damka_proto::matchmaking::v1::{self as pb, challenge};
use damka_runtime::{Error, Required, Result, Timestamp};
use damka_wire::IntoTyped;

use crate::names::Names;

pub(crate) async fn challenges(
    names: &Names,
    challenges: Vec<pb::Challenge>,
) -> Result<Vec<Challenge>> {
    let ids = challenges.iter().flat_map(|challenge| {
        challenge.player_ids.iter().chain([&challenge.creator_id]).chain(&challenge.invited_id)
    });
    let users = names.of(ids.map(String::as_str).collect()).await;
    let show = |challenge: pb::Challenge| {
        let kind = match challenge.kind() {
            challenge::Kind::Link => ChallengeKind::Link,
            challenge::Kind::Lobby => ChallengeKind::Lobby,
            challenge::Kind::Invitation => ChallengeKind::Invitation,
            challenge::Kind::Rematch => ChallengeKind::Rematch,
            challenge::Kind::Ticket => ChallengeKind::Ticket,
            challenge::Kind::Unspecified => return Err(Error::internal("a challenge has no kind")),
        };
        let status = match challenge.state() {
            challenge::State::Open => ChallengeStatus::Open,
            challenge::State::Accepted => ChallengeStatus::Accepted,
            challenge::State::Cancelled => ChallengeStatus::Cancelled,
            challenge::State::Expired => ChallengeStatus::Expired,
            challenge::State::Unspecified => {
                return Err(Error::internal("a challenge has no state"));
            }
        };
        let terms: damka_game::Terms = challenge.terms.required()?.typed()?;
        Ok(Challenge {
            id: challenge.id.into(),
            kind,
            status,
            declined: challenge.declined,
            variant: terms.variant,
            creator: users.user(&challenge.creator_id),
            creator_rating: challenge.rating,
            to: challenge.invited_id.map(|id| users.user(&id)),
            players: challenge.player_ids.iter().map(|id| users.user(id)).collect(),
            computers: challenge.computer_levels.iter().map(|&level| Computer { level }).collect(),
            open_seats: challenge.open_seats,
            side: challenge.side.unwrap_or_else(|| RANDOM.to_owned()),
            rated: challenge.rated,
            clock: terms.time_control.clock(),
            days_per_move: terms.time_control.days_per_move(),
            odds: terms.odds,
            creator_provisional: challenge.provisional,
            fen: terms.fen,
            draw_rules: terms.draw_rules,
            game: challenge.game_id.map(Into::into),
            rematch_of: challenge.previous_game_id.map(Into::into),
            paired_from: challenge.pair_time.map(|time| Timestamp::from(time).utc()),
            expires_at: super::time(challenge.expire_time)?,
        })
    };
    challenges.into_iter().map(show).collect()
}

pub(crate) async fn challenge(names: &Names, challenge: pb::Challenge) -> Result<Challenge> {
    Ok(challenges(names, vec![challenge]).await?.remove(0))
}
