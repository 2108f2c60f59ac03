//! The junctions that a large search for captures has visited, so that it follows each only once.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Bits;
use crate::{Square, board::direction::Direction, work};

/// How many junctions are hashed before [`Bitmaps`] repay the clearing of their memory.
const HASHED: usize = 1 << 14;

/// The most enemy pieces for which a bitmap, of 128 KB, has a bit for every set of victims.
const MAPPED_PIECES: u32 = 20;

/// A point in a capture that decides all that can follow, by whichever route it was reached.
#[derive(Clone, Copy)]
pub(crate) struct Junction<B> {
    /// Where the piece started.
    pub(crate) from: Square,
    /// Every enemy piece, jumped or not.
    pub(crate) enemy: B,
    pub(crate) victims: B,
    /// The next victim of a flying king and the square behind it, or else where the piece stands
    /// and its first landing square.
    pub(crate) place: [Square; 2],
    /// The direction of the next jump, if the piece flies.
    pub(crate) flight: Option<Direction>,
}

/// The junctions that the capturing piece has passed.
#[derive(Default)]
pub(crate) struct Visited<B> {
    from: Option<Square>,
    junctions: FxHashSet<(B, u32)>,
    bitmaps: Option<Bitmaps>,
}

impl<B: Bits> Visited<B> {
    /// Notes a junction and tells whether it is new. Routes with different `marks` are kept apart.
    /// None is new once the [work] allowed is spent, which ends the search.
    #[inline(never)]
    pub(crate) fn insert(&mut self, junction: Junction<B>, marks: u8) -> bool {
        if !work::spend(1) {
            return false;
        }
        if self.from.replace(junction.from) != Some(junction.from) {
            self.junctions.clear();
            self.bitmaps = None;
        }
        let [one, other] = junction.place.map(|square| square.index() as u8);
        let place = u32::from_le_bytes([one, other, junction.flight.is_some().into(), marks]);
        // Each value of the marks takes bitmaps of its own, so only two values get them.
        if let Some(bitmaps) = self.bitmaps.as_mut().filter(|_| marks < 2) {
            return bitmaps.insert(junction.victims, place);
        }
        if self.bitmaps.is_none()
            && self.junctions.len() == HASHED
            && junction.enemy.count() <= MAPPED_PIECES
        {
            let mut bitmaps = Bitmaps::new(junction.enemy);
            for &(victims, place) in self.junctions.iter().filter(|(_, place)| place >> 24 < 2) {
                bitmaps.insert(victims, place);
            }
            self.bitmaps = Some(bitmaps);
            return self.insert(junction, marks);
        }
        self.junctions.insert((junction.victims, place))
    }
}

/// For each place, a bit for every set of victims. A million junctions fit the processor's cache
/// this way, and do not in a hash table.
struct Bitmaps {
    /// For each byte of a set of squares, its enemy pieces as bits of a number without gaps.
    numbers: Vec<[u32; 256]>,
    words: usize,
    by_place: FxHashMap<u32, Vec<u64>>,
}

impl Bitmaps {
    fn new<B: Bits>(enemy: B) -> Bitmaps {
        let mut numbers = vec![[0; 256]; B::WIDTH as usize / 8];
        for (piece, square) in enemy.squares().enumerate() {
            for (byte, number) in numbers[square.index() / 8].iter_mut().enumerate() {
                *number |= (byte as u32 >> (square.index() % 8) & 1) << piece;
            }
        }
        let words = (1_usize << enemy.count()).div_ceil(64);
        Bitmaps { numbers, words, by_place: FxHashMap::default() }
    }

    #[inline(always)]
    fn insert<B: Bits>(&mut self, victims: B, place: u32) -> bool {
        let tables = &self.numbers[..B::WIDTH as usize / 8];
        let bytes = tables.iter().zip(victims.widen().to_le_bytes());
        let number = bytes.fold(0, |number, (table, byte)| number | table[usize::from(byte)]);
        let bitmap = self.by_place.entry(place).or_insert_with(|| vec![0; self.words]);
        let (word, bit) = (&mut bitmap[number as usize / 64], 1 << (number % 64));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }
}
