//! The shape of a board, and which bit stands for which of its squares.

use crate::{Square, direction::Direction};

/// The most columns or rows that a grid can have.
const MAX_SPAN: usize = 16;

/// The corner that the first square is nearest to, with White at the bottom. Squares are counted
/// along the row from there, and so are bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Corner {
    TopLeft,
    BottomLeft,
    BottomRight,
}

/// Playable squares on a rectangle. Columns count from the left and rows from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub(crate) columns: i32,
    pub(crate) rows: i32,
    /// For each row, a bit for each playable column. Any outline will do.
    playable: [u16; MAX_SPAN],
    /// Only one colour is played on, so the other needs no bits.
    chequered: bool,
    origin: Corner,
}

impl Grid {
    /// Every other square of a board of even size, the lower left corner among them.
    pub(crate) const fn chequered(size: i32, origin: Corner) -> Grid {
        Grid::striped(size, [0xaaaa, 0x5555], origin)
    }

    /// Every other square of a board of even size, the lower right corner among them.
    pub(crate) const fn mirrored(size: i32, origin: Corner) -> Grid {
        Grid::striped(size, [0x5555, 0xaaaa], origin)
    }

    /// Every square of the board.
    pub(crate) const fn full(size: i32, origin: Corner) -> Grid {
        Grid::striped(size, [0xffff, 0xffff], origin)
    }

    const fn striped(size: i32, stripes: [u16; 2], origin: Corner) -> Grid {
        let mut playable = [0; MAX_SPAN];
        let mut row = 0;
        while row < size as usize {
            playable[row] = stripes[row % 2] & (u16::MAX >> (MAX_SPAN as i32 - size));
            row += 1;
        }
        Grid { columns: size, rows: size, playable, chequered: stripes[0] != stripes[1], origin }
    }

    pub(crate) const fn is_chequered(&self) -> bool {
        self.chequered
    }

    /// The square at this place, if there is a playable one.
    pub(crate) const fn square(&self, column: i32, row: i32) -> Option<Square> {
        let inside = 0 <= column && column < self.columns && 0 <= row && row < self.rows;
        if inside && self.playable[row as usize] >> column & 1 == 1 {
            Some(Square::at(self.bit(column, row) as u32))
        } else {
            None
        }
    }

    /// The change of column and row from a square to the next playable one.
    pub(crate) const fn stride(&self, direction: Direction) -> (i32, i32) {
        let (across, down) = direction.delta();
        if self.chequered && (across == 0 || down == 0) {
            (2 * across, 2 * down)
        } else {
            (across, down)
        }
    }

    /// How many bits further on the next square is. It is the same all over the board.
    pub(crate) const fn shift(&self, direction: Direction) -> i8 {
        let (across, down) = self.stride(direction);
        (self.bit(across, down) - self.bit(0, 0)) as i8
    }

    const fn bit(&self, column: i32, row: i32) -> i32 {
        let (along, line) = match self.origin {
            Corner::TopLeft => (column, row),
            Corner::BottomLeft => (column, self.rows - 1 - row),
            Corner::BottomRight => (self.columns - 1 - column, self.rows - 1 - row),
        };
        if self.chequered {
            // An odd width gives all playable squares one parity, so that halving loses nothing.
            // The spare column leaves unused bits where diagonals run off the board.
            (line * ((self.columns + 1) | 1) + along).div_euclid(2)
        } else {
            line * self.columns + along
        }
    }
}
