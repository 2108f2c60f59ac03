//! How the pieces of a variant move and capture, as data.

use crate::{
    Side,
    board::direction::{Direction, Directions},
};

/// One test in choosing among captures. A later test only breaks the ties of those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Priority {
    MostPieces,
    /// A king is worth just under two men.
    HighestValue,
    WithKing,
    MostKings,
    /// Only meaningful among captures of equal length.
    KingsEarliest,
}

/// The rules of movement. Directions are White's; the other sides' are turned to match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Movement {
    pub(crate) man_steps: Directions,
    pub(crate) man_captures: Directions,
    pub(crate) king_steps: Directions,
    pub(crate) king_captures: Directions,
    pub(crate) kings_fly: bool,
    /// Empty where the choice is free.
    pub(crate) priorities: &'static [Priority],
    /// A man that touches the far row during a capture goes on as a king.
    pub(crate) crowns_in_passing: bool,
    pub(crate) men_capture_kings: bool,
    /// A jumped piece leaves at once instead of blocking until the move ends.
    pub(crate) victims_leave_at_once: bool,
    /// A man may pass over an unbroken line of its own men to the free square at its head.
    pub(crate) men_move_in_lines: bool,
    /// The most steps in a row by one king, while its side still has a man.
    pub(crate) king_step_limit: Option<u8>,
    /// Play ends as soon as there is a king.
    pub(crate) ends_at_first_king: bool,
    /// The narrow rows at each end are a home with reserves, and each side has a biy: a king that
    /// does not fly, need not capture, and loses the game when it is taken.
    pub(crate) fortresses: bool,
    /// White, Red and Black sit at every other corner of a hexagon, and the last one left wins.
    pub(crate) three_sides: bool,
}

impl Movement {
    /// What most games on the dark squares share; each states its differences from this.
    pub(crate) const DIAGONAL: Movement = Movement {
        man_steps: Directions::FORWARD_DIAGONALS,
        man_captures: Directions::DIAGONALS,
        king_steps: Directions::DIAGONALS,
        king_captures: Directions::DIAGONALS,
        kings_fly: true,
        priorities: &[],
        crowns_in_passing: false,
        men_capture_kings: true,
        victims_leave_at_once: false,
        men_move_in_lines: false,
        king_step_limit: None,
        ends_at_first_king: false,
        fortresses: false,
        three_sides: false,
    };

    pub(crate) const fn sides(&self) -> &'static [Side] {
        if self.three_sides { &Side::ALL } else { &[Side::White, Side::Black] }
    }

    /// Whether capturing a king can take priority over capturing a man.
    #[inline(always)]
    pub(crate) fn values_kings_higher(&self) -> bool {
        use Priority::{HighestValue, KingsEarliest, MostKings};
        self.priorities.iter().any(|test| matches!(test, HighestValue | MostKings | KingsEarliest))
    }

    #[inline(always)]
    pub(crate) fn men_step_sideways(&self) -> bool {
        self.man_steps.contains(Direction::East)
    }
}
