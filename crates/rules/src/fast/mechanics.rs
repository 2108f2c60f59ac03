//! The rules of movement and the board, in the form that the generator reads.

use super::geometry::Geometry;
use crate::{
    Side,
    board::{direction::Directions, grid::Grid},
    movement::Movement,
};

/// Everything that decides which moves are legal: a movement on a board.
#[derive(Clone)]
pub struct Mechanics {
    pub(crate) geometry: Geometry,
    pub(crate) movement: Movement,
    man_steps: [Directions; 3],
    man_captures: [Directions; 3],
}

impl Mechanics {
    pub(crate) const fn new(grid: &Grid, movement: Movement) -> Mechanics {
        const fn for_each_side(white: Directions, three_sides: bool) -> [Directions; 3] {
            if three_sides {
                [white, white.turned_a_third(), white.turned_a_third().turned_a_third()]
            } else {
                [white, Directions::NONE, white.reversed()]
            }
        }
        Mechanics {
            geometry: Geometry::new(grid, movement.three_sides),
            movement,
            man_steps: for_each_side(movement.man_steps, movement.three_sides),
            man_captures: for_each_side(movement.man_captures, movement.three_sides),
        }
    }

    #[inline(always)]
    pub(crate) fn man_steps(&self, side: Side) -> Directions {
        self.man_steps[side.index()]
    }

    #[inline(always)]
    pub(crate) fn man_captures(&self, side: Side) -> Directions {
        self.man_captures[side.index()]
    }
}
