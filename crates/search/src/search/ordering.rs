//! Move ordering, by captures and by the history heuristic.

use damka_rules::{
    Side, Square,
    fast::{BitMove, Bits},
};

use crate::perspective::seat;

/// A history score stays between this and its negative.
pub(crate) const MAX_HISTORY: i32 = 1 << 13;

const HISTORY_PER_PLY: i32 = 248;

/// Lists of up to this length are sorted by counting.
const FEW: usize = 16;

const PATHS: usize = Square::LIMIT * Square::LIMIT;
const REPLIES: usize = 1 << 15;

/// A move by its start and end. Two captures may share them, which only costs a worse order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FromTo(pub(crate) u16);

impl FromTo {
    pub(crate) const NONE: FromTo = FromTo(PATHS as u16 - 1);

    #[inline(always)]
    pub(crate) fn of<B: Bits>(played: BitMove<B>) -> FromTo {
        FromTo((played.from().index() * Square::LIMIT + played.to().index()) as u16)
    }

    /// Brings the move with these ends to the front, and tells whether there was one.
    #[inline(always)]
    pub(crate) fn move_to_front<B: Bits>(self, moves: &mut [BitMove<B>]) -> bool {
        let found = moves.iter().position(|&legal| FromTo::of(legal) == self);
        found.inspect(|&index| moves.swap(0, index)).is_some()
    }
}

/// Whose turn it is, and after which move.
#[derive(Clone, Copy)]
pub(crate) struct MoveContext {
    pub(crate) side: Side,
    pub(crate) last: FromTo,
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
    /// one with the best history. That is often the only one to be searched.
    #[inline(always)]
    pub(crate) fn pick<B: Bits>(&self, context: MoveContext, moves: &mut [BitMove<B>]) {
        let mut best = (i32::MIN, 0);
        for (index, &legal) in moves.iter().enumerate() {
            let order_key = self.order_key(context, legal);
            if order_key > best.0 {
                best = (order_key, index);
            }
        }
        moves.swap(0, best.1);
    }

    /// Puts all the moves in the order in which [`History::pick`] would.
    #[inline(always)]
    pub(crate) fn sort<B: Bits>(&self, context: MoveContext, moves: &mut [BitMove<B>]) {
        match moves.len() {
            ..=FEW => self.sort_few(context, moves),
            _ => self.sort_many(context, moves),
        }
    }

    #[inline(never)]
    fn sort_many<B: Bits>(&self, context: MoveContext, moves: &mut [BitMove<B>]) {
        moves.sort_by_cached_key(|&legal| -self.order_key(context, legal));
    }

    /// A move's place is the number of keys above its own. Counting them has no branch to
    /// mispredict, and that is where sorting a short list spends its time.
    #[inline(always)]
    fn sort_few<B: Bits>(&self, context: MoveContext, moves: &mut [BitMove<B>]) {
        let (mut keys, mut unsorted) = ([i32::MIN; FEW], [BitMove::default(); FEW]);
        for (index, &legal) in moves.iter().enumerate() {
            keys[index] = self.order_key(context, legal) * FEW as i32 - index as i32;
            unsorted[index] = legal;
        }
        for (&key, &legal) in keys.iter().zip(&unsorted).take(moves.len()) {
            let above: u32 = keys.iter().map(|&other| u32::from(other > key)).sum();
            moves[above as usize] = legal;
        }
    }

    #[inline(always)]
    fn order_key<B: Bits>(&self, context: MoveContext, legal: BitMove<B>) -> i32 {
        let victims = if legal.is_capture() { legal.captured().count() } else { 0 };
        (victims as i32 + i32::from(legal.crowns())) * 4 * MAX_HISTORY
            + self.history_score(context, legal)
    }

    #[inline(always)]
    pub(crate) fn history_score<B: Bits>(&self, context: MoveContext, legal: BitMove<B>) -> i32 {
        let (alone, as_reply) = places(context, legal);
        i32::from(self.moves[alone]) + i32::from(self.replies[as_reply])
    }

    /// Notes that `best` refuted a line after the moves in `failed` had not.
    #[inline]
    pub(crate) fn reward<B: Bits>(
        &mut self,
        context: MoveContext,
        best: BitMove<B>,
        failed: &[BitMove<B>],
        depth: i32,
    ) {
        let bonus = (HISTORY_PER_PLY * depth).min(MAX_HISTORY / 4);
        self.adjust(context, best, bonus);
        for &tried in failed {
            self.adjust(context, tried, -bonus);
        }
    }

    /// The old score decays with each change, which keeps it within bounds.
    #[inline(always)]
    fn adjust<B: Bits>(&mut self, context: MoveContext, played: BitMove<B>, change: i32) {
        let (alone, as_reply) = places(context, played);
        for history_score in [&mut self.moves[alone], &mut self.replies[as_reply]] {
            *history_score +=
                (change - i32::from(*history_score) * change.abs() / MAX_HISTORY) as i16;
        }
    }
}

#[inline(always)]
fn places<B: Bits>(context: MoveContext, played: BitMove<B>) -> (usize, usize) {
    let alone = 2 * usize::from(FromTo::of(played).0) % (2 * PATHS) + seat(context.side);
    (alone, (alone ^ (usize::from(context.last.0) * 40_503) >> 3) % REPLIES)
}
