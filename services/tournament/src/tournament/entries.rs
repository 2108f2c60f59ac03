//! Entering, withdrawing and coming back.

use damka_api::{Admission, DirectorActKind, EntryState, NewEntry, System};
use damka_bots::HouseBot;
use damka_runtime::{Result, invitation_code, text};
use damka_types::{ClubId, Refusal, UserId};

use super::{
    Draft, Tournament,
    log::{Details, Entrant, Event, Number, Who},
};
use crate::settings::{MAX_RATING, check_range, most_places};

/// A user who wants to enter, with what other services know of them.
#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub(crate) id: UserId,
    pub(crate) registered: bool,
    pub(crate) bot: bool,
    pub(crate) rating: u32,
    /// Those of the tournament's clubs that they are in.
    pub(crate) clubs: Vec<ClubId>,
    /// In a team match, they are an admin of the visiting club.
    pub(crate) leads_visitors: bool,
    /// A blacklist stands between them and the director, only one of the two is simulated,
    /// or they are not of the class whose tournament it is, or are a pupil and it is no class's.
    pub(crate) is_unwelcome: bool,
    /// They are marked as a cheat.
    pub(crate) is_marked: bool,
}

impl Draft<'_> {
    /// Whoever has entered before is back.
    pub(crate) fn enter(&mut self, candidate: Candidate, entry: &NewEntry) -> Result<()> {
        self.check_unfinished()?;
        if let Some(index) = self.index_of_user(&candidate.id) {
            match self.players[index].state {
                EntryState::Removed => return Err(Refusal::EntryBarred.into()),
                EntryState::Away
                    if self.settings().admission == Admission::Club
                        && candidate.clubs.is_empty() =>
                {
                    return Err(Refusal::MembersOnly.into());
                }
                EntryState::Away => self.set_state(self.number(index), EntryState::Playing),
                EntryState::Playing | EntryState::Asking => {}
            }
            return Ok(());
        }
        if self.applicant(&candidate.id).is_some() {
            return Ok(());
        }
        self.check_candidate(&candidate, entry.code.as_deref())?;
        let Candidate { id, registered, bot, rating, clubs, leads_visitors, .. } = candidate;
        if leads_visitors && !self.header.is_accepted {
            self.change_header(|header| header.is_accepted = true);
        }
        let team = match self.system() {
            System::TeamMatch => {
                let is_wanted = |club: &ClubId| entry.team.as_ref().is_none_or(|team| team == club);
                Some(clubs.into_iter().find(is_wanted).ok_or(Refusal::MembersOnly)?)
            }
            _ => None,
        };
        let entrant = self.newcomer(Who::User { id, registered, bot }, Some(rating), team)?;
        let is_too_late = self.system() == System::Swiss
            && self.planned_rounds().is_some_and(|all| 2 * self.rounds.len() as u32 > all);
        self.emit(if is_too_late { Event::Asked(entrant) } else { Event::Entered(entrant) });
        Ok(())
    }

    /// The director enters a player at a real board, or a house bot.
    pub(crate) fn enter_by_name(
        &mut self,
        by: &UserId,
        name: &str,
        entry: &NewEntry,
    ) -> Result<()> {
        self.check_unfinished()?;
        let entrant = if self.settings().over_the_board {
            let team = match self.system() {
                System::TeamMatch => {
                    let team = entry
                        .team
                        .clone()
                        .filter(|team| self.settings().clubs().any(|club| club == team));
                    Some(team.ok_or(Refusal::SettingMissing { field: "team" })?)
                }
                _ => None,
            };
            check_range("rating", entry.rating, 0..=MAX_RATING)?;
            self.newcomer(Who::Typed(self.free_name(name, None)?), entry.rating, team)?
        } else {
            let bot = HouseBot::named(name).ok_or(Refusal::EntryByName)?;
            if !self.settings().bots {
                return Err(Refusal::EntryOfBot.into());
            } else if self.index_of_user(&bot.id.into()).is_some() {
                return Err(Refusal::AlreadyEntered.into());
            }
            self.house_bot(bot)?
        };
        let number = entrant.number;
        self.emit(Event::Entered(entrant));
        self.note(by, DirectorActKind::Admitted, &[number], Details::default());
        Ok(())
    }

    /// Before the start they leave no trace. A game in play goes on, and counts.
    pub(crate) fn withdraw(&mut self, user_id: &UserId) {
        self.take_out_user(user_id, EntryState::Away);
    }

    /// The same for a user who is banned or erased, and can't come back.
    pub(crate) fn exclude(&mut self, user_id: &UserId) {
        self.take_out_user(user_id, EntryState::Removed);
    }

    /// Gives a guest's place to an account, unless that has one of its own or could not have entered.
    pub(crate) fn hand_over(&mut self, guest_id: &UserId, mut account: Candidate) {
        if self.header.director.as_ref() == Some(guest_id) {
            account.is_unwelcome = false;
            self.change_header(|header| header.director = Some(account.id.clone()));
        }
        let is_new =
            self.index_of_user(&account.id).is_none() && self.applicant(&account.id).is_none();
        match self.index_of_user(guest_id) {
            Some(index)
                if is_new
                    && self.check_candidate(&account, self.header.code.as_deref()).is_ok() =>
            {
                let Candidate { id, registered, bot, rating, .. } = account;
                let guest = self.players[index].entrant.clone();
                // From the start on, the others' tie-breaks rest on the rating.
                let rating = if self.start.is_none() { Some(rating) } else { guest.rating };
                self.emit(Event::Replaced(Entrant {
                    who: Who::User { id, registered, bot },
                    rating,
                    ..guest
                }));
            }
            _ => self.withdraw(guest_id),
        }
    }

    /// House bots of about the field's strength fill its gaps.
    pub(super) fn fill_with_bots(&mut self) {
        let people: Vec<_> = self
            .playing()
            .map(|index| &self.players[index])
            .filter(|player| !player.is_house_bot())
            .collect();
        if !self.settings().bots || people.is_empty() {
            return;
        }
        let mean = people.iter().filter_map(|player| player.entrant.rating).sum::<u32>()
            / people.len() as u32;
        let field = self.playing().count();
        let gaps = match (self.system(), self.settings().places) {
            (System::Arena, _) => {
                usize::from(!self.players.iter().any(|player| player.is_house_bot()))
            }
            (_, Some(places)) => (places as usize).saturating_sub(field),
            (System::Knockout, None) => field.max(2).next_power_of_two() - field,
            (_, None) => field % 2,
        };
        let is_free = |bot: &&HouseBot| {
            self.index_of_user(&bot.id.into()).is_none() && !self.barred.contains(bot.id)
        };
        let mut bots: Vec<_> = HouseBot::ALL.iter().filter(is_free).collect();
        bots.sort_by_key(|bot| self.rating_of(bot).map(|rating| rating.abs_diff(mean)));
        for bot in bots.into_iter().take(gaps) {
            if let Ok(entrant) = self.house_bot(bot) {
                self.emit(Event::Entered(entrant));
            }
        }
    }

    pub(super) fn set_state(&mut self, number: Number, state: EntryState) {
        self.emit(Event::StateSet { number, state });
    }

    fn take_out_user(&mut self, user_id: &UserId, state: EntryState) {
        if let Some(number) = self.applicant(user_id).map(|entrant| entrant.number) {
            self.emit(Event::Left { number, barred: false });
        }
        let Some(index) = self.index_of_user(user_id).filter(|_| self.ending.is_none()) else {
            return;
        };
        if self.start.is_none() {
            self.emit(Event::Left { number: self.number(index), barred: false });
        } else if ![state, EntryState::Removed].contains(&self.players[index].state) {
            self.set_state(self.number(index), state);
        }
    }
}

impl Tournament {
    /// The next to enter, if anybody still can.
    pub(super) fn newcomer(
        &self,
        who: Who,
        rating: Option<u32>,
        team: Option<ClubId>,
    ) -> Result<Entrant> {
        let has_rounds_left =
            self.planned_rounds().is_some_and(|all| (self.rounds.len() as u32) < all);
        if self.system() != System::Arena && !(self.system() == System::Swiss && has_rounds_left) {
            self.check_open()?;
        }
        let max = self.settings().places.unwrap_or_else(|| most_places(self.system())) as usize;
        // A simul's places are its boards.
        let host = usize::from(self.system() == System::Simul);
        if self.players.len() >= max + host || self.applicants.len() >= max {
            return Err(Refusal::NoPlacesLeft { max }.into());
        }
        Ok(Entrant { number: self.last_number + 1, who, rating, team })
    }

    /// A typed name, unless a player other than `own` has it.
    pub(super) fn free_name(&self, name: &str, own: Option<Number>) -> Result<String> {
        let name = text::line("name", name, 1..=80)?;
        let is_taken = |entrant: &Entrant| {
            Some(entrant.number) != own
                && matches!(&entrant.who, Who::Typed(other) if other.to_lowercase() == name.to_lowercase())
        };
        if self.players.iter().any(|player| is_taken(&player.entrant)) {
            return Err(Refusal::AlreadyEntered.into());
        }
        Ok(name)
    }

    fn check_candidate(&self, candidate: &Candidate, code: Option<&str>) -> Result<()> {
        let (settings, rating) = (self.settings(), candidate.rating);
        let is_director = self.header.director.as_ref() == Some(&candidate.id);
        let is_host = is_director && settings.system == System::Simul;
        let (min, max) =
            (settings.min_rating.unwrap_or(0), settings.max_rating.unwrap_or(MAX_RATING));
        let refusal = if settings.over_the_board {
            Refusal::EntryAtBoard
        } else if candidate.is_marked {
            Refusal::EntryMarked
        } else if candidate.is_unwelcome || self.barred.contains(&candidate.id) {
            Refusal::EntryBarred
        } else if is_host {
            return Ok(());
        } else if settings.admission == Admission::Code
            && !is_director
            && code.map(invitation_code::read) != self.header.code
        {
            Refusal::WrongCode
        } else if settings.admission == Admission::Club && candidate.clubs.is_empty() {
            Refusal::MembersOnly
        } else if candidate.bot && !settings.bots {
            Refusal::EntryOfBot
        } else if settings.rated == Some(true) && !candidate.registered {
            Refusal::RatedForRegistered
        } else if !(min..=max).contains(&rating) {
            Refusal::EntryRating { rating, min, max }
        } else {
            return Ok(());
        };
        Err(refusal.into())
    }

    fn house_bot(&self, bot: &HouseBot) -> Result<Entrant> {
        let rating = self.rating_of(bot).ok_or(Refusal::BotVariant)?;
        self.newcomer(
            Who::User { id: bot.id.into(), registered: true, bot: true },
            Some(rating),
            None,
        )
    }

    fn rating_of(&self, bot: &HouseBot) -> Option<u32> {
        let rated = bot
            .in_variant(&self.header.terms.variant)
            .filter(|_| self.header.terms.board.is_none())?;
        rated.rating.try_into().ok()
    }
}
