//! Which moves to try first.

use damka_rules::{
    Side, Square,
    fast::{BitMove, Bits},
};

use crate::outlook::seat;

/// Merit stays between this and its negative.
pub(crate) const MAX_MERIT: i32 = 1 << 13;

const MERIT_PER_PLY: i32 = 220;

/// Lists of up to this length are sorted by counting.
const FEW: usize = 16;

const PATHS: usize = Square::LIMIT * Square::LIMIT;
const REPLIES: usize = 1 << 15;

/// A move by its start and end. Two captures may share them, which only costs a worse order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ends(pub(crate) u16);

impl Ends {
    pub(crate) const NONE: Ends = Ends(PATHS as u16 - 1);

    #[inline(always)]
    pub(crate) fn of<B: Bits>(played: BitMove<B>) -> Ends {
        Ends((played.from().index() * Square::LIMIT + played.to().index()) as u16)
    }

    /// Brings the move with these ends to the front, and tells whether there was one.
    #[inline(always)]
    pub(crate) fn lead<B: Bits>(self, moves: &mut [BitMove<B>]) -> bool {
        let found = moves.iter().position(|&legal| Ends::of(legal) == self);
        found.inspect(|&index| moves.swap(0, index)).is_some()
    }
}

/// Whose turn it is, and after which move.
#[derive(Clone, Copy)]
pub(crate) struct Occasion {
    pub(crate) side: Side,
    pub(crate) last: Ends,
}

/// How well each move has done elsewhere in the search: at all, and as a reply to the last move.
pub(crate) struct History {
    moves: Box<[i16; 2 * PATHS]>,
    replies: Box<[i16; REPLIES]>,
}

impl History {
    pub(crate) fn new() -> History {
        History { moves: Box::new([0; 2 * PATHS]), replies: Box::new([0; REPLIES]) }
    }

    pub(crate) fn clear(&mut self) {
        self.moves.fill(0);
        self.replies.fill(0);
    }

    /// Brings the most promising move to the front: the largest capture, a crowning, or else the
    /// one of most merit. That is often the only one to be searched.
    #[inline(always)]
    pub(crate) fn pick<B: Bits>(&self, occasion: Occasion, moves: &mut [BitMove<B>]) {
        let mut best = (i32::MIN, 0);
        for (index, &legal) in moves.iter().enumerate() {
            let promise = self.promise(occasion, legal);
            if promise > best.0 {
                best = (promise, index);
            }
        }
        moves.swap(0, best.1);
    }

    /// Puts all the moves in the order in which [`History::pick`] would.
    #[inline(always)]
    pub(crate) fn sort<B: Bits>(&self, occasion: Occasion, moves: &mut [BitMove<B>]) {
        match moves.len() {
            ..=FEW => self.sort_few(occasion, moves),
            _ => self.sort_many(occasion, moves),
        }
    }

    #[inline(never)]
    fn sort_many<B: Bits>(&self, occasion: Occasion, moves: &mut [BitMove<B>]) {
        moves.sort_by_cached_key(|&legal| -self.promise(occasion, legal));
    }

    /// A move's place is the number of keys above its own. Counting them has no branch to
    /// mispredict, and that is where sorting a short list spends its time.
    #[inline(always)]
    fn sort_few<B: Bits>(&self, occasion: Occasion, moves: &mut [BitMove<B>]) {
        let (mut keys, mut unsorted) = ([i32::MIN; FEW], [BitMove::default(); FEW]);
        for (index, &legal) in moves.iter().enumerate() {
            keys[index] = self.promise(occasion, legal) * FEW as i32 - index as i32;
            unsorted[index] = legal;
        }
        for (&key, &legal) in keys.iter().zip(&unsorted).take(moves.len()) {
            let above: u32 = keys.iter().map(|&other| u32::from(other > key)).sum();
            moves[above as usize] = legal;
        }
    }

    #[inline(always)]
    fn promise<B: Bits>(&self, occasion: Occasion, legal: BitMove<B>) -> i32 {
        let victims = if legal.is_capture() { legal.captured().count() } else { 0 };
        (victims as i32 + i32::from(legal.crowns())) * 4 * MAX_MERIT + self.merit(occasion, legal)
    }

    #[inline(always)]
    pub(crate) fn merit<B: Bits>(&self, occasion: Occasion, legal: BitMove<B>) -> i32 {
        let (alone, as_reply) = places(occasion, legal);
        i32::from(self.moves[alone]) + i32::from(self.replies[as_reply])
    }

    /// Notes that `best` refuted a line after the moves in `failed` had not.
    #[inline]
    pub(crate) fn credit<B: Bits>(
        &mut self,
        occasion: Occasion,
        best: BitMove<B>,
        failed: &[BitMove<B>],
        depth: i32,
    ) {
        let bonus = (MERIT_PER_PLY * depth).min(MAX_MERIT / 4);
        self.adjust(occasion, best, bonus);
        for &tried in failed {
            self.adjust(occasion, tried, -bonus);
        }
    }

    /// Old merit decays as new comes in, which keeps it within bounds.
    #[inline(always)]
    fn adjust<B: Bits>(&mut self, occasion: Occasion, played: BitMove<B>, change: i32) {
        let (alone, as_reply) = places(occasion, played);
        for merit in [&mut self.moves[alone], &mut self.replies[as_reply]] {
            *merit += (change - i32::from(*merit) * change.abs() / MAX_MERIT) as i16;
        }
    }
}

#[inline(always)]
fn places<B: Bits>(occasion: Occasion, played: BitMove<B>) -> (usize, usize) {
    let alone = 2 * usize::from(Ends::of(played).0) % (2 * PATHS) + seat(occasion.side);
    (alone, (alone ^ (usize::from(occasion.last.0) * 40_503) >> 3) % REPLIES)
}
