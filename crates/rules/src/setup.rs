//! Pieces put on a board at will, and what makes them a legal position.

use crate::{
    Coded, Kind, Param, Piece, Side, Square,
    fast::{BitPosition, Bits, ThreeSided},
    placement::Placement,
};

/// An arrangement that nobody has checked yet. See
/// [`Position::from_setup`](crate::Position::from_setup).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The side to move.
    pub turn: Side,
    /// The pieces, in any order.
    pub pieces: Vec<(Square, Piece)>,
}

/// Why an arrangement is not a position of its variant. Squares are given by name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// A side that the variant does not have.
    #[error("{} does not play in this variant.", .0.title())]
    AbsentSide(Side),
    /// A square of some other board.
    #[error("A piece stands on a square that this board does not have.")]
    OffBoard,
    /// Two pieces on one square.
    #[error("Square {0} is named twice.")]
    SquareTaken(String),
    /// A man that would have been crowned.
    #[error("The {0} man on {1} stands on its crowning row. Make it a king or move it.")]
    UncrownedMan(Side, String),
    /// A biy where the rules know none.
    #[error("This variant has no biy.")]
    AbsentBiy,
    /// A side with more than one biy.
    #[error("{} may have only one biy.", .0.title())]
    SecondBiy(Side),
    /// More pieces than [`Variant::max_pieces`](crate::Variant::max_pieces), which is the second field.
    #[error("{} has too many pieces. In this variant a side may have up to {}.", .0.title(), .1)]
    TooManyPieces(Side, usize),
}

impl Coded for SetupError {
    fn code(&self) -> &'static str {
        match self {
            SetupError::AbsentSide(_) => "fen_absent_side",
            SetupError::OffBoard => "fen_off_board",
            SetupError::SquareTaken(_) => "fen_square_twice",
            SetupError::UncrownedMan(..) => "fen_uncrowned_man",
            SetupError::AbsentBiy => "fen_absent_biy",
            SetupError::SecondBiy(_) => "fen_second_biy",
            SetupError::TooManyPieces(..) => "fen_too_many_pieces",
        }
    }

    fn params(&self) -> Vec<(&'static str, Param)> {
        match self {
            SetupError::OffBoard | SetupError::AbsentBiy => Vec::new(),
            SetupError::AbsentSide(side) | SetupError::SecondBiy(side) => {
                vec![("side", Param::text(side))]
            }
            SetupError::SquareTaken(square) => vec![("square", Param::text(square))],
            SetupError::UncrownedMan(side, square) => {
                vec![("side", Param::text(side)), ("square", Param::text(square))]
            }
            SetupError::TooManyPieces(side, max) => {
                vec![("side", Param::text(side)), ("max", Param::number(*max))]
            }
        }
    }
}

impl Setup {
    pub(crate) fn biy(&self, side: Side) -> Option<Square> {
        let biy = Piece { side, kind: Kind::Biy };
        self.pieces.iter().find(|&&(_, piece)| piece == biy).map(|&(square, _)| square)
    }

    pub(crate) fn placement(&self, three_sides: bool) -> Placement {
        let mut sides = [0; 3];
        let mut kings = 0;
        for &(square, piece) in &self.pieces {
            sides[piece.side.index()] |= u128::of(square);
            if piece.kind != Kind::Man {
                kings |= u128::of(square);
            }
        }
        if three_sides {
            return Placement::Three(ThreeSided::new(sides, kings, self.turn));
        }
        let ([white, _, black], movers) = (sides, [self.turn, self.turn.opponent()]);
        let position = BitPosition::new(white, black, kings, self.turn);
        Placement::Two(position.with_biys(movers.map(|side| self.biy(side))))
    }
}
