//! The other ways in which a player may enter a capture.

use std::cell::Cell;

use super::trace::{CAPTURE_STEPS, Follow, PartialRoute, trace};
use crate::{Move, Position, board::direction::Directions, fast::Bits, work};

/// How many junctions the search may pass for each route that the caller asks for.
const JUNCTIONS_PER_ROUTE: usize = 32;

impl Position {
    /// Up to `most` other ways to enter a legal capture: a flying king may land on any square
    /// between two victims on one line, and a ring may be gone round the other way.
    ///
    /// Each has its own [`Move::path`] and order of [`Move::captures`], and [`Position::find_path`]
    /// answers that path with `legal`. The [work] grows only with `most`, so on a very crowded
    /// board some routes may be left out.
    pub fn other_routes(&self, legal: &Move, most: usize) -> Vec<Move> {
        let mut routes = Vec::new();
        if most == 0 || !self.may_have_other_routes(legal) {
            return routes;
        }
        let capture = legal.to_bits::<u128>();
        let junctions_left = Cell::new(most.saturating_mul(JUNCTIONS_PER_ROUTE));
        let follow = |partial: PartialRoute<'_>| {
            if junctions_left.get() == 0 || !partial.takes_only(capture.captured()) {
                return Follow::Never;
            }
            junctions_left.update(|left| left - 1);
            Follow::Always
        };
        trace(self, u128::of(legal.from()), follow, |route| {
            if route.capture == capture {
                let others = route.with_every_landing().filter(|other| other != legal);
                let wanted = others.take(most - routes.len());
                routes.extend(wanted.take_while(|_| work::spend(CAPTURE_STEPS)));
                if routes.len() == most {
                    junctions_left.set(0);
                }
            }
        });
        routes
    }

    fn may_have_other_routes(&self, legal: &Move) -> bool {
        let (path, jumps) = (legal.path(), legal.captures().len());
        if jumps < 2 {
            return false;
        }
        let movement = &self.variant().mechanics().movement;
        let is_king = self.bits().kings().contains(legal.from());
        if movement.kings_fly && (is_king || movement.crowns_in_passing && legal.crowns()) {
            return true;
        }
        // Short jumps can change their order only round a ring, unless the piece captures in all
        // eight directions and so can jump one victim along different lines.
        let has_ring = || (1..path.len()).any(|at| path[..at].contains(&path[at]));
        jumps > 2 && (movement.king_captures == Directions::ALL || has_ring())
    }
}
