//! The users who are at this gateway. Its pulses tell the game service who comes and goes, so that
//! an outage of this gateway stops their clocks and nobody else's.

use std::collections::HashMap;

use damka_runtime::{Timestamp, presence::ONLINE};
use parking_lot::Mutex;

const CHANGES_TO_A_PULSE: usize = 1000;

#[derive(Default)]
pub(crate) struct Roster(Mutex<Users>);

#[derive(Default)]
struct Users {
    last_seen: HashMap<String, Timestamp>,
    /// Those whom the game service is yet to be told of, and whether each is here.
    untold: HashMap<String, bool>,
}

/// Who has come, and who has gone.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Changes {
    pub(crate) arrived_ids: Vec<String>,
    pub(crate) left_ids: Vec<String>,
}

impl Roster {
    pub(crate) fn see(&self, user_ids: &[String], now: Timestamp) {
        let users = &mut *self.0.lock();
        for id in user_ids {
            if users.last_seen.insert(id.clone(), now).is_none() {
                users.untold.insert(id.clone(), true);
            }
        }
    }

    /// Call it just after everybody with a socket has been seen.
    pub(crate) fn drop_the_absent(&self, now: Timestamp) {
        let Users { last_seen, untold } = &mut *self.0.lock();
        untold.extend(
            last_seen.extract_if(|_, seen| now.since(*seen) > ONLINE).map(|(id, _)| (id, false)),
        );
    }

    /// They stay untold until [`Self::told`], so a pulse that fails loses none.
    pub(crate) fn changes(&self) -> Changes {
        let (users, mut changes) = (self.0.lock(), Changes::default());
        for (id, is_here) in users.untold.iter().take(CHANGES_TO_A_PULSE) {
            if *is_here { &mut changes.arrived_ids } else { &mut changes.left_ids }
                .push(id.clone());
        }
        changes
    }

    pub(crate) fn told(&self, changes: &Changes, is_forgotten: bool) {
        let Users { last_seen, untold } = &mut *self.0.lock();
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
        let (roster, ann) = (Roster::default(), vec!["ann".to_owned()]);
        let arrival = Changes { arrived_ids: ann.clone(), ..Changes::default() };
        roster.see(&ann, Timestamp(0));
        assert!(roster.changes() == arrival && roster.changes() == arrival);
        roster.told(&arrival, false);
        roster.see(&ann, Timestamp(1000));
        assert_eq!(roster.changes(), Changes::default());

        roster.told(&Changes::default(), true);
        assert_eq!(roster.changes(), arrival);
        roster.drop_the_absent(Timestamp(20_000));
        roster.told(&arrival, false);
        assert_eq!(roster.changes(), Changes { left_ids: ann, ..Changes::default() });
    }
}
