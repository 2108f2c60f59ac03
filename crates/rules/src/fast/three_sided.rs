//! Positions with three sides. The generator sees one as the mover against both others.

use super::{BitMove, BitPosition, Bits, Generator, hash::hash_of};
use crate::{Side, Square};

/// The pieces and the turn where three play. A side without pieces is out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ThreeSided<B> {
    /// By [`Side::index`].
    sides: [B; 3],
    kings: B,
    turn: Side,
}

impl<B: Bits> ThreeSided<B> {
    pub(crate) fn new(sides: [B; 3], kings: B, turn: Side) -> ThreeSided<B> {
        ThreeSided { sides, kings, turn }
    }

    /// The side to move. In a position that was played to its end, that is the winner.
    #[inline(always)]
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The pieces of one side.
    #[inline(always)]
    pub fn side(&self, side: Side) -> B {
        self.sides[side.index()]
    }

    /// The kings of all sides.
    #[inline(always)]
    pub fn kings(&self) -> B {
        self.kings
    }

    /// The sides that are still in.
    #[inline]
    pub fn players(&self) -> impl Iterator<Item = Side> + Clone + use<B> {
        let sides = self.sides;
        Side::ALL.into_iter().filter(move |side| sides[side.index()].any())
    }

    /// The last side left.
    #[inline]
    pub fn winner(&self) -> Option<Side> {
        let mut players = self.players();
        players.next().filter(|_| players.next().is_none())
    }

    /// Whose piece stands on a square.
    pub fn owner(&self, square: Square) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.side(side).contains(square))
    }

    /// What to generate moves from. Ask it nothing about the other sides, and play no move on it.
    #[inline(always)]
    pub fn view(&self) -> BitPosition<B> {
        let [white, red, black] = self.sides;
        let own = self.side(self.turn);
        BitPosition::facing(own, (white | red | black) ^ own, self.kings, self.turn)
    }

    /// The position after a legal move, without the sides that it has put out.
    #[inline]
    pub fn play<G: Generator<Bits = B>>(&self, generator: G, played: BitMove<B>) -> ThreeSided<B> {
        let after = generator.play(&self.view(), played);
        let mut sides = self.sides.map(|pieces| pieces & !played.captured());
        sides[self.turn.index()] = after.enemy();
        ThreeSided { sides, kings: after.kings(), turn: self.turn.next_of_three() }
            .settled(generator)
    }

    /// The same pieces with the next side that is in to move, to ask what that side threatens.
    #[inline]
    pub fn passed(&self) -> ThreeSided<B> {
        let next = self.turn.next_of_three();
        let turn = if self.side(next).any() { next } else { next.next_of_three() };
        ThreeSided { turn, ..*self }
    }

    /// The position once `side` has left it.
    pub(crate) fn without<G: Generator<Bits = B>>(
        mut self,
        generator: G,
        side: Side,
    ) -> ThreeSided<B> {
        self.remove(side);
        self.settled(generator)
    }

    /// Passes the turn on until it comes to a side that can move, or to the last one left.
    #[inline]
    fn settled<G: Generator<Bits = B>>(mut self, generator: G) -> ThreeSided<B> {
        while !generator.has_moves(&self.view()) {
            if let Some(winner) = self.winner() {
                self.turn = winner;
                break;
            }
            self.remove(self.turn);
            self.turn = self.turn.next_of_three();
        }
        self
    }

    fn remove(&mut self, side: Side) {
        self.kings &= !std::mem::take(&mut self.sides[side.index()]);
    }

    /// A hash of the pieces and the turn, computed afresh.
    #[inline]
    pub fn hash(&self) -> u64 {
        hash_of(self.turn, Side::ALL.map(|side| (side, self.side(side))), self.kings)
    }

    /// The same position in another word, which has to be wide enough for the board.
    pub fn cast<C: Bits>(&self) -> ThreeSided<C> {
        let cast = |set: B| C::narrow(set.widen());
        ThreeSided { sides: self.sides.map(cast), kings: cast(self.kings), turn: self.turn }
    }
}
