//! An offer to play. It is stored as JSON, so its field names are a format.

mod notices;
#[cfg(test)]
pub(crate) mod tests;
mod view;

use std::{mem::discriminant, time::Duration};

use damka_bots::HouseBot;
use damka_game::{DAY, Origin, Player, Terms, UnratedReason};
use damka_proto::{account::v1::CheckContactResponse, game::v1::NewGame};
use damka_rules::Side;
use damka_runtime::{Caller, Error, Result, Timestamp, id};
use damka_types::{ChallengeId, GameId, Level, Refusal, UserId};
use damka_wire::IntoProto;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Challenge {
    pub(crate) id: ChallengeId,
    /// How many times it has been stored.
    pub(crate) version: i64,
    pub(crate) kind: Kind,
    pub(crate) state: State,
    pub(crate) creator_id: UserId,
    pub(crate) invited_id: Option<UserId>,
    pub(crate) terms: Terms,
    /// The side that the creator asked for. A random one is drawn in `seats`, but not shown.
    pub(crate) side: Option<Side>,
    pub(crate) rated: Option<bool>,
    pub(crate) rating: Option<i32>,
    /// Whether that rating rests on few games.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) provisional: bool,
    pub(crate) seats: Vec<Seat>,
    pub(crate) created_at: Timestamp,
    /// When its waiting owner closed their last socket, until they are found to be back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) left_at: Option<Timestamp>,
    /// The ticket of somebody who keeps leaving games is not paired before this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) paired_from: Option<Timestamp>,
    /// Its creator, and so its game, is to appear in no public list.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) unlisted: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    Link,
    Lobby,
    Invitation,
    Rematch {
        previous_game_id: GameId,
        /// How many offers came before it after that game.
        #[serde(default)]
        number: i64,
        /// Whether the first of these games came of a link.
        #[serde(default)]
        by_link: bool,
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
    Accepted { game_id: GameId },
    Cancelled { by: UserId },
    Expired,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seat {
    pub(crate) side: Side,
    pub(crate) holder: Holder,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Holder {
    Anyone,
    Invited(UserId),
    User {
        id: UserId,
        registered: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        bot: bool,
    },
    Computer {
        level: Level,
    },
}

impl From<&Caller> for Holder {
    fn from(caller: &Caller) -> Self {
        Self::User { id: caller.id.clone(), registered: caller.registered, bot: false }
    }
}

/// What a creator asks for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Preferences {
    pub(crate) side: Option<Side>,
    pub(crate) rated: Option<bool>,
    pub(crate) invited_id: Option<UserId>,
    pub(crate) computer_levels: Vec<Level>,
}

impl Challenge {
    pub(crate) fn new(
        id: ChallengeId,
        kind: Kind,
        creator: &Caller,
        terms: Terms,
        Preferences { side, rated, invited_id, computer_levels }: Preferences,
        now: Timestamp,
    ) -> Result<Self> {
        let variant = terms.rules()?;
        let (sides, ratable) = (variant.sides(), damka_game::is_ratable(&variant));
        if terms.is_correspondence() && !computer_levels.is_empty() {
            return Err(Refusal::DaysForTwo.into());
        }
        let is_even = terms.fen.is_none() && terms.odds.is_none();
        if rated == Some(true) && !(ratable && is_even && computer_levels.is_empty()) {
            return Err(Refusal::CannotBeRated.into());
        }
        if invited_id.as_ref() == Some(&creator.id) {
            return Err(own_challenge());
        }
        let own_side = damka_wire::own_side(sides, side.map(Side::as_str))?;
        let invited = invited_id.iter().cloned().map(Holder::Invited);
        let mut others = other_holders(sides.len() - 1, invited, &computer_levels, &kind)?;
        let seat = |&side: &Side| Seat {
            side,
            holder: if side == own_side { creator.into() } else { others.remove(0) },
        };
        let mut challenge = Self {
            id,
            version: 0,
            kind,
            state: State::Open,
            creator_id: creator.id.clone(),
            seats: sides.iter().map(seat).collect(),
            invited_id,
            terms,
            side,
            rated,
            rating: None,
            provisional: false,
            created_at: now,
            left_at: None,
            paired_from: None,
            unlisted: creator.unlisted,
        };
        challenge.check_registered(creator)?;
        challenge.seat_house_bot()?;
        challenge.close_if_full();
        Ok(challenge)
    }

    /// A house bot accepts as it is invited.
    pub(crate) fn seat_house_bot(&mut self) -> Result<()> {
        for seat in &mut self.seats {
            if let Holder::Invited(id) = &seat.holder
                && let Some(bot) = HouseBot::of(id)
            {
                bot.in_variant(&self.terms.variant)
                    .filter(|_| self.terms.board.is_none())
                    .ok_or(Refusal::BotVariant)?;
                seat.holder = Holder::User { id: id.clone(), registered: true, bot: true };
            }
        }
        Ok(())
    }

    pub(crate) fn expires_at(&self) -> Timestamp {
        if self.terms.is_correspondence() {
            return self.created_at
                + DAY * if matches!(self.kind, Kind::Rematch { .. }) { 7 } else { 14 };
        }
        let minutes = match self.kind {
            Kind::Link | Kind::Invitation => 24 * 60,
            Kind::Lobby | Kind::Ticket { .. } => 60,
            Kind::Rematch { .. } => 5,
        };
        self.created_at + Duration::from_secs(60 * minutes)
    }

    /// Whether the lobby shows it while it is open.
    pub(crate) fn is_listed(&self) -> bool {
        self.kind == Kind::Lobby && !self.unlisted
    }

    /// Whether its owner waits for whoever comes. Each user has at most one such.
    pub(crate) fn is_waiting(&self) -> bool {
        self.state == State::Open && self.is_for_strangers() && !self.terms.is_correspondence()
    }

    /// Whether it is in the lobby or in quick pairing, which are for people alone.
    pub(crate) fn is_for_strangers(&self) -> bool {
        matches!(self.kind, Kind::Lobby | Kind::Ticket { .. })
    }

    /// Whether its players give up whatever else they were waiting with. A search goes on beside a
    /// correspondence game, and beside one with a house bot.
    pub(crate) fn ends_other_waits(&self) -> bool {
        let is_aside =
            self.terms.is_correspondence() || self.users().any(|id| HouseBot::of(id).is_some());
        self.is_waiting() || (self.game_id().is_some() && !is_aside)
    }

    pub(crate) fn game_id(&self) -> Option<&GameId> {
        match &self.state {
            State::Accepted { game_id } => Some(game_id),
            _ => None,
        }
    }

    /// The users who have taken a seat.
    pub(crate) fn users(&self) -> impl Iterator<Item = &UserId> {
        self.seats.iter().filter_map(|seat| match &seat.holder {
            Holder::User { id, .. } => Some(id),
            _ => None,
        })
    }

    /// The users for whom a seat is kept.
    pub(crate) fn invited(&self) -> impl Iterator<Item = &UserId> {
        self.seats.iter().filter_map(|seat| match &seat.holder {
            Holder::Invited(id) => Some(id),
            _ => None,
        })
    }

    /// Whoever has a part in it though it is neither by them nor for them. A challenge has three
    /// seats at most, so while it is open there is no more than one such. Of a full table, it is one.
    pub(crate) fn third_id(&self) -> Option<&UserId> {
        let is_third =
            |id: &&UserId| **id != self.creator_id && Some(*id) != self.invited_id.as_ref();
        self.users().chain(self.invited()).find(is_third)
    }

    /// The weakest comes first, so that the order tells nothing of the sides.
    fn computer_levels(&self) -> Vec<Level> {
        let level = |seat: &Seat| match seat.holder {
            Holder::Computer { level } => Some(level),
            _ => None,
        };
        let mut levels: Vec<_> = self.seats.iter().filter_map(level).collect();
        levels.sort_unstable();
        levels
    }

    fn open_seats(&self) -> usize {
        let is_open = |seat: &&Seat| matches!(seat.holder, Holder::Anyone | Holder::Invited(_));
        self.seats.iter().filter(is_open).count()
    }

    /// Whether `other` asks for the same, as a repeated request does.
    pub(crate) fn repeats(&self, other: &Self) -> bool {
        discriminant(&self.kind) == discriminant(&other.kind)
            && (&self.terms, &self.side, self.rated, &self.invited_id)
                == (&other.terms, &other.side, other.rated, &other.invited_id)
            && self.computer_levels() == other.computer_levels()
    }

    pub(crate) fn take_seat(&mut self, caller: &Caller, now: Timestamp) -> Result<()> {
        if caller.id == self.creator_id {
            return Err(own_challenge());
        }
        self.check_open(now)?;
        let position = |holder: Holder| self.seats.iter().position(|seat| seat.holder == holder);
        let open_to_all = !matches!(self.kind, Kind::Ticket { .. });
        let seat = position(Holder::Invited(caller.id.clone()))
            .or(position(Holder::Anyone).filter(|_| open_to_all))
            .ok_or(Refusal::NotInvited)?;
        self.check_registered(caller)?;
        self.seats[seat].holder = caller.into();
        self.close_if_full();
        Ok(())
    }

    /// Notes what two of its users are now. A guest may have registered while they waited, and then
    /// plays for points; an account may have declared itself a bot.
    pub(crate) fn note_contact(&mut self, contact: &CheckContactResponse) {
        for seat in &mut self.seats {
            if let Holder::User { id, registered, bot } = &mut seat.holder {
                *registered |= contact.registered_ids.iter().any(|known| known == id.as_str());
                *bot |= contact.bot_ids.iter().any(|known| known == id.as_str());
            }
        }
    }

    /// The game's id follows from the challenge's, so a challenge can never make two games.
    pub(crate) fn close_if_full(&mut self) {
        if self.open_seats() == 0 {
            self.state = State::Accepted { game_id: id::derive(&["game", &self.id]).into() };
        }
    }

    pub(crate) fn cancel(&mut self, user_id: &UserId, now: Timestamp) -> Result<()> {
        let Some(left) = self.without(user_id) else {
            return Err(Refusal::NotYourChallenge.into());
        };
        self.check_open(now)?;
        *self = left;
        Ok(())
    }

    /// Whoever it was made by or for ends it by leaving. Anybody else only gives up their seat.
    /// Returns `None` if the user has no part in it.
    pub(crate) fn without(&self, user_id: &UserId) -> Option<Challenge> {
        let is_named = *user_id == self.creator_id || self.invited_id.as_ref() == Some(user_id);
        let is_theirs = |seat: &Seat| match &seat.holder {
            Holder::User { id, .. } | Holder::Invited(id) => id == user_id,
            _ => false,
        };
        let seat = self.seats.iter().position(is_theirs);
        if !is_named && seat.is_none() {
            return None;
        }
        let mut left = self.clone();
        match seat.filter(|_| !is_named && !matches!(self.kind, Kind::Rematch { .. })) {
            Some(seat) => left.seats[seat].holder = Holder::Anyone,
            None => left.state = State::Cancelled { by: user_id.clone() },
        }
        Some(left)
    }

    fn check_open(&self, now: Timestamp) -> Result<()> {
        Err(Error::from(match self.state {
            State::Open if now < self.expires_at() => return Ok(()),
            State::Open | State::Expired => Refusal::ChallengeExpired,
            State::Accepted { .. } => Refusal::ChallengeAccepted,
            State::Cancelled { .. } => Refusal::ChallengeCancelled,
        }))
    }

    fn check_registered(&self, caller: &Caller) -> Result<()> {
        if self.rated == Some(true) && !caller.registered {
            return Err(Refusal::RatedForRegistered.into());
        }
        Ok(())
    }

    /// The game that an accepted challenge asks for.
    pub(crate) fn new_game(&self) -> Option<NewGame> {
        let seat = |seat: &Seat| match &seat.holder {
            Holder::User { id, .. } => Some((seat.side, Player::User(id.clone()))),
            Holder::Computer { level } => Some((seat.side, Player::Computer { level: *level })),
            Holder::Anyone | Holder::Invited(_) => None,
        };
        let is_guest = |seat: &Seat| matches!(seat.holder, Holder::User { registered: false, .. });
        let is_bot = |seat: &Seat| matches!(seat.holder, Holder::User { bot: true, .. });
        let unrated_reason = match self.rated {
            Some(false) => Some(UnratedReason::Choice),
            _ if self.seats.iter().any(is_bot) => Some(UnratedReason::Bot),
            _ => self.seats.iter().any(is_guest).then_some(UnratedReason::Guest),
        };
        Some(NewGame {
            first_move_s: None,
            game_id: self.game_id()?.into(),
            terms: Some(self.terms.clone().into_proto()),
            seats: self.seats.iter().map(seat).collect::<Option<Vec<_>>>()?.into_proto(),
            unrated_reason: unrated_reason.into_proto(),
            origin: Some(Origin::Challenge { id: self.id.clone() }.into_proto()),
            unlisted: self.unlisted,
            by_link: matches!(self.kind, Kind::Link | Kind::Rematch { by_link: true, .. }),
        })
    }
}

/// Who is to hold the seats that are not the creator's, in an order drawn by lot.
fn other_holders(
    seats: usize,
    invited: impl Iterator<Item = Holder>,
    computer_levels: &[Level],
    kind: &Kind,
) -> Result<Vec<Holder>> {
    let computers = computer_levels.iter().map(|&level| Holder::Computer { level });
    let mut holders: Vec<_> = invited.chain(computers).collect();
    if holders.len() + usize::from(*kind == Kind::Lobby) > seats {
        return Err(Refusal::TooManySeats { max: seats + 1 }.into());
    }
    holders.resize(seats, Holder::Anyone);
    holders.shuffle(&mut rand::rng());
    Ok(holders)
}

fn own_challenge() -> Error {
    Refusal::OwnChallenge.into()
}
