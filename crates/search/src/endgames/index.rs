//! Gives every position a place in the table of its material, as the side to move sees it.

use damka_rules::{
    Side, Square, Variant,
    fast::{BitPosition, Bits},
};

use super::material::{MAX_PIECES, Material};
use crate::perspective::{Perspective, seat};

/// Where the mover's men and kings stand in a [`Material`].
pub(super) const OWN_MEN: usize = 0;
pub(super) const OWN_KINGS: usize = 1;

/// The sorts from the lowest digit of a place to the highest. With the kings lowest, a king's move
/// leads to a place nearby, and like results come in long runs.
const DIGITS: [usize; 4] = [3, 1, 2, 0];

/// The sets of each sort are ranked apart, so some places stand for pieces on top of each other.
#[derive(Debug)]
pub(super) struct Index {
    sorts: [Sort; 4],
    /// The binomial coefficients: by how many are chosen, then of how many.
    choices: [[u32; 64]; MAX_PIECES],
}

/// The squares on which one sort of piece can stand, which for men leaves out where they crown.
#[derive(Debug)]
struct Sort {
    /// Their numbers, by the mover's seat and [`Square::index`].
    numbers: [[u8; Square::LIMIT]; 2],
    /// Their sets when White moves, by size and rank.
    sets: Vec<Vec<u64>>,
}

impl Index {
    /// The board's squares have to fit 64 bits.
    pub(super) fn new(variant: &Variant, pieces: usize) -> Index {
        let perspective = Perspective::new(variant.board());
        let mut choices = [[1; 64]; MAX_PIECES];
        for size in 1..MAX_PIECES {
            choices[size] = std::array::from_fn(|of| choices[size - 1][..of].iter().sum());
        }
        let sort = |barred: u64| {
            let mut numbers = [[0; Square::LIMIT]; 2];
            let mut sets = vec![Vec::new(); pieces];
            sets[0].push(0);
            let open = perspective.squares().iter().filter(|&&square| !barred.contains(square));
            for (number, &square) in open.enumerate() {
                numbers[0][square.index()] = number as u8;
                numbers[1][perspective.opposite(square).index()] = number as u8;
                for size in (1..pieces).rev() {
                    let (smaller, larger) = sets.split_at_mut(size);
                    larger[0].extend(smaller[size - 1].iter().map(|set| set | u64::of(square)));
                }
            }
            Sort { numbers, sets }
        };
        let [white, black] = [Side::White, Side::Black].map(|side| variant.crowning(side) as u64);
        Index { sorts: [white, 0, black, 0].map(sort), choices }
    }

    /// The number of places in a material's table.
    pub(super) fn len(&self, material: Material) -> usize {
        DIGITS.iter().map(|&sort| self.sets(material, sort).len()).product()
    }

    /// Both sides must have a piece.
    #[inline(always)]
    pub(super) fn locate<B: Bits>(&self, position: &BitPosition<B>) -> (Material, usize) {
        let (own, enemy, kings) = (position.own(), position.enemy(), position.kings());
        let sorts = [own & !kings, own & kings, enemy & !kings, enemy & kings];
        let material = Material(sorts.map(|pieces| pieces.count() as usize));
        let mut place = 0;
        for sort in DIGITS.into_iter().rev() {
            place *= self.sets(material, sort).len();
            place += self.rank(sort, position.turn(), sorts[sort]);
        }
        (material, place)
    }

    /// Which of the sets of that sort and size `pieces` is, when `mover` is to move.
    #[inline(always)]
    pub(super) fn rank<B: Bits>(&self, sort: usize, mover: Side, pieces: B) -> usize {
        let numbers = &self.sorts[sort].numbers[seat(mover)];
        let numbered = pieces.squares().fold(0u64, |set, at| set | 1 << numbers[at.index()]);
        let terms = numbered.squares().zip(&self.choices[1..]);
        terms.map(|(number, choices)| choices[number.index() % 64] as usize).sum()
    }

    /// What a rank more in one sort adds to a place.
    pub(super) fn stride(&self, material: Material, sort: usize) -> usize {
        let lower = DIGITS.iter().take_while(|&&digit| digit != sort);
        lower.map(|&digit| self.sets(material, digit).len()).product()
    }

    /// The position with White to move that has this place in its material, if there is one.
    #[inline(always)]
    pub(super) fn position<B: Bits>(
        &self,
        material: Material,
        place: usize,
    ) -> Option<BitPosition<B>> {
        let (mut sorts, mut rest, mut all) = ([0; 4], place as u32, 0);
        for sort in DIGITS {
            let sets = self.sets(material, sort);
            sorts[sort] = sets[(rest % sets.len() as u32) as usize];
            rest /= sets.len() as u32;
            if all & sorts[sort] != 0 {
                return None;
            }
            all |= sorts[sort];
        }
        let [men, kings, enemy_men, enemy_kings] = sorts.map(|set| B::narrow(set.into()));
        let (white, black) = (men | kings, enemy_men | enemy_kings);
        Some(BitPosition::new(white, black, kings | enemy_kings, Side::White))
    }

    #[inline(always)]
    fn sets(&self, material: Material, sort: usize) -> &[u64] {
        &self.sorts[sort].sets[material.0[sort]]
    }
}
