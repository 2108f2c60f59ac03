//! Who suits whom in quick pairing.

use std::time::Duration;

use damka_runtime::{Timestamp, id};

use crate::challenge::{Challenge, Holder, Kind};

/// The difference in rating that is fair at once, and what each second of waiting adds to it.
const WINDOW: (u64, u64) = (100, 20);

/// Where a ticket stands in its pool if its rating could not be found out.
const UNKNOWN_RATING: i32 = 1500;

impl Challenge {
    /// What all the tickets that can meet have in common, if it is one that can be paired now.
    pub(crate) fn pool(&self) -> Option<String> {
        let is_ticket = matches!(self.kind, Kind::Ticket { .. }) && self.is_waiting();
        (is_ticket && self.left_at.is_none()).then(|| {
            let shared =
                serde_json::to_string(&(&self.terms, self.unlisted)).expect("terms are JSON");
            id::derive(&[&shared])
        })
    }

    pub(crate) fn place_in_pool(&self) -> i64 {
        self.rating.unwrap_or(UNKNOWN_RATING).into()
    }
}

/// The tickets that suit this one, the nearest in rating first and then the oldest.
pub(crate) fn suitable<'a>(
    ticket: &Challenge,
    pool: &'a [Challenge],
    now: Timestamp,
) -> Vec<&'a Challenge> {
    let suits = |other: &&Challenge| meeting_time(ticket, other).is_some_and(|time| time <= now);
    let mut opponents: Vec<_> = pool.iter().filter(suits).collect();
    opponents.sort_by_key(|other| (distance(ticket, other), other.created_at));
    opponents
}

/// Returns both tickets, accepted for one game.
pub(crate) fn pair(one: &Challenge, other: &Challenge) -> [Challenge; 2] {
    // Each ticket's own side was drawn by lot, which settles a tie.
    let keeps_first = |ticket: &Challenge| ticket.seats[0].holder != Holder::Anyone;
    let one_first = match surplus(one).cmp(&surplus(other)) {
        std::cmp::Ordering::Equal => keeps_first(one),
        order => order.is_lt(),
    };
    let order = if one_first { [one, other] } else { [other, one] };
    let mut paired = one.clone();
    for (seat, ticket) in paired.seats.iter_mut().zip(order) {
        seat.holder = owner(ticket).clone();
    }
    paired.rated = one.rated.or(other.rated);
    paired.close_if_full();
    let other =
        Challenge { state: paired.state.clone(), seats: paired.seats.clone(), ..other.clone() };
    [paired, other]
}

/// From when two tickets suit each other, if they ever do.
pub(crate) fn meeting_time(one: &Challenge, other: &Challenge) -> Option<Timestamp> {
    let accepts = |ticket: &Challenge, opponent: &Challenge| {
        let is_registered = matches!(owner(opponent), Holder::User { registered: true, .. });
        ticket.rated != Some(true) || (is_registered && opponent.rated != Some(false))
    };
    let can_meet = [one, other]
        .iter()
        .all(|waits| matches!(waits.kind, Kind::Ticket { .. }) && waits.left_at.is_none())
        && one.creator_id != other.creator_id
        && one.unlisted == other.unlisted
        && one.terms == other.terms
        && accepts(one, other)
        && accepts(other, one);
    let wait = distance(one, other).saturating_sub(WINDOW.0).div_ceil(WINDOW.1);
    let by_rating = one.created_at.min(other.created_at) + Duration::from_secs(wait);
    can_meet.then(|| by_rating.max(one.paired_from.max(other.paired_from).unwrap_or_default()))
}

/// An unknown rating suits any.
fn distance(one: &Challenge, other: &Challenge) -> u64 {
    one.rating.zip(other.rating).map_or(0, |(one, other)| one.abs_diff(other).into())
}

fn owner(ticket: &Challenge) -> &Holder {
    let mut holders = ticket.seats.iter().map(|seat| &seat.holder);
    holders.find(|holder| **holder != Holder::Anyone).unwrap_or(&Holder::Anyone)
}

fn surplus(ticket: &Challenge) -> i32 {
    if let Kind::Ticket { surplus } = ticket.kind { surplus } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::challenge::{Preferences, tests::challenge};

    fn ticket(user: &str, rating: i32, rated: Option<bool>, surplus: i32) -> Challenge {
        let preferences = Preferences { rated, ..Preferences::default() };
        let ticket =
            challenge(Kind::Ticket { surplus }, user, &["white", "black"], preferences).unwrap();
        Challenge { rating: Some(rating), ..ticket }
    }

    fn names(ticket: &Challenge, pool: &[Challenge], second: i64) -> Vec<String> {
        let opponents = suitable(ticket, pool, Timestamp(second * 1000));
        opponents.iter().map(|opponent| opponent.creator_id.to_string()).collect()
    }

    #[test]
    fn the_window_widens_as_one_waits_and_the_nearest_comes_first() {
        let pool = [("far", 1800), ("fair", 1400), ("near", 1520), ("me", 1500)]
            .map(|(user, rating)| ticket(user, rating, None, 0));
        let me = ticket("me", 1500, None, 0);
        assert_eq!(names(&me, &pool, 0), ["near", "fair"]);
        assert_eq!(names(&me, &pool, 9), ["near", "fair"]);
        assert_eq!(names(&me, &pool, 10), ["near", "fair", "far"]);
    }

    #[test]
    fn only_equal_terms_and_compatible_stakes_meet() {
        let mut pool = [("guest", None), ("casual", Some(false)), ("any", None), ("english", None)]
            .map(|(user, rated)| ticket(user, 1500, rated, 0));
        pool[3].terms.variant = "english".into();
        assert_eq!(names(&ticket("me", 1500, Some(true), 0), &pool, 0), ["any"]);
        assert_eq!(names(&ticket("me", 1500, None, 0), &pool, 0), ["guest", "casual", "any"]);

        let [game, _] = pair(&pool[2], &pool[1]);
        assert_eq!(game.new_game().unwrap().unrated_reason.unwrap(), "choice");
    }

    #[test]
    fn the_first_side_goes_to_whoever_has_had_it_less() {
        let (often, seldom) = (ticket("often", 1500, None, 2), ticket("seldom", 1500, None, -1));
        for [one, other] in [pair(&often, &seldom), pair(&seldom, &often)] {
            assert_eq!(one.users().map(|id| id.as_str()).collect::<Vec<_>>(), ["seldom", "often"]);
            assert!(one.game_id().is_some() && one.game_id() == other.game_id());
        }
    }
}
