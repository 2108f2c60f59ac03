//! Playing again, with the sides passed round. The offers after one game are numbered, and each
//! number is stored once, so two players who ask at once meet in one challenge.

use damka_game::Terms;
use damka_proto::{game::v1::Game, types::v1::seat::Player};
use damka_runtime::{Caller, Required, Result, Timestamp, id};
use damka_types::{ChallengeId, GameId, Refusal, UserId};
use damka_wire::IntoTyped;

use crate::{
    challenge::{Challenge, Holder, Kind, Seat, State},
    matchmaker::{MAX_RACES, Matchmaker, too_many_conflicts},
};

impl Matchmaker {
    pub(crate) async fn last_rematch(&self, game_id: &GameId) -> Result<Option<Challenge>> {
        match self.store.last_rematch(game_id).await? {
            Some((id, _)) => self.find(&id).await,
            None => Ok(None),
        }
    }

    /// Offers a rematch, or accepts the standing offer.
    pub(crate) async fn rematch(
        &self,
        caller: &Caller,
        request_id: &str,
        game_id: &GameId,
        now: Timestamp,
    ) -> Result<Challenge> {
        let game = self.clients.game(game_id).await?;
        let id = id::derive(&["rematch", game_id, id::of_request(request_id)?]).into();
        let mut offer = offer(id, &game, caller, now)?;
        let players = game.seats.iter().filter_map(|seat| seat.user_id()).map(UserId::from);
        let players = Vec::from_iter(players);
        let contact = self.check_contact(caller, players.iter().collect()).await?;
        self.check_room_for(&caller.id, &offer).await?;
        for _ in 0..MAX_RACES {
            if let Some(earlier) = self.find(&offer.id).await? {
                return Ok(earlier);
            }
            if let Some((last_id, last_number)) = self.store.last_rematch(game_id).await? {
                let mut last = self.get(&last_id).await?;
                match &last.state {
                    State::Cancelled { by } if *by != caller.id && *by != last.creator_id => {
                        return Err(Refusal::RematchDeclined.into());
                    }
                    State::Accepted { game_id } if !is_over(&self.clients.game(game_id).await?) => {
                        return Ok(last);
                    }
                    State::Open if now < last.expires_at() => {
                        if last.users().any(|user| *user == caller.id) {
                            return Ok(last);
                        }
                        last.take_seat(caller, now)?;
                        last.note_contact(&contact);
                        self.commit(vec![last]).await?;
                        continue;
                    }
                    _ => {}
                }
                offer.kind = Kind::Rematch {
                    previous_game_id: game.id.as_str().into(),
                    number: last_number + 1,
                    by_link: game.by_link,
                };
            }
            self.commit(vec![offer.clone()]).await?;
        }
        Err(too_many_conflicts())
    }
}

fn is_over(game: &Game) -> bool {
    game.situation.as_ref().is_some_and(|situation| situation.outcome.is_some())
}

fn offer(id: ChallengeId, game: &Game, caller: &Caller, now: Timestamp) -> Result<Challenge> {
    if !game.seats_user(&caller.id) {
        return Err(Refusal::NotAPlayer.into());
    }
    if !is_over(game) {
        return Err(Refusal::GameInPlay.into());
    }
    let mut seats = Vec::new();
    for (seat, next) in game.seats.iter().zip(game.seats.iter().cycle().skip(1)) {
        let holder = match &next.player {
            Some(Player::UserId(id)) if *id == caller.id.as_str() => caller.into(),
            Some(Player::UserId(id)) => Holder::Invited(id.as_str().into()),
            Some(Player::ComputerLevel(level)) => Holder::Computer { level: (*level).typed()? },
            None => Holder::Anyone,
        };
        seats.push(Seat { side: seat.side.clone().typed()?, holder });
    }
    let mut others =
        game.seats.iter().filter_map(|seat| seat.user_id()).filter(|id| *id != caller.id.as_str());
    let mut offer = Challenge {
        id,
        version: 0,
        kind: Kind::Rematch {
            previous_game_id: game.id.as_str().into(),
            number: 0,
            by_link: game.by_link,
        },
        state: State::Open,
        creator_id: caller.id.clone(),
        invited_id: others.next().map(UserId::from),
        terms: game.terms.clone().required()?.typed::<Terms>()?.for_rematch()?,
        side: seats.iter().find(|seat| seat.holder == caller.into()).map(|seat| seat.side),
        rated: (game.unrated_reason() == "choice").then_some(false),
        rating: None,
        provisional: false,
        seats,
        created_at: now,
        left_at: None,
        paired_from: None,
        unlisted: caller.unlisted,
    };
    offer.seat_house_bot()?;
    offer.close_if_full();
    Ok(offer)
}
