//! The eight directions of a grid, and sets of them.

/// A way to go from a square. North is from White's side of the board toward Black's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

use Direction::{East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};

impl Direction {
    pub(crate) const ALL: [Direction; 8] =
        [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest];

    #[inline(always)]
    pub(crate) const fn opposite(self) -> Direction {
        Direction::ALL[(self as usize + 4) % 8]
    }

    /// The change of column and row. Rows count from the top.
    pub(crate) const fn delta(self) -> (i32, i32) {
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)][self as usize]
    }
}

/// A set of directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Directions(u8);

impl Directions {
    pub(crate) const NONE: Directions = Directions(0);
    pub(crate) const FORWARD: Directions = Directions::NONE.with(North);
    pub(crate) const SIDEWAYS: Directions = Directions::NONE.with(East).with(West);
    pub(crate) const FORWARD_DIAGONALS: Directions =
        Directions::NONE.with(NorthEast).with(NorthWest);
    pub(crate) const DIAGONALS: Directions =
        Directions::FORWARD_DIAGONALS.with(SouthEast).with(SouthWest);
    pub(crate) const RANKS_AND_FILES: Directions = Directions::SIDEWAYS.with(North).with(South);
    /// On a grid of hexagons, toward the corner at the upper right.
    pub(crate) const FORWARD_ON_HEXAGONS: Directions =
        Directions::FORWARD.with(NorthEast).with(East);
    /// Through the six sides of a hexagon.
    pub(crate) const HEXAGONAL: Directions =
        Directions::FORWARD_ON_HEXAGONS.and(Directions::FORWARD_ON_HEXAGONS.reversed());
    pub(crate) const ALL: Directions = Directions::DIAGONALS.and(Directions::RANKS_AND_FILES);

    #[inline(always)]
    pub(crate) const fn with(self, direction: Direction) -> Directions {
        Directions(self.0 | 1 << direction as u8)
    }

    #[inline(always)]
    pub(crate) const fn with_if(self, direction: Direction, condition: bool) -> Directions {
        Directions(self.0 | (condition as u8) << direction as u8)
    }

    #[inline(always)]
    pub(crate) const fn without(self, direction: Direction) -> Directions {
        Directions(self.0 & !(1 << direction as u8))
    }

    pub(crate) const fn and(self, others: Directions) -> Directions {
        Directions(self.0 | others.0)
    }

    #[inline(always)]
    pub(crate) const fn contains(self, direction: Direction) -> bool {
        self.0 & 1 << direction as u8 != 0
    }

    /// The same set as seen from the other side of the board.
    pub(crate) const fn reversed(self) -> Directions {
        Directions(self.0.rotate_left(4))
    }

    /// On hexagons, the same set as seen from two corners further on, clockwise.
    pub(crate) const fn turned_a_third(self) -> Directions {
        const CLOCKWISE: [Direction; 6] = [North, NorthEast, East, South, SouthWest, West];
        let (mut turned, mut index) = (Directions::NONE, 0);
        while index < CLOCKWISE.len() {
            turned = turned.with_if(CLOCKWISE[(index + 2) % 6], self.contains(CLOCKWISE[index]));
            index += 1;
        }
        turned
    }
}

impl Iterator for Directions {
    type Item = Direction;

    #[inline(always)]
    fn next(&mut self) -> Option<Direction> {
        let direction = *Direction::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(direction)
    }
}
