//! Gives a number to every position of a few pieces, as the side to move sees it.

use damka_rules::{
    Side, Variant,
    fast::{BitPosition, Bits},
};

use super::MAX_PIECES;
use crate::perspective::Perspective;

/// How many pieces there are of each sort: the mover's men and kings, then the other side's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Material(pub(super) [usize; 4]);

impl Material {
    /// Every material in which both sides have a piece. A capture or a crowning leads to an
    /// earlier one.
    pub(super) fn all() -> Vec<Material> {
        let all = (0..CODES).map(|code| Material([0, 2, 4, 6].map(|shift| code >> shift & 3)));
        let mut all: Vec<_> = all.collect();
        all.retain(|Material([a, b, c, d])| a + b > 0 && c + d > 0 && a + b + c + d <= MAX_PIECES);
        all.sort_by_key(|Material([a, b, c, d])| (a + b + c + d, a + c));
        all
    }

    /// The same with the other side to move.
    pub(super) fn passed(self) -> Material {
        let [a, b, c, d] = self.0;
        Material([c, d, a, b])
    }

    fn code(self) -> usize {
        self.0.iter().rev().fold(0, |code, count| 4 * code + count)
    }
}

/// Two bits for each count, which is enough while both sides have a piece.
const CODES: usize = 256;
const _: () = assert!(MAX_PIECES <= 4);

/// The sets of each sort are ranked apart, so some numbers stand for pieces on top of each other.
#[derive(Debug)]
pub(super) struct Index {
    perspective: Perspective,
    /// The binomial coefficients: by how many are chosen, then of how many.
    choices: [[usize; 65]; MAX_PIECES],
    /// By [`Material::code`].
    starts: [usize; CODES],
    /// White's sets of squares, by size and rank.
    sets: [Vec<u128>; MAX_PIECES],
    len: usize,
}

impl Index {
    /// The board has at most 64 squares.
    pub(super) fn new(variant: &Variant) -> Index {
        let perspective = Perspective::new(variant.board());
        let mut choices = [[1; 65]; MAX_PIECES];
        let mut sets = [const { Vec::new() }; MAX_PIECES];
        sets[0].push(0);
        for size in 1..MAX_PIECES {
            choices[size] = std::array::from_fn(|of| choices[size - 1][..of].iter().sum());
            let with_last = perspective.squares().iter().enumerate().flat_map(|(number, &last)| {
                let before = &sets[size - 1][..choices[size - 1][number]];
                before.iter().map(move |set| set | u128::of(last))
            });
            sets[size] = with_last.collect();
        }
        let mut index = Index { perspective, choices, starts: [0; CODES], sets, len: 0 };
        for material in Material::all() {
            index.starts[material.code()] = index.len;
            index.len = index.range(material).end;
        }
        index
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn range(&self, material: Material) -> std::ops::Range<usize> {
        let start = self.starts[material.code()];
        start..start + material.0.iter().map(|&count| self.sets[count].len()).product::<usize>()
    }

    /// Both sides must have a piece.
    #[inline]
    pub(super) fn of<B: Bits>(&self, position: &BitPosition<B>) -> usize {
        let (own, enemy, kings) = (position.own(), position.enemy(), position.kings());
        let (mut counts, mut place) = ([0; 4], 0);
        let sorts = [own & !kings, own & kings, enemy & !kings, enemy & kings];
        for (count, pieces) in counts.iter_mut().zip(sorts) {
            let number = |square| 1u64 << self.perspective.number(position.turn(), square);
            let mut rank = 0;
            for numbered in pieces.squares().map(number).sum::<u64>().squares() {
                *count += 1;
                rank += self.choices[*count][numbered.index() % 64];
            }
            place = place * self.sets[*count].len() + rank;
        }
        self.starts[Material(counts).code()] + place
    }

    /// The position with White to move that has this place in its material, if there is one.
    pub(super) fn position<B: Bits>(
        &self,
        material: Material,
        place: usize,
    ) -> Option<BitPosition<B>> {
        let (mut sorts, mut rest, mut all) = ([B::EMPTY; 4], place as u32, B::EMPTY);
        for (pieces, count) in sorts.iter_mut().zip(material.0).rev() {
            let sets = &self.sets[count];
            *pieces = B::narrow(sets[(rest % sets.len() as u32) as usize]);
            rest /= sets.len() as u32;
            if (all & *pieces).any() {
                return None;
            }
            all |= *pieces;
        }
        let [men, kings, enemy_men, enemy_kings] = sorts;
        Some(BitPosition::new(
            men | kings,
            enemy_men | enemy_kings,
            kings | enemy_kings,
            Side::White,
        ))
    }
}
