//! Pieces as sets of squares, and what a move does to them.

use super::{BitMove, Bits};
use crate::{Kind, Piece, Side, Square, movement::Movement};

/// How many steps in a row one king has made, where the rules limit that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Streak {
    pub(crate) king: Square,
    pub(crate) steps: u8,
}

impl Streak {
    pub(crate) const NONE: Streak = Streak { king: Square::at(0), steps: 0 };
}

/// Where a side's biy stands, if it has one. As a byte it fits where a position has room to spare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Biy(u8);

impl Biy {
    const NONE: Biy = Biy(u8::MAX);

    #[inline(always)]
    fn on(square: Square) -> Biy {
        Biy(square.index() as u8)
    }

    #[inline(always)]
    fn set<B: Bits>(self) -> B {
        if self == Biy::NONE { B::EMPTY } else { B::of(Square::at(self.0.into())) }
    }
}

/// The pieces and the turn, seen from the side to move. It does not know its variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BitPosition<B> {
    own: B,
    enemy: B,
    kings: B,
    turn: Side,
    /// The mover's first.
    streaks: [Streak; 2],
    /// Likewise. A biy is also among the kings.
    biys: [Biy; 2],
}

impl<B: Bits> BitPosition<B> {
    /// A position from White's pieces, Black's pieces and the kings among them.
    ///
    /// Nothing is checked: the sides must not overlap, and no man may stand where it is crowned.
    #[inline]
    pub fn new(white: B, black: B, kings: B, turn: Side) -> BitPosition<B> {
        let (own, enemy) = if turn == Side::White { (white, black) } else { (black, white) };
        BitPosition::facing(own, enemy, kings, turn)
    }

    #[inline(always)]
    pub(super) fn facing(own: B, enemy: B, kings: B, turn: Side) -> BitPosition<B> {
        BitPosition { own, enemy, kings, turn, streaks: [Streak::NONE; 2], biys: [Biy::NONE; 2] }
    }

    /// Makes biys of the kings on these squares, the mover's first.
    pub(crate) fn with_biys(self, squares: [Option<Square>; 2]) -> BitPosition<B> {
        BitPosition { biys: squares.map(|square| square.map_or(Biy::NONE, Biy::on)), ..self }
    }

    /// The biy of the side to move, if it has one.
    #[inline(always)]
    pub(crate) fn own_biy(&self) -> B {
        self.biys[0].set()
    }

    #[inline(always)]
    pub(crate) fn enemy_biy(&self) -> B {
        self.biys[1].set()
    }

    #[inline(always)]
    pub(crate) fn lacks_a_biy(&self) -> bool {
        self.biys.contains(&Biy::NONE)
    }

    /// The side to move.
    #[inline(always)]
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The pieces of the side to move.
    #[inline(always)]
    pub fn own(&self) -> B {
        self.own
    }

    /// All other pieces.
    #[inline(always)]
    pub fn enemy(&self) -> B {
        self.enemy
    }

    /// The pieces of one side.
    #[inline(always)]
    pub fn side(&self, side: Side) -> B {
        match side {
            Side::Red => B::EMPTY,
            _ if side == self.turn => self.own,
            _ => self.enemy,
        }
    }

    /// The kings of all sides, and their biys.
    #[inline(always)]
    pub fn kings(&self) -> B {
        self.kings
    }

    /// The men of all sides.
    #[inline(always)]
    pub fn men(&self) -> B {
        self.occupied() & !self.kings
    }

    /// Every piece.
    #[inline(always)]
    pub fn occupied(&self) -> B {
        self.own | self.enemy
    }

    /// What stands on a square.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let side = if self.own.contains(square) { self.turn } else { self.turn.opponent() };
        let kind = if self.biys.contains(&Biy::on(square)) {
            Kind::Biy
        } else if self.kings.contains(square) {
            Kind::King
        } else {
            Kind::Man
        };
        self.occupied().contains(square).then_some(Piece { side, kind })
    }

    /// The same pieces with the other side to move, to ask what that side threatens.
    #[inline(always)]
    pub fn passed(&self) -> BitPosition<B> {
        BitPosition {
            own: self.enemy,
            enemy: self.own,
            kings: self.kings,
            turn: self.turn.opponent(),
            streaks: [self.streaks[1], self.streaks[0]],
            biys: [self.biys[1], self.biys[0]],
        }
    }

    /// The same position in another word, which has to be wide enough for the board.
    #[inline]
    pub fn cast<C: Bits>(&self) -> BitPosition<C> {
        BitPosition {
            own: C::narrow(self.own.widen()),
            enemy: C::narrow(self.enemy.widen()),
            kings: C::narrow(self.kings.widen()),
            turn: self.turn,
            streaks: self.streaks,
            biys: self.biys,
        }
    }

    #[inline(always)]
    pub(crate) fn streaks(&self) -> [Streak; 2] {
        self.streaks
    }

    /// The king that has used up its steps, if there is one.
    #[inline(always)]
    pub(crate) fn resting_king(&self, movement: &Movement) -> B {
        let [streak, _] = self.streaks;
        match movement.king_step_limit {
            Some(limit) if streak.steps >= limit => B::of(streak.king),
            _ => B::EMPTY,
        }
    }

    #[inline(always)]
    pub(crate) fn after(&self, movement: &Movement, played: BitMove<B>) -> BitPosition<B> {
        let from = B::of(played.from());
        let new_king = B::from(played.ends_as_king()) << played.to().index() as u32;
        let mut next = BitPosition {
            own: self.enemy ^ played.captured(),
            enemy: self.own ^ from ^ B::of(played.to()),
            kings: self.kings & !(from | played.captured()) | new_king,
            turn: self.turn.opponent(),
            streaks: [Streak::NONE; 2],
            biys: [Biy::NONE; 2],
        };
        if movement.fortresses {
            let [own, enemy] = self.biys;
            next.biys = [
                if (played.captured() & enemy.set()).any() { Biy::NONE } else { enemy },
                if own == Biy::on(played.from()) { Biy::on(played.to()) } else { own },
            ];
        }
        if movement.king_step_limit.is_some() {
            next.streaks = self.streaks_after(played);
        }
        next
    }

    /// A streak that can no longer matter is dropped, so that equal positions compare equal.
    fn streaks_after(&self, played: BitMove<B>) -> [Streak; 2] {
        let [own, enemy] = self.streaks;
        let survivors = self.enemy & !played.captured();
        let enemy_limited = survivors.contains(enemy.king) && (survivors & !self.kings).any();
        let own_limited =
            played.by_king() && !played.is_capture() && (self.own & !self.kings).any();
        let earlier = if own.king == played.from() { own.steps } else { 0 };
        [
            if enemy_limited { enemy } else { Streak::NONE },
            if own_limited {
                Streak { king: played.to(), steps: earlier + 1 }
            } else {
                Streak::NONE
            },
        ]
    }
}
