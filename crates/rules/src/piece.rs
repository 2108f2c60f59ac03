//! Men and kings.

use crate::Side;

/// What a piece is, whatever its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// A piece that has not been crowned.
    Man,
    /// A crowned piece.
    King,
    /// The piece whose capture loses a game of shatra. The generator counts it among the kings.
    Biy,
}

impl Kind {
    /// The name in lower case, as in the API.
    pub const fn as_str(self) -> &'static str {
        match self {
            Kind::Man => "man",
            Kind::King => "king",
            Kind::Biy => "biy",
        }
    }
}

/// A man, a king or a biy of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is.
    pub side: Side,
    /// What it is.
    pub kind: Kind,
}
