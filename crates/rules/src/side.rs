//! The players' colours.

use std::{fmt, str::FromStr};

/// A player's colour. [`Variant::sides`](crate::Variant::sides) says which ones take part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize, utoipa::ToSchema))]
#[cfg_attr(feature = "json", serde(rename_all = "snake_case"))]
pub enum Side {
    /// Starts at the bottom of the board.
    White,
    /// Plays only in games for three.
    Red,
    /// Starts opposite White, unless Red plays.
    Black,
}

impl Side {
    /// Every side, in the order of [`Side::index`].
    pub const ALL: [Side; 3] = [Side::White, Side::Red, Side::Black];

    /// The name in lower case, as in the API.
    pub const fn as_str(self) -> &'static str {
        match self {
            Side::White => "white",
            Side::Red => "red",
            Side::Black => "black",
        }
    }

    /// A number below three, for tables.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The other side in a game for two.
    #[inline]
    pub const fn opponent(self) -> Side {
        match self {
            Side::White => Side::Black,
            Side::Red | Side::Black => Side::White,
        }
    }

    /// Who moves next while three are playing.
    #[inline]
    pub(crate) const fn next_of_three(self) -> Side {
        Side::ALL[(self.index() + 1) % 3]
    }

    /// The name as it starts a sentence, and as PDN's tag for the player.
    pub const fn title(self) -> &'static str {
        match self {
            Side::White => "White",
            Side::Red => "Red",
            Side::Black => "Black",
        }
    }

    /// The letter in FEN.
    pub(crate) const fn letter(self) -> char {
        self.title().as_bytes()[0] as char
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl FromStr for Side {
    type Err = UnknownSide;

    fn from_str(name: &str) -> Result<Side, UnknownSide> {
        let side = Side::ALL.into_iter().find(|side| side.as_str() == name);
        side.ok_or_else(|| UnknownSide(crate::excerpt(name)))
    }
}

/// A name that is no side's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("There is no side called \"{0}\". The sides are white, red and black.")]
pub struct UnknownSide(String);
