//! A grid turned into shifts, masks and rays.

use super::Bits;
use crate::{
    Side, Square, Zone,
    board::{direction::Direction, grid::Grid},
};

/// What the move generator needs to know of a board.
///
/// Masks are 128 bits wide and are cut to the generator's word where they are used. It is built
/// by a `const fn`, so one definition serves constants and boards made at run time.
#[derive(Clone)]
pub(crate) struct Geometry {
    squares: u128,
    shifts: [i8; 8],
    /// The same as a shift to the left and a shift to the right.
    distances: [[u8; 2]; 8],
    /// The squares that a shift may be applied to without wrapping round to a wrong square.
    edges: [u128; 8],
    /// From each square to the edge of the board, or to a hole in it.
    rays: [[u128; Square::LIMIT]; 8],
    ranks: [u8; Square::LIMIT],
    crowning: [u128; 3],
    long_diagonal: u128,
    /// These three mean something only where the rules have fortresses.
    homes: [u128; 3],
    halves: [u128; 3],
    gates: u128,
}

impl Geometry {
    pub(crate) const fn new(grid: &Grid, three_sides: bool) -> Geometry {
        let mut geometry = Geometry {
            squares: 0,
            shifts: [0; 8],
            distances: [[0; 2]; 8],
            edges: [0; 8],
            rays: [[0; Square::LIMIT]; 8],
            ranks: [0; Square::LIMIT],
            crowning: [0; 3],
            long_diagonal: 0,
            homes: [0; 3],
            halves: [0; 3],
            gates: 0,
        };
        let mut place = 0;
        while place < grid.columns * grid.rows {
            geometry.add_square(grid, three_sides, place % grid.columns, place / grid.columns);
            place += 1;
        }
        let mut index = 0;
        while index < Direction::ALL.len() {
            let shift = grid.shift(Direction::ALL[index]);
            geometry.shifts[index] = shift;
            geometry.distances[index][(shift < 0) as usize] = shift.unsigned_abs();
            // Where leaving the board only ever reaches unused bits, a mask would be wasted work.
            let rim = geometry.squares & !geometry.edges[index];
            let beyond = if shift > 0 { rim << shift } else { rim >> -shift };
            if beyond & geometry.squares == 0 {
                geometry.edges[index] = u128::MAX;
            }
            index += 1;
        }
        geometry
    }

    const fn add_square(&mut self, grid: &Grid, three_sides: bool, column: i32, row: i32) {
        let Some(square) = grid.square(column, row) else { return };
        let bit = 1 << square.index();
        self.squares |= bit;
        self.ranks[square.index()] = grid.rank(column, row) as u8;
        let mut side = 0;
        while side < Side::ALL.len() {
            if grid.crowns(Side::ALL[side], three_sides, column, row) {
                self.crowning[side] |= bit;
            }
            side += 1;
        }
        if grid.is_chequered() && (column == row || column + row == grid.rows - 1) {
            self.long_diagonal |= bit;
        }
        let owner = if 2 * row < grid.rows { Side::Black } else { Side::White };
        match grid.zone(row) {
            None => self.halves[owner.index()] |= bit,
            Some(_) => self.homes[owner.index()] |= bit,
        }
        if matches!(grid.zone(row), Some(Zone::Gate)) {
            self.gates |= bit;
        }
        let mut index = 0;
        while index < Direction::ALL.len() {
            let (across, down) = grid.stride(Direction::ALL[index]);
            let mut distance = 1;
            while grid.lines().contains(Direction::ALL[index])
                && let Some(next) = grid.square(column + distance * across, row + distance * down)
            {
                self.edges[index] |= bit;
                self.rays[index][square.index()] |= 1 << next.index();
                distance += 1;
            }
            index += 1;
        }
    }

    /// Whether a word of type `B` has a bit for every square.
    pub(crate) fn fits<B: Bits>(&self) -> bool {
        self.squares::<B>().widen() == self.squares
    }

    #[inline(always)]
    pub(crate) fn squares<B: Bits>(&self) -> B {
        B::narrow(self.squares)
    }

    #[inline(always)]
    pub(crate) fn crowning<B: Bits>(&self, side: Side) -> B {
        B::narrow(self.crowning[side.index()])
    }

    /// A side's fortress and gate.
    #[inline(always)]
    pub(crate) fn home<B: Bits>(&self, side: Side) -> B {
        B::narrow(self.homes[side.index()])
    }

    /// The half of the field that is next to a side's home.
    #[inline(always)]
    pub(crate) fn half<B: Bits>(&self, side: Side) -> B {
        B::narrow(self.halves[side.index()])
    }

    #[inline(always)]
    pub(crate) fn gates<B: Bits>(&self) -> B {
        B::narrow(self.gates)
    }

    /// The playable diagonal from corner to corner.
    #[inline(always)]
    pub(crate) fn long_diagonal<B: Bits>(&self) -> B {
        B::narrow(self.long_diagonal)
    }

    #[inline(always)]
    pub(crate) fn same_rank(&self, one: Square, other: Square) -> bool {
        self.ranks[one.index()] == self.ranks[other.index()]
    }

    #[inline(always)]
    pub(crate) fn shift(&self, direction: Direction) -> i8 {
        self.shifts[direction as usize]
    }

    /// Moves every square of the set one step. The result may hold bits that are no squares, so
    /// it has to be intersected with a set of real ones.
    #[inline(always)]
    pub(crate) fn step<B: Bits>(&self, set: B, direction: Direction) -> B {
        let set = set & B::narrow(self.edges[direction as usize]);
        // One of the two is zero, which beats a branch where the direction is not a constant. No
        // shift is as long as 64, and saying so halves the work on two machine words.
        let [left, right] = self.distances[direction as usize];
        set << u32::from(left % 64) >> u32::from(right % 64)
    }

    #[inline(always)]
    pub(crate) fn ray<B: Bits>(&self, from: Square, direction: Direction) -> B {
        B::narrow(self.rays[direction as usize][from.index()])
    }

    /// The free squares up to the first obstacle, and that obstacle, if there is one.
    #[inline(always)]
    pub(crate) fn slide<B: Bits>(&self, from: Square, direction: Direction, occupied: B) -> (B, B) {
        let ray: B = self.ray(from, direction);
        let obstacles = ray & occupied;
        let reach = if self.shift(direction) > 0 {
            ray & obstacles.up_to_first()
        } else {
            ray & obstacles.down_to_last()
        };
        (reach & !occupied, reach & occupied)
    }

    /// Whether the first obstacle is one of `targets`, which are among the `occupied` squares. It
    /// takes fewer operations than a [slide](Geometry::slide).
    #[inline(always)]
    pub(crate) fn meets<B: Bits>(
        &self,
        from: Square,
        direction: Direction,
        targets: B,
        occupied: B,
    ) -> bool {
        let ray: B = self.ray(from, direction);
        if self.shift(direction) > 0 {
            (ray & targets & (ray & occupied).up_to_first()).any()
        } else {
            // Of two sets that share no square, the one with the highest is the greater number.
            ray & targets > ray & (occupied ^ targets)
        }
    }
}
