//! Counting the leaves of the game tree, to check the generator and to time it.

use super::{BitPosition, Generator, MoveList, Root, ThreeSided, Visitor, accelerated};

/// The greatest depth that [`Position::perft`](crate::Position::perft) takes.
pub const MAX_PERFT_DEPTH: u32 = 64;

/// A depth beyond [`MAX_PERFT_DEPTH`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A depth of {0} is too great. The most is {MAX_PERFT_DEPTH}.")]
pub struct PerftTooDeep(pub(crate) u32);

pub(crate) struct Perft {
    pub(crate) depth: u32,
    pub(crate) three: Option<ThreeSided<u128>>,
}

impl Visitor for Perft {
    type Output = u64;

    fn visit<G: Generator>(self, generator: G, root: Root<'_, G::Bits>) -> u64 {
        match (self.depth, self.three) {
            (0, _) => 1,
            (depth, Some(three)) => leaves_of_three(generator, &three.cast(), depth),
            (1, None) => generator.count_moves(root.node.position()) as u64,
            (depth, None) => leaves(generator, root.node.position(), depth),
        }
    }
}

fn leaves_of_three<G: Generator>(generator: G, position: &ThreeSided<G::Bits>, depth: u32) -> u64 {
    let mut moves = MoveList::new();
    generator.generate(&position.view(), &mut moves);
    if depth == 1 {
        return moves.len() as u64;
    }
    let after = moves.iter().map(|&played| position.play(generator, played));
    after.map(|next| leaves_of_three(generator, &next, depth - 1)).sum()
}

/// It uses only what a search can use, so that its speed is the search's.
fn leaves<G: Generator>(generator: G, position: &BitPosition<G::Bits>, depth: u32) -> u64 {
    accelerated(
        #[inline(always)]
        move || {
            let mut moves = MoveList::new();
            generator.generate(position, &mut moves);
            let mut total = 0;
            if depth == 2 {
                for &played in &moves {
                    total += generator.count_moves(&generator.play(position, played)) as u64;
                }
            } else {
                for &played in &moves {
                    total += leaves(generator, &generator.play(position, played), depth - 1);
                }
            }
            total
        },
    )
}
