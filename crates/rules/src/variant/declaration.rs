//! Everything that has to be said to define a variant.

use crate::{
    Goal, Shade,
    board::{Naming, grid::Grid},
    draw::DrawTable,
    movement::Movement,
    placement::Placement,
};

/// A variant as plain data. Most are written as their differences from another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Declaration {
    pub(crate) id: &'static str,
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) grid: Grid,
    pub(crate) naming: Naming,
    /// The colour of the corner at White's left hand.
    pub(crate) lower_left: Shade,
    pub(crate) start: Start,
    /// The most pieces that a side may be set up with. It is needed where the routes of one
    /// capture multiply so fast that a crowded board would take minutes to search.
    pub(crate) max_pieces: Option<usize>,
    pub(crate) movement: Movement,
    pub(crate) goal: Goal,
    pub(crate) draws: &'static DrawTable,
    /// Only where the federation's differ from `draws`.
    pub(crate) federation_draws: Option<&'static DrawTable>,
    pub(crate) screen_notation: ScreenNotation,
}

/// The position in which a game starts.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Start {
    /// It also says who moves first.
    Fen(&'static str),
    /// As read from a board's file.
    Drawn(Placement),
}

/// How a capture is written on screen, unless the player chooses otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ScreenNotation {
    /// What stands between the squares.
    pub capture_sign: char,
    /// Whether every landing square is written even where the two ends would be clear.
    pub every_landing: bool,
}

impl ScreenNotation {
    pub(crate) const COLON: ScreenNotation =
        ScreenNotation { capture_sign: ':', every_landing: true };
    pub(crate) const CROSS: ScreenNotation =
        ScreenNotation { capture_sign: 'x', every_landing: false };
}
