//! An offer to play. It is stored as JSON, so its field names are a format.

use std::{mem::discriminant, time::Duration};

use damka_proto::{
    game::v1::CreateGameRequest,
    matchmaking::v1 as pb,
    types::v1::{Seat, Terms, seat::Player},
};
use damka_runtime::{Caller, Error, Result, Timestamp, id};
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Challenge {
    pub(crate) id: String,
    /// How many times it has been stored.
    pub(crate) version: i64,
    pub(crate) kind: Kind,
    pub(crate) state: State,
    pub(crate) creator_id: String,
    pub(crate) invited_id: Option<String>,
    pub(crate) terms: Terms,
    /// What the creator asked for. The lot has been drawn in `places`, but is not told.
    pub(crate) side: Option<String>,
    pub(crate) rated: Option<bool>,
    pub(crate) rating: Option<i32>,
    pub(crate) places: Vec<Place>,
    pub(crate) created_at: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    Link,
    Lobby,
    Invitation,
    Rematch {
        previous_game_id: String,
    },
    /// `surplus` is how much more often than not its owner has lately had the first side.
    Ticket {
        surplus: i32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum State {
    Open,
    Accepted { game_id: String },
    Cancelled { by: String },
    Expired,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Place {
    pub(crate) side: String,
    pub(crate) holder: Holder,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Holder {
    Anyone,
    Invited(String),
    User { id: String, registered: bool },
    Computer { level: u32 },
}

impl From<&Caller> for Holder {
    fn from(caller: &Caller) -> Self {
        Self::User { id: caller.id.clone(), registered: caller.registered }
    }
}

/// What a creator asks for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Wish {
    pub(crate) side: Option<String>,
    pub(crate) rated: Option<bool>,
    pub(crate) invited_id: Option<String>,
}

impl Challenge {
    pub(crate) fn new(
        id: String,
        kind: Kind,
        creator: &Caller,
        (terms, sides): (Terms, Vec<String>),
        Wish { side, rated, invited_id }: Wish,
        now: Timestamp,
    ) -> Result<Self> {
        if rated == Some(true) && terms.fen.is_some() {
            return Err(Error::invalid(
                "cannot_be_rated",
                "A game from a set-up position is unrated.",
            ));
        }
        if invited_id.as_ref() == Some(&creator.id) {
            return Err(own_challenge());
        }
        let own_side =
            side.as_ref().or(sides.choose(&mut rand::rng())).filter(|side| sides.contains(side));
        let own_side = own_side.ok_or_else(|| {
            Error::invalid("invalid_side", format!("The side is {} or random.", sides.join(", ")))
        })?;
        let mut invited = invited_id.clone();
        let place = |side: &String| Place {
            side: side.clone(),
            holder: match side == own_side {
                true => creator.into(),
                false => invited.take().map_or(Holder::Anyone, Holder::Invited),
            },
        };
        let challenge = Self {
            id,
            version: 0,
            kind,
            state: State::Open,
            creator_id: creator.id.clone(),
            places: sides.iter().map(place).collect(),
            invited_id,
            terms,
            side,
            rated,
            rating: None,
            created_at: now,
        };
        challenge.check_registered(creator)?;
        Ok(challenge)
    }

    pub(crate) fn expires_at(&self) -> Timestamp {
        let minutes = match self.kind {
            Kind::Link | Kind::Invitation => 24 * 60,
            Kind::Lobby | Kind::Ticket { .. } => 60,
            Kind::Rematch { .. } => 5,
        };
        self.created_at + Duration::from_secs(60 * minutes)
    }

    /// Whether the lobby shows it while it is open.
    pub(crate) fn is_listed(&self) -> bool {
        self.kind == Kind::Lobby && !id::is_simulated(&self.creator_id)
    }

    /// Whether its owner waits for whoever comes. Each user has at most one such.
    pub(crate) fn is_waiting(&self) -> bool {
        self.state == State::Open && matches!(self.kind, Kind::Lobby | Kind::Ticket { .. })
    }

    pub(crate) fn game_id(&self) -> Option<&str> {
        match &self.state {
            State::Accepted { game_id } => Some(game_id),
            _ => None,
        }
    }

    /// The users who have taken a place.
    pub(crate) fn users(&self) -> impl Iterator<Item = &str> {
        self.places.iter().filter_map(|place| match &place.holder {
            Holder::User { id, .. } => Some(id.as_str()),
            _ => None,
        })
    }

    /// Whether `other` asks for the same, as a repeated request does.
    pub(crate) fn repeats(&self, other: &Self) -> bool {
        discriminant(&self.kind) == discriminant(&other.kind)
            && (&self.terms, &self.side, self.rated, &self.invited_id)
                == (&other.terms, &other.side, other.rated, &other.invited_id)
    }

    pub(crate) fn take_place(&mut self, caller: &Caller, now: Timestamp) -> Result<()> {
        if caller.id == self.creator_id {
            return Err(own_challenge());
        }
        self.check_open(now)?;
        let position = |holder: Holder| self.places.iter().position(|place| place.holder == holder);
        let open_to_all = !matches!(self.kind, Kind::Ticket { .. });
        let place = position(Holder::Invited(caller.id.clone()))
            .or(position(Holder::Anyone).filter(|_| open_to_all))
            .ok_or_else(|| {
                Error::forbidden("not_invited", "This challenge is for somebody else.")
            })?;
        self.check_registered(caller)?;
        self.places[place].holder = caller.into();
        self.close_if_full();
        Ok(())
    }

    /// The game's id follows from the challenge's, so a challenge can never make two games.
    pub(crate) fn close_if_full(&mut self) {
        if !self
            .places
            .iter()
            .any(|place| matches!(place.holder, Holder::Anyone | Holder::Invited(_)))
        {
            self.state = State::Accepted { game_id: id::derive(&["game", &self.id]) };
        }
    }

    pub(crate) fn cancel(&mut self, user_id: &str, now: Timestamp) -> Result<()> {
        if user_id != self.creator_id && self.invited_id.as_deref() != Some(user_id) {
            return Err(Error::forbidden("not_your_challenge", "This challenge is not yours."));
        }
        self.check_open(now)?;
        self.state = State::Cancelled { by: user_id.to_owned() };
        Ok(())
    }

    fn check_open(&self, now: Timestamp) -> Result<()> {
        let how = match self.state {
            State::Open if now < self.expires_at() => return Ok(()),
            State::Open | State::Expired => "expired",
            State::Accepted { .. } => "been accepted already",
            State::Cancelled { .. } => "been cancelled",
        };
        Err(Error::conflict("challenge_closed", format!("This challenge has {how}.")))
    }

    fn check_registered(&self, caller: &Caller) -> Result<()> {
        if self.rated == Some(true) && !caller.registered {
            let detail = "Rated games are for registered players. Register to earn points.";
            return Err(Error::registration_required(detail));
        }
        Ok(())
    }

    /// The game that an accepted challenge asks for.
    pub(crate) fn order(&self) -> Option<CreateGameRequest> {
        let seat = |place: &Place| Seat {
            side: place.side.clone(),
            player: match &place.holder {
                Holder::User { id, .. } => Some(Player::UserId(id.clone())),
                Holder::Computer { level } => Some(Player::ComputerLevel(*level)),
                Holder::Anyone | Holder::Invited(_) => None,
            },
        };
        let is_guest =
            |place: &Place| matches!(place.holder, Holder::User { registered: false, .. });
        let unrated_reason = match self.rated {
            Some(false) => Some("choice"),
            _ => self.places.iter().any(is_guest).then_some("guest"),
        };
        Some(CreateGameRequest {
            game_id: self.game_id()?.to_owned(),
            terms: Some(self.terms.clone()),
            seats: self.places.iter().map(seat).collect(),
            unrated_reason: unrated_reason.map(str::to_owned),
        })
    }
}

fn own_challenge() -> Error {
    Error::conflict("own_challenge", "You can't play against yourself. Send this to a friend.")
}

impl From<Challenge> for pb::Challenge {
    fn from(challenge: Challenge) -> Self {
        use pb::challenge::{Kind as K, State as S};
        let (kind, previous_game_id) = match &challenge.kind {
            Kind::Link => (K::Link, None),
            Kind::Lobby => (K::Lobby, None),
            Kind::Invitation => (K::Invitation, None),
            Kind::Rematch { previous_game_id } => (K::Rematch, Some(previous_game_id.clone())),
            Kind::Ticket { .. } => (K::Ticket, None),
        };
        let state = match challenge.state {
            State::Open => S::Open,
            State::Accepted { .. } => S::Accepted,
            State::Cancelled { .. } => S::Cancelled,
            State::Expired => S::Expired,
        };
        Self {
            kind: kind.into(),
            state: state.into(),
            game_id: challenge.game_id().map(str::to_owned),
            expire_time: challenge.expires_at().field(),
            id: challenge.id,
            creator_id: challenge.creator_id,
            invited_id: challenge.invited_id,
            terms: Some(challenge.terms),
            side: challenge.side,
            rated: challenge.rated,
            rating: challenge.rating,
            previous_game_id,
        }
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    pub(crate) fn user(id: &str) -> Caller {
        Caller { id: id.to_owned(), registered: !id.starts_with("guest"), app: false }
    }

    pub(crate) fn challenge(
        kind: Kind,
        creator: &str,
        sides: &[&str],
        wish: Wish,
    ) -> Result<Challenge> {
        let terms = (Terms::default(), sides.iter().map(ToString::to_string).collect());
        Challenge::new(id::random(), kind, &user(creator), terms, wish, Timestamp(0))
    }

    const TWO: &[&str] = &["white", "black"];

    #[test]
    fn a_challenge_is_accepted_once_every_place_is_taken() {
        let wish = Wish { side: Some("red".into()), ..Wish::default() };
        let mut three = challenge(Kind::Link, "a", &["white", "red", "black"], wish).unwrap();
        three.take_place(&user("b"), Timestamp(0)).unwrap();
        assert_eq!(three.order(), None);
        three.take_place(&user("c"), Timestamp(0)).unwrap();
        assert_eq!(three.users().collect::<Vec<_>>(), ["b", "a", "c"]);
        assert_eq!(three.order().unwrap().unrated_reason, None);
        assert_eq!(
            three.take_place(&user("d"), Timestamp(0)).unwrap_err().code,
            "challenge_closed"
        );
    }

    #[test]
    fn a_challenge_expires_on_time() {
        let mut link = challenge(Kind::Link, "a", TWO, Wish::default()).unwrap();
        let end = Timestamp(24 * 3600 * 1000);
        assert_eq!(link.take_place(&user("b"), end).unwrap_err().code, "challenge_closed");
        link.take_place(&user("b"), Timestamp(end.0 - 1)).unwrap();
    }

    #[test]
    fn a_guest_makes_a_game_unrated_unless_it_must_be_rated() {
        let mut open = challenge(Kind::Link, "a", TWO, Wish::default()).unwrap();
        open.take_place(&user("guest"), Timestamp(0)).unwrap();
        assert_eq!(open.order().unwrap().unrated_reason.unwrap(), "guest");

        let rated = Wish { rated: Some(true), ..Wish::default() };
        assert!(challenge(Kind::Link, "guest", TWO, rated.clone()).is_err());
        let refusal = challenge(Kind::Link, "a", TWO, rated)
            .unwrap()
            .take_place(&user("guest"), Timestamp(0));
        assert_eq!(refusal.unwrap_err().code, "registration_required");
    }
}
