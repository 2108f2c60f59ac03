//! Lists or counts the moves that the generator finds a whole set at a time.

use super::{BitMove, Bits, MoveList, Role};
use crate::Square;

/// Receives moves a set at a time, so that counting them needs no loop.
pub(super) trait Batches<B: Bits> {
    /// Each of `targets` is reached from the square `offset` bits before it.
    fn shifted(&mut self, targets: B, offset: i8, role: impl Fn(Square) -> Role);

    /// Each of `targets` is reached by jumping the square `offset` bits before it.
    fn jumped(&mut self, targets: B, offset: i8, role: impl Fn(Square) -> Role);

    /// Each of `targets` is reached by the piece on `from`.
    fn flown(&mut self, from: Square, targets: B, role: Role);

    /// All the moves there are, which `fill` puts in an empty list.
    fn listed(&mut self, fill: impl FnOnce(&mut MoveList<B>));
}

impl<B: Bits> Batches<B> for MoveList<B> {
    #[inline(always)]
    fn shifted(&mut self, targets: B, offset: i8, role: impl Fn(Square) -> Role) {
        for to in targets.squares() {
            self.push(BitMove::new(to.offset(-offset), to, B::EMPTY, role(to)));
        }
    }

    #[inline(always)]
    fn jumped(&mut self, targets: B, offset: i8, role: impl Fn(Square) -> Role) {
        for to in targets.squares() {
            let victim = to.offset(-offset);
            self.push(BitMove::new(victim.offset(-offset), to, B::of(victim), role(to)));
        }
    }

    #[inline(always)]
    fn flown(&mut self, from: Square, targets: B, role: Role) {
        for to in targets.squares() {
            self.push(BitMove::new(from, to, B::EMPTY, role));
        }
    }

    #[inline(always)]
    fn listed(&mut self, fill: impl FnOnce(&mut MoveList<B>)) {
        fill(self);
    }
}

/// The number of moves.
pub(super) struct Count(pub(super) u32);

impl<B: Bits> Batches<B> for Count {
    #[inline(always)]
    fn shifted(&mut self, targets: B, _: i8, _: impl Fn(Square) -> Role) {
        self.0 += targets.count();
    }

    #[inline(always)]
    fn jumped(&mut self, targets: B, _: i8, _: impl Fn(Square) -> Role) {
        self.0 += targets.count();
    }

    #[inline(always)]
    fn flown(&mut self, _: Square, targets: B, _: Role) {
        self.0 += targets.count();
    }

    #[inline(always)]
    fn listed(&mut self, fill: impl FnOnce(&mut MoveList<B>)) {
        let mut moves = MoveList::new();
        fill(&mut moves);
        self.0 += moves.len() as u32;
    }
}
