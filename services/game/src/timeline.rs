//! What is known of the outages, and whom each one touched: everybody, the users of one gateway, or
//! the games of one database.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use damka_game::outages::{GAP, Outages, RECOVERY, STALLS_KEPT, refund};
use damka_runtime::Timestamp;

use crate::role::Role;

pub(crate) type Span = (Timestamp, Timestamp);

/// The latest pulse of a process, or of a database.
#[derive(Clone, Debug)]
pub(crate) struct LastPulse {
    pub(crate) node: String,
    pub(crate) role: Role,
    pub(crate) at: Timestamp,
}

/// The time for which a user has had a socket at a gateway, or has been calling it.
#[derive(Clone, Debug)]
pub(crate) struct Connection {
    pub(crate) gateway: String,
    pub(crate) by_socket: bool,
    pub(crate) since: Timestamp,
    pub(crate) until: Option<Timestamp>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Timeline {
    /// What touched everybody.
    pub(crate) common: Arc<Outages>,
    /// By the node of a gateway or a database.
    troubles: BTreeMap<String, Trouble>,
    /// No turn that began after this has met any of them.
    pub(crate) troubled_until: Timestamp,
    /// It rises whenever they change.
    pub(crate) version: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Trouble {
    spans: Vec<Span>,
    /// Its last pulse, while the next is late.
    silent_since: Option<Timestamp>,
}

impl Timeline {
    /// This with what a pulse at `now` has read: every last pulse, and the recent outages, each with
    /// its node unless it touched everybody.
    pub(crate) fn with(
        &self,
        pulses: &[LastPulse],
        outages: Vec<(Option<String>, Span)>,
        now: Timestamp,
    ) -> Self {
        let (mut common, mut troubles) = (Vec::new(), self.troubles.clone());
        for (node, span) in outages {
            let spans =
                node.map_or(&mut common, |node| &mut troubles.entry(node).or_default().spans);
            if !spans.contains(&span) {
                spans.push(span);
            }
        }
        troubles.values_mut().for_each(|trouble| trouble.silent_since = None);
        // Nobody can play while no gateway at all has a pulse.
        let gateways = pulses.iter().filter(|pulse| pulse.role == Role::Gateway);
        let mut known_until = gateways.map(|pulse| pulse.at).max().unwrap_or(now).min(now);
        // The other game replicas take over from a silent one, and judge a command as of its arrival.
        for pulse in pulses.iter().filter(|pulse| pulse.role != Role::Game) {
            if refund(now.since(pulse.at)).is_zero() {
                known_until = known_until.min(pulse.at);
            } else {
                troubles.entry(pulse.node.clone()).or_default().silent_since = Some(pulse.at);
            }
        }
        troubles.retain(|_, trouble| {
            trouble.spans.retain(|span| now.since(span.1) < STALLS_KEPT);
            *trouble != Trouble::default()
        });
        let ends = troubles.values().flat_map(|trouble| {
            let silence = trouble.silent_since.map(|_| Timestamp::NEVER);
            trouble.spans.iter().map(|span| span.1 + RECOVERY).chain(silence)
        });
        Self {
            common: Arc::new(self.common.with(common, known_until, now)),
            troubled_until: ends.max().unwrap_or_default(),
            version: self.version + u64::from(troubles != self.troubles),
            troubles,
        }
    }

    pub(crate) fn has_trouble_at(&self, node: &str) -> bool {
        self.troubles.contains_key(node)
    }

    /// The outages of a game in the database of this node, for users with these connections.
    pub(crate) fn outages_for(&self, database: &str, users: &[Vec<Connection>]) -> Arc<Outages> {
        let mut own = self.troubles.get(database).cloned().unwrap_or_default();
        for connections in users {
            for connection in connections {
                self.add_trouble_of(connection, connections, &mut own);
            }
        }
        if own == Trouble::default() {
            return self.common.clone();
        }
        let known_until =
            own.silent_since.into_iter().fold(self.common.known_until(), Timestamp::min);
        Arc::new(self.common.with(own.spans, known_until, self.common.read_at()))
    }

    /// A gateway's outage is over for a user once they are at another. A call there is no help to
    /// one whose socket hangs.
    fn add_trouble_of(&self, connection: &Connection, all: &[Connection], own: &mut Trouble) {
        let Some(trouble) = self.troubles.get(&connection.gateway) else { return };
        let is_silent = |it: &Connection| {
            self.troubles.get(&it.gateway).is_some_and(|it| it.silent_since.is_some())
        };
        let lasts_to = |it: &Connection, time| it.until.is_none_or(|until| until >= time);
        let moved_on = |start: Timestamp| {
            let others = all.iter().filter(|it| it.gateway != connection.gateway && !is_silent(it));
            let others = others.filter(|it| it.by_socket || !connection.by_socket);
            others
                .filter(|it| lasts_to(it, start + GAP))
                .map(|it| it.since.max(start + LEAST_REFUND))
                .min()
        };
        for &(start, end) in &trouble.spans {
            if connection.since <= end && lasts_to(connection, start) {
                own.spans.push((start, moved_on(start).map_or(end, |moved| moved.min(end))));
            }
        }
        if let Some(start) = trouble.silent_since.filter(|start| lasts_to(connection, *start)) {
            match moved_on(start).filter(|moved| *moved <= self.common.read_at()) {
                Some(moved) => own.spans.push((start, moved)),
                None => own.silent_since = own.silent_since.into_iter().chain([start]).min(),
            }
        }
    }
}

/// What a user is refunded who was at a second gateway all along. It is more than a stall, so they
/// also get the time to recover.
const LEAST_REFUND: Duration = GAP.saturating_add(Duration::from_secs(1));

#[cfg(test)]
mod tests {
    use damka_game::Moment;

    use super::*;

    fn at(seconds: i64) -> Timestamp {
        Timestamp(seconds * 1000)
    }

    fn timeline(now: i64, pulses: &[(&str, Role, i64)], outages: &[(&str, i64, i64)]) -> Timeline {
        let pulses = pulses.iter().map(|&(node, role, time)| LastPulse {
            node: node.into(),
            role,
            at: at(time),
        });
        let outages =
            outages.iter().map(|&(node, from, to)| (Some(node.into()), (at(from), at(to))));
        Timeline::default().with(&Vec::from_iter(pulses), outages.collect(), at(now))
    }

    /// The seconds since zero that are charged to a user with these connections.
    fn charged(
        timeline: &Timeline,
        database: &str,
        connections: &[(&str, i64, Option<i64>)],
    ) -> u64 {
        let connections = connections.iter().map(|&(gateway, since, until)| Connection {
            gateway: gateway.trim_end_matches(" by call").into(),
            by_socket: !gateway.ends_with(" by call"),
            since: at(since),
            until: until.map(at),
        });
        let outages = timeline.outages_for(database, &[connections.collect()]);
        Moment { now: timeline.common.read_at(), outages }.playable_since(at(0)).as_secs()
    }

    #[test]
    fn a_gateways_outage_is_refunded_to_its_own_users_until_they_are_at_another() {
        let silent = timeline(30, &[("a", Role::Gateway, 10), ("b", Role::Gateway, 30)], &[]);
        let over = timeline(30, &[("b", Role::Gateway, 30)], &[("a", 10, 30)]);
        for timeline in [silent, over] {
            assert_eq!(charged(&timeline, "main", &[("b", 0, None)]), 30);
            assert_eq!(charged(&timeline, "main", &[("a", 0, None)]), 10);
            assert_eq!(charged(&timeline, "main", &[("a", 0, Some(5))]), 30, "they had left");
            assert_eq!(charged(&timeline, "main", &[("a", 0, None), ("b", 18, None)]), 22);
            assert_eq!(charged(&timeline, "main", &[("a", 0, None), ("b", 0, None)]), 27);
            assert_eq!(charged(&timeline, "main", &[("a", 0, None), ("b by call", 0, None)]), 10);
            assert_eq!(charged(&timeline, "main", &[("a by call", 0, None), ("b", 0, None)]), 27);
        }
    }

    #[test]
    fn a_silent_database_stops_its_own_games_and_a_silent_replica_stops_none() {
        let pulses =
            [("second", Role::Database, 10), ("game", Role::Game, 5), ("a", Role::Gateway, 30)];
        let timeline = timeline(30, &pulses, &[]);
        assert_eq!(["second", "main"].map(|database| charged(&timeline, database, &[])), [10, 30]);
    }

    #[test]
    fn while_no_gateway_has_a_pulse_every_clock_stands() {
        let timeline = timeline(30, &[("a", Role::Gateway, 8), ("b", Role::Gateway, 10)], &[]);
        assert_eq!(charged(&timeline, "main", &[]), 10);
    }
}
