//! Quick matches whose games are the same on every machine.

use std::{cell::Cell, num::NonZeroUsize, time::Duration};

use damka_lab::matches::{Match, Openings, Player};
use damka_rules::{DrawRules, Variant};
use damka_search::{Clock, Limits};

/// A clock that advances at each reading. A search reads it once in 1,024 nodes, so a second is
/// about a million nodes on any machine.
#[derive(Debug)]
struct NodeClock;

impl Clock for NodeClock {
    fn wall_time(&self) -> Duration {
        thread_local!(static NOW: Cell<Duration> = const { Cell::new(Duration::ZERO) });
        NOW.replace(NOW.get() + Duration::from_micros(1000))
    }
}

pub(crate) fn variant(id: &str) -> Variant {
    Variant::by_id(id).expect("a known variant")
}

/// A quick match from the start position.
pub(crate) fn terms(variant: &Variant, players: [&str; 2], games: u64) -> Match {
    Match {
        variant: variant.clone(),
        draw_rules: DrawRules::House,
        players: players.map(|player| player.parse::<Player>().expect("a known player")),
        limits: Limits { nodes: Some(1000), ..Limits::default() },
        clock: &NodeClock,
        openings: Openings::Start,
        pairs: games / 2,
        seed: 1,
        threads: NonZeroUsize::MIN,
    }
}
