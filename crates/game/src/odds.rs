//! A handicap that lets unequal players have an even game.

use damka_rules::{Kind, Position, Setup, Side, Variant};
use damka_types::{Refusal, Result};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::clock::{Clock, is_zero};

const MAX_PIECES: u32 = 4;

/// One side starts with fewer men, or less time, or both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Odds {
    /// The side that gives them.
    pub side: Side,
    /// How many men it goes without. Those at the back are left off.
    #[serde(default, skip_serializing_if = "is_zero")]
    #[schema(maximum = 4)]
    pub pieces: u32,
    /// The time that it starts with, which is less than the clock's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, minimum = 1)]
    pub initial_s: Option<u32>,
}

impl Odds {
    /// The position in which a game at these odds starts.
    pub(crate) fn start(self, variant: &Variant, clock: Option<Clock>) -> Result<Position> {
        let is_less = |own| clock.is_some_and(|clock| (1..clock.initial_s).contains(&own));
        let usual = variant.start();
        let men = usual.pieces().filter(|(_, it)| it.side == self.side && it.kind == Kind::Man);
        let mut men = Vec::from_iter(men.map(|(square, _)| square));
        let is_valid = variant.is_for_two()
            && self.initial_s.map_or(self.pieces > 0, is_less)
            && self.pieces <= MAX_PIECES
            && (self.pieces as usize) < men.len();
        if !is_valid {
            return Err(invalid().into());
        }
        men.sort_by(|a, b| {
            variant.advance(self.side, *a).total_cmp(&variant.advance(self.side, *b))
        });
        men.truncate(self.pieces as usize);
        let pieces = usual.pieces().filter(|(square, _)| !men.contains(square)).collect();
        Ok(Position::from_setup(variant, &Setup { turn: usual.turn(), pieces })
            .map_err(|_| invalid())?)
    }
}

pub(crate) fn invalid() -> Refusal {
    Refusal::InvalidOdds { max: MAX_PIECES }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_every_variant_for_two_a_side_can_go_without_up_to_four_men() {
        for variant in Variant::all().iter().filter(|variant| variant.is_for_two()) {
            for &side in variant.sides() {
                let start = Odds { side, pieces: 4, initial_s: None }.start(variant, None).unwrap();
                let gone = variant
                    .start()
                    .pieces()
                    .filter(|it| start.piece_at(it.0).is_none())
                    .collect::<Vec<_>>();
                assert!(gone.len() == 4 && gone.iter().all(|it| it.1.side == side), "{variant}");
                assert!(!start.legal_moves().is_empty());
            }
        }
    }

    #[test]
    fn odds_that_give_nothing_or_too_much_are_refused() {
        let (russian, clock) = (Variant::by_id("russian").unwrap(), Some(Clock::new(60, 0)));
        let odds = |side, pieces, initial_s| Odds { side, pieces, initial_s };
        assert!(odds(Side::White, 0, Some(59)).start(&russian, clock).is_ok());
        assert!(odds(Side::White, 0, Some(59)).start(&russian, None).is_err());
        for bad in [(0, None), (5, None), (0, Some(60)), (1, Some(0))] {
            assert!(odds(Side::White, bad.0, bad.1).start(&russian, clock).is_err(), "{bad:?}");
        }
        assert!(odds(Side::Red, 0, Some(30)).start(&russian, clock).is_err());
    }
}
