//! The users who are at this gateway. Its pulses tell the game service who comes and goes, so that
//! an outage of this gateway stops their clocks and nobody else's.

use std::collections::HashMap;

use damka_proto::game::v1::RosterChanges;
use damka_runtime::{Timestamp, presence::ONLINE};
use parking_lot::Mutex;

const CHANGES_TO_A_PULSE: usize = 1000;

/// Those with a socket here, or else those who only make calls.
pub(crate) struct Roster {
    pub(crate) by_socket: bool,
    users: Mutex<Users>,
}

#[derive(Default)]
struct Users {
    last_seen: HashMap<String, Timestamp>,
    /// Those whom the game service is yet to be told of, and whether each is here.
    untold: HashMap<String, bool>,
}

impl Roster {
    pub(crate) fn new(by_socket: bool) -> Self {
        Self { by_socket, users: Mutex::default() }
    }

    pub(crate) fn see<'a>(&self, user_ids: impl IntoIterator<Item = &'a String>, now: Timestamp) {
        let users = &mut *self.users.lock();
        for id in user_ids {
            if users.last_seen.insert(id.clone(), now).is_none() {
                users.untold.insert(id.clone(), true);
            }
        }
    }

    /// Call it just after everybody with a socket has been seen.
    pub(crate) fn drop_the_absent(&self, now: Timestamp) {
        let Users { last_seen, untold } = &mut *self.users.lock();
        untold.extend(
            last_seen.extract_if(|_, seen| now.since(*seen) > ONLINE).map(|(id, _)| (id, false)),
        );
    }

    /// They stay untold until [`Self::told`], so a pulse that fails loses none.
    pub(crate) fn changes(&self) -> RosterChanges {
        let (users, mut changes) =
            (self.users.lock(), RosterChanges { by_socket: self.by_socket, ..Default::default() });
        for (id, is_here) in users.untold.iter().take(CHANGES_TO_A_PULSE) {
            if *is_here { &mut changes.arrived_ids } else { &mut changes.left_ids }
                .push(id.clone());
        }
        changes
    }

    /// A gateway that `is_forgotten` has all its users named again.
    pub(crate) fn told(&self, changes: &RosterChanges, is_forgotten: bool) {
        let Users { last_seen, untold } = &mut *self.users.lock();
        for (ids, was_here) in [(&changes.arrived_ids, true), (&changes.left_ids, false)] {
            for id in ids {
                if untold.get(id) == Some(&was_here) {
                    untold.remove(id);
                }
            }
        }
        if is_forgotten {
            untold.extend(last_seen.keys().map(|id| (id.clone(), true)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_coming_and_going_is_told_until_a_pulse_has_taken_it() {
        let (roster, ann) = (Roster::new(false), vec!["ann".to_owned()]);
        let arrival = RosterChanges { arrived_ids: ann.clone(), ..RosterChanges::default() };
        roster.see(&ann, Timestamp(0));
        assert!(roster.changes() == arrival && roster.changes() == arrival);
        roster.told(&arrival, false);
        roster.see(&ann, Timestamp(1000));
        assert_eq!(roster.changes(), RosterChanges::default());

        roster.told(&RosterChanges::default(), true);
        assert_eq!(roster.changes(), arrival);
        roster.drop_the_absent(Timestamp(20_000));
        roster.told(&arrival, false);
        assert_eq!(roster.changes(), RosterChanges { left_ids: ann, ..RosterChanges::default() });
    }
}
