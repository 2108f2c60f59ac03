//! Which moves to try first.

use std::{cmp::Reverse, num::NonZeroU16};

use damka_rules::{
    Side, Square,
    fast::{BitMove, Bits},
};

/// Merit stays between this and its negative.
const MAX_MERIT: i32 = 1 << 13;

/// A move by its start and end. Two captures may share them, which only costs a worse order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ends(NonZeroU16);

impl Ends {
    #[inline]
    pub(crate) fn of<B: Bits>(played: BitMove<B>) -> Ends {
        Ends(NonZeroU16::MIN.saturating_add(path_index(played) as u16))
    }

    /// Brings the move with these ends to the front, and tells whether there was one.
    #[inline]
    pub(crate) fn lead<B: Bits>(self, moves: &mut [BitMove<B>]) -> bool {
        let found = moves.iter().position(|&legal| Ends::of(legal) == self);
        found.inspect(|&index| moves.swap(0, index)).is_some()
    }
}

/// How well each move has done elsewhere in this search.
pub(crate) struct History {
    /// By side, start and end.
    merit: Vec<i16>,
}

impl History {
    pub(crate) fn new() -> History {
        History { merit: vec![0; 2 * Square::LIMIT * Square::LIMIT] }
    }

    /// The largest captures and crownings come first, and otherwise the moves of most merit.
    pub(crate) fn sort<B: Bits>(&self, side: Side, moves: &mut [BitMove<B>]) {
        moves.sort_unstable_by_key(|&legal| {
            let victims = if legal.is_capture() { legal.captured().count() } else { 0 };
            let gain = victims as i32 + i32::from(legal.crowns());
            Reverse(gain * 2 * MAX_MERIT + i32::from(self.merit[merit_index(side, legal)]))
        });
    }

    /// Notes that `best` refuted a line after the moves in `failed` had not.
    pub(crate) fn credit<B: Bits>(
        &mut self,
        side: Side,
        best: BitMove<B>,
        failed: &[BitMove<B>],
        depth: i32,
    ) {
        let bonus = (32 * depth * depth).min(MAX_MERIT / 4);
        self.adjust(merit_index(side, best), bonus);
        for &tried in failed {
            self.adjust(merit_index(side, tried), -bonus);
        }
    }

    /// Old merit decays as new comes in, which keeps it within bounds.
    fn adjust(&mut self, index: usize, change: i32) {
        let merit = i32::from(self.merit[index]);
        self.merit[index] = (merit + change - merit * change.abs() / MAX_MERIT) as i16;
    }
}

fn path_index<B: Bits>(played: BitMove<B>) -> usize {
    played.from().index() * Square::LIMIT + played.to().index()
}

fn merit_index<B: Bits>(side: Side, played: BitMove<B>) -> usize {
    2 * path_index(played) + usize::from(side != Side::White)
}
