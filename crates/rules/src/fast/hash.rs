//! Zobrist hashes.

use super::{BitMove, BitPosition, Bits, position::Streak};
use crate::{Side, Square, movement::Movement};

/// The SplitMix64 sequence: fixed, so that a hash is the same in every process.
const fn key(index: u64) -> u64 {
    let mut mixed = (index + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

const TURN_KEYS: [u64; 3] = [key(1 << 12), key(2 << 12), key(3 << 12)];
const FIRST_STREAK_KEY: u64 = 1 << 20;
const FIRST_BIY_KEY: u64 = 1 << 21;

/// By side, then man or king, then square.
static PIECE_KEYS: [[[u64; Square::LIMIT]; 2]; 3] = {
    let mut keys = [[[0; Square::LIMIT]; 2]; 3];
    let mut index = 0;
    while index < 3 * 2 * Square::LIMIT {
        let table = index / Square::LIMIT;
        keys[table / 2][table % 2][index % Square::LIMIT] = key(index as u64);
        index += 1;
    }
    keys
};

#[inline(always)]
fn piece_key(side: Side, king: bool, square: Square) -> u64 {
    PIECE_KEYS[side.index()][usize::from(king)][square.index()]
}

#[inline(always)]
fn pieces_key<B: Bits>(side: Side, pieces: B, kings: B) -> u64 {
    pieces.squares().fold(0, |hash, square| hash ^ piece_key(side, kings.contains(square), square))
}

#[inline]
pub(super) fn hash_of<B: Bits, const N: usize>(turn: Side, sides: [(Side, B); N], kings: B) -> u64 {
    let keys = sides.into_iter().map(|(side, pieces)| pieces_key(side, pieces, kings));
    keys.fold(TURN_KEYS[turn.index()], |hash, key| hash ^ key)
}

/// The king's square tells whose streak it is.
#[inline]
fn streaks_key(streaks: [Streak; 2]) -> u64 {
    streaks.into_iter().filter(|streak| streak.steps > 0).fold(0, |hash, streak| {
        hash ^ key(FIRST_STREAK_KEY + (u64::from(streak.steps) << 8) + streak.king.index() as u64)
    })
}

impl<B: Bits> BitPosition<B> {
    /// Tells biys from kings. Whose each is follows from the key that it has as a king.
    #[inline]
    fn biys_key(&self) -> u64 {
        let biys = (self.own_biy() | self.enemy_biy()).squares();
        biys.fold(0, |hash, square| hash ^ key(FIRST_BIY_KEY + square.index() as u64))
    }

    /// A hash of the position, computed afresh. [`Node`](super::Node) keeps it up move by move.
    pub fn hash(&self) -> u64 {
        let sides = [(self.turn(), self.own()), (self.turn().opponent(), self.enemy())];
        hash_of(self.turn(), sides, self.kings()) ^ streaks_key(self.streaks()) ^ self.biys_key()
    }

    /// What has to be XORed into the hash when `played` leads from here to `next`.
    #[inline(always)]
    pub(super) fn hash_change(&self, movement: &Movement, played: BitMove<B>, next: &Self) -> u64 {
        let mut change = TURN_KEYS[self.turn().index()]
            ^ TURN_KEYS[next.turn().index()]
            ^ piece_key(self.turn(), played.by_king(), played.from())
            ^ piece_key(self.turn(), played.ends_as_king(), played.to())
            ^ pieces_key(next.turn(), played.captured(), self.kings());
        if movement.king_step_limit.is_some() {
            change ^= streaks_key(self.streaks()) ^ streaks_key(next.streaks());
        }
        if movement.fortresses {
            change ^= self.biys_key() ^ next.biys_key();
        }
        change
    }
}
