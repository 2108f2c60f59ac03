//! The pieces and the turn, in whichever form the number of sides needs.

use crate::{
    Piece, Square,
    fast::{BitMove, BitPosition, Generator, Node, Referee, ThreeSided},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Placement {
    Two(BitPosition<u128>),
    Three(ThreeSided<u128>),
}

impl Placement {
    /// The mover against all others.
    pub(crate) fn view(&self) -> BitPosition<u128> {
        match self {
            Placement::Two(two) => *two,
            Placement::Three(three) => three.view(),
        }
    }

    pub(crate) fn piece_at(&self, square: Square) -> Option<Piece> {
        let piece = self.view().piece_at(square)?;
        match self {
            Placement::Two(_) => Some(piece),
            Placement::Three(three) => Some(Piece { side: three.owner(square)?, ..piece }),
        }
    }

    pub(crate) fn hash(&self) -> u64 {
        match self {
            Placement::Two(two) => two.hash(),
            Placement::Three(three) => three.hash(),
        }
    }

    pub(crate) fn play(
        &self,
        generator: impl Generator<Bits = u128>,
        played: BitMove<u128>,
    ) -> Placement {
        match self {
            Placement::Two(two) => Placement::Two(generator.play(two, played)),
            Placement::Three(three) => Placement::Three(three.play(generator, played)),
        }
    }

    /// The node of a game that starts here.
    pub(crate) fn first_node(
        &self,
        generator: impl Generator<Bits = u128>,
        referee: Referee,
    ) -> Node<u128> {
        match self {
            Placement::Two(two) => referee.start(generator, *two),
            Placement::Three(three) => Node::of_three(three, 0),
        }
    }
}
