//! A challenge as other services see it.

use damka_proto::matchmaking::v1 as pb;
use damka_wire::IntoProto;

use super::{Challenge, Kind, State};

impl From<Challenge> for pb::Challenge {
    fn from(challenge: Challenge) -> Self {
        use pb::challenge::{Kind as K, State as S};
        let (kind, previous_game_id) = match &challenge.kind {
            Kind::Link => (K::Link, None),
            Kind::Lobby => (K::Lobby, None),
            Kind::Invitation => (K::Invitation, None),
            Kind::Rematch { previous_game_id, .. } => (K::Rematch, Some(previous_game_id.into())),
            Kind::Ticket { .. } => (K::Ticket, None),
        };
        let state = match challenge.state {
            State::Open => S::Open,
            State::Accepted { .. } => S::Accepted,
            State::Cancelled { .. } => S::Cancelled,
            State::Expired => S::Expired,
        };
        let mut player_ids: Vec<String> = challenge.users().map(String::from).collect();
        player_ids.sort_by_cached_key(|id| (*id != *challenge.creator_id, id.clone()));
        player_ids.dedup();
        Self {
            player_ids,
            computer_levels: challenge.computer_levels().into_iter().map(Into::into).collect(),
            open_seats: challenge.open_seats() as u32,
            declined: matches!(&challenge.state, State::Cancelled { by } if *by != challenge.creator_id),
            kind: kind.into(),
            state: state.into(),
            game_id: challenge.game_id().map(String::from),
            expire_time: challenge.expires_at().field(),
            id: challenge.id.into(),
            creator_id: challenge.creator_id.into(),
            invited_id: challenge.invited_id.map(Into::into),
            terms: Some(challenge.terms.into_proto()),
            side: challenge.side.into_proto(),
            rated: challenge.rated,
            rating: challenge.rating,
            provisional: challenge.provisional,
            pair_time: challenge.paired_from.and_then(|time| time.field()),
            previous_game_id,
        }
    }
}
