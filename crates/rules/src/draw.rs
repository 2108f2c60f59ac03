//! The automatic draws of a variant, as data.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use crate::Reason;

/// Which set of draw rules applies, in the variants that have two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize, utoipa::ToSchema))]
#[cfg_attr(feature = "json", serde(rename_all = "snake_case"))]
pub enum DrawRules {
    /// Our own limits, which end dead positions sooner.
    #[default]
    House,
    /// The limits of the variant's federation.
    Federation,
}

impl DrawRules {
    /// The name in the API.
    pub const fn as_str(self) -> &'static str {
        match self {
            DrawRules::House => "house",
            DrawRules::Federation => "federation",
        }
    }
}

impl fmt::Display for DrawRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl FromStr for DrawRules {
    type Err = UnknownDrawRules;

    fn from_str(name: &str) -> Result<DrawRules, UnknownDrawRules> {
        [DrawRules::House, DrawRules::Federation]
            .into_iter()
            .find(|rules| rules.as_str() == name)
            .ok_or_else(|| UnknownDrawRules(crate::excerpt(name)))
    }
}

/// A name that is no set of draw rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("There are no draw rules called \"{0}\". Choose house or federation.")]
pub struct UnknownDrawRules(String);

/// A draw that is being counted down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawCountdown {
    /// [`Reason::NoProgress`] or [`Reason::Ending`].
    pub reason: Reason,
    /// The game is drawn after this many more plies, unless one of them stops the count or wins.
    pub plies: u32,
}

/// The most endings that one table may list; a search carries a counter for each.
pub(crate) const MAX_ENDINGS: usize = 6;

/// All the automatic draws of one variant. Limits are in moves by each side.
#[derive(Debug)]
pub(crate) struct DrawTable {
    /// Which occurrence of a position draws.
    pub(crate) occurrences: Option<u8>,
    pub(crate) stall: Option<Stall>,
    pub(crate) endings: &'static [Ending],
}

impl DrawTable {
    pub(crate) const NONE: DrawTable = DrawTable { occurrences: None, stall: None, endings: &[] };

    /// Threefold repetition, a limit on idle moves, and these endings.
    pub(crate) const fn new(idle: u8, endings: &'static [Ending]) -> DrawTable {
        assert!(endings.len() <= MAX_ENDINGS);
        DrawTable { occurrences: Some(3), stall: Some(Stall::Idle(idle)), endings }
    }

    /// No ending applies while both sides have this many pieces.
    pub(crate) fn plenty(&self) -> u32 {
        self.endings.iter().map(|ending| ending.material.max_weaker_side() + 1).max().unwrap_or(0)
    }
}

/// A limit on moves that achieve nothing, whatever the material.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stall {
    /// Nothing is captured and no man advances.
    Idle(u8),
    /// Nothing is captured or crowned.
    SameMaterial(u8),
}

/// Material that has to be turned into a win within so many moves.
#[derive(Debug)]
pub(crate) struct Ending {
    pub(crate) material: Material,
    pub(crate) moves: u8,
}

impl Ending {
    /// `force` against a lone king.
    pub(crate) const fn lone_king(force: Force, moves: u8) -> Ending {
        Ending { material: Material::Against(force, Force::kings(1)), moves }
    }
}

/// When an ending is being counted.
#[derive(Debug)]
pub(crate) enum Material {
    /// One side has the first force and the other has the second.
    Against(Force, Force),
    /// The force faces a lone king, for as long as that king stands on the long diagonal.
    AgainstKingOnLongDiagonal(Force),
    /// The force faces a lone king, from when one of its pieces first stands on the long diagonal.
    AfterTakingLongDiagonal(Force),
    /// Both sides have a king, among this many pieces in all. A capture or a crowning starts the
    /// count afresh.
    KingsOnBothSides(RangeInclusive<u32>),
    /// Each side has one piece, and the side to move cannot capture.
    OnePieceEach,
}

impl Material {
    fn max_weaker_side(&self) -> u32 {
        match self {
            Material::Against(one, other) => *one.pieces.end().min(other.pieces.end()),
            Material::KingsOnBothSides(pieces) => pieces.end() / 2,
            Material::AgainstKingOnLongDiagonal(_)
            | Material::AfterTakingLongDiagonal(_)
            | Material::OnePieceEach => 1,
        }
    }
}

/// The pieces of one side.
#[derive(Debug)]
pub(crate) struct Force {
    /// Men and kings together.
    pub(crate) pieces: RangeInclusive<u32>,
    pub(crate) min_kings: u32,
}

impl Force {
    /// Exactly this many kings, and no men.
    pub(crate) const fn kings(count: u32) -> Force {
        Force { pieces: count..=count, min_kings: count }
    }

    /// Exactly this many pieces, of any kind.
    pub(crate) const fn any(count: u32) -> Force {
        Force { pieces: count..=count, min_kings: 0 }
    }

    /// Pieces with a king among them.
    pub(crate) const fn with_king(pieces: RangeInclusive<u32>) -> Force {
        Force { pieces, min_kings: 1 }
    }
}
