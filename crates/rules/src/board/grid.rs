//! The shape of a board, and which bit stands for which of its squares.

use super::direction::{Direction, Directions};
use crate::{Side, Square};

/// The most columns or rows that a grid can have.
pub(crate) const MAX_SPAN: usize = 16;

/// The corner that the first square is nearest to, with White at the bottom. Squares are counted
/// along the row from there, and so are bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Corner {
    TopLeft,
    BottomLeft,
    BottomRight,
}

/// A part of a side's home, in a variant that has homes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Zone {
    /// Where the reserves wait.
    Fortress,
    /// The one cell between a fortress and the field.
    Gate,
}

impl Zone {
    /// The name in lower case, as in the API.
    pub const fn as_str(self) -> &'static str {
        match self {
            Zone::Fortress => "fortress",
            Zone::Gate => "gate",
        }
    }
}

/// How the cells of a grid adjoin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tiling {
    Squares,
    /// Only one colour is played on, so the other needs no bits.
    Chequered,
    /// Rows are sheared, which makes neighbours along one diagonal and not along the other. The
    /// sides sit at the ends of that diagonal, White at the lower left.
    Hexagons,
}

/// Playable squares on a rectangle. Columns count from the left and rows from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub(crate) columns: i32,
    pub(crate) rows: i32,
    /// For each row, a bit for each playable column. Any outline will do.
    playable: [u16; MAX_SPAN],
    /// Likewise for the places that have no cell, not even one to draw.
    holes: [u16; MAX_SPAN],
    tiling: Tiling,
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
        let tiling = if stripes[0] == stripes[1] { Tiling::Squares } else { Tiling::Chequered };
        Grid { columns: size, rows: size, playable, holes: [0; MAX_SPAN], tiling, origin }
    }

    /// A hexagon of hexagons, with `edge` of them along each side.
    pub(crate) const fn hexagon(edge: i32) -> Grid {
        let mut grid = Grid::full(2 * edge - 1, Corner::BottomLeft);
        grid.tiling = Tiling::Hexagons;
        let mut row = 0;
        while row < grid.rows as usize {
            let (whole, lean) = (grid.playable[row], edge - 1 - row as i32);
            grid.playable[row] = whole & if lean > 0 { whole << lean } else { whole >> -lean };
            grid.holes[row] = whole & !grid.playable[row];
            row += 1;
        }
        grid
    }

    /// Rows of these odd widths, from the top, each in the middle of the columns.
    pub(crate) const fn centred(widths: &[i32], columns: i32) -> Grid {
        let mut grid = Grid::full(columns, Corner::TopLeft);
        grid.rows = widths.len() as i32;
        let mut row = 0;
        while row < widths.len() {
            grid.playable[row] = ((1 << widths[row]) - 1) << ((columns - widths[row]) / 2);
            grid.holes[row] = !grid.playable[row];
            row += 1;
        }
        grid
    }

    /// Which part of a home a row is, on a board that has homes.
    pub(crate) const fn zone(&self, row: i32) -> Option<Zone> {
        match self.playable[row as usize].count_ones() as i32 {
            1 => Some(Zone::Gate),
            width if width < self.columns => Some(Zone::Fortress),
            _ => None,
        }
    }

    /// A board of any outline. The `playable` squares must be of one colour.
    pub(crate) const fn outlined(
        columns: i32,
        rows: i32,
        playable: [u16; MAX_SPAN],
        holes: [u16; MAX_SPAN],
    ) -> Grid {
        Grid {
            columns,
            rows,
            playable,
            holes,
            tiling: Tiling::Chequered,
            origin: Corner::BottomLeft,
        }
    }

    pub(crate) const fn is_chequered(&self) -> bool {
        matches!(self.tiling, Tiling::Chequered)
    }

    pub(crate) const fn is_hexagonal(&self) -> bool {
        matches!(self.tiling, Tiling::Hexagons)
    }

    /// Whether a place within the rectangle has a cell, playable or not.
    pub(crate) const fn has_cell(&self, column: i32, row: i32) -> bool {
        self.holes[row as usize] >> column & 1 == 0
    }

    /// The directions in which cells form lines.
    pub(crate) const fn lines(&self) -> Directions {
        if self.is_hexagonal() { Directions::HEXAGONAL } else { Directions::ALL }
    }

    /// How far a place is from White's end of the board. Only a sideways step leaves it the same.
    pub(crate) const fn rank(&self, column: i32, row: i32) -> i32 {
        self.rows - 1 - row + if self.is_hexagonal() { column } else { 0 }
    }

    /// Whether a place is on the far row of `side`, or on one of the two far edges of a hexagon.
    pub(crate) const fn crowns(
        &self,
        side: Side,
        three_sides: bool,
        column: i32,
        row: i32,
    ) -> bool {
        let (last_column, last_row) = (self.columns - 1, self.rows - 1);
        // The two edges that are neither a row nor a column.
        let slant = column + row - last_row;
        match side {
            Side::White => row == 0 || self.is_hexagonal() && column == last_column,
            Side::Red => three_sides && (row == last_row || slant == last_row / 2),
            Side::Black if three_sides => column == 0 || slant == -last_row / 2,
            Side::Black => row == last_row || self.is_hexagonal() && column == 0,
        }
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
        if self.is_chequered() && (across == 0 || down == 0) {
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
        if self.is_chequered() {
            // An odd width gives all playable squares one parity, so that halving loses nothing.
            // The spare column leaves unused bits where diagonals run off the board.
            (line * ((self.columns + 1) | 1) + along).div_euclid(2)
        } else {
            line * self.columns + along
        }
    }
}
