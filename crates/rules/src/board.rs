//! A board as people see it: cells to draw, and the names of its squares.

pub(crate) mod direction;
mod file;
pub(crate) mod grid;

pub use file::{BoardFault, BoardFile, BoardFileError};
use grid::Grid;
pub use grid::Zone;

use crate::Square;

/// The outline of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// One unit wide and one high.
    Square,
    /// Regular, with a flat top, and one unit high.
    Hexagon,
}

impl Shape {
    /// The name in lower case, as in the API.
    pub const fn as_str(self) -> &'static str {
        match self {
            Shape::Square => "square",
            Shape::Hexagon => "hexagon",
        }
    }
}

/// The colour of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shade {
    /// The colour that most variants are played on.
    Dark,
    /// The other colour.
    Light,
    /// The third that hexagons need, if neighbours are to differ.
    Medium,
}

impl Shade {
    /// The name in lower case, as in the API.
    pub const fn as_str(self) -> &'static str {
        match self {
            Shade::Dark => "dark",
            Shade::Light => "light",
            Shade::Medium => "medium",
        }
    }
}

/// Something to draw, in cell units, with White at the bottom.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    /// `None` where no piece can stand.
    pub square: Option<Square>,
    /// The centre's distance from the left edge.
    pub x: f32,
    /// The centre's distance from the top edge.
    pub y: f32,
    /// Its outline.
    pub shape: Shape,
    /// Its colour.
    pub shade: Shade,
    /// `None` in the field, and on most boards everywhere.
    pub zone: Option<Zone>,
}

/// From the centre of a hexagon to each of its corners: one over the root of three.
const HEXAGON_RADIUS: f32 = 0.577_350_26;

impl Cell {
    fn at(grid: &Grid, column: i32, row: i32, lower_left: Shade, has_homes: bool) -> Cell {
        let (square, rank) = (grid.square(column, row), grid.rank(column, row));
        if grid.is_hexagonal() {
            // The diagonal along which cells adjoin is stood upright.
            let file = column + row - grid.rows / 2;
            return Cell {
                square,
                x: HEXAGON_RADIUS * (1.0 + 1.5 * file as f32),
                y: grid.rows as f32 - (rank + 1) as f32 / 2.0,
                shape: Shape::Hexagon,
                shade: [Shade::Medium, Shade::Light, Shade::Dark][rank as usize % 3],
                zone: None,
            };
        }
        let dark = ((column + rank) % 2 == 0) == (lower_left == Shade::Dark);
        Cell {
            square,
            x: column as f32 + 0.5,
            y: row as f32 + 0.5,
            shape: Shape::Square,
            shade: if dark { Shade::Dark } else { Shade::Light },
            zone: grid.zone(row).filter(|_| has_homes),
        }
    }
}

/// How squares are named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Naming {
    /// A letter for the column and a number for the row, from `a1` at the lower left.
    Algebraic,
    /// From 1, starting at the grid's origin.
    Numbered,
}

#[derive(Clone, Debug)]
struct Place {
    name: Box<str>,
    column: u8,
    row: u8,
}

/// The cells and square names of a variant.
#[derive(Clone, Debug)]
pub struct Board {
    grid: Grid,
    naming: Naming,
    cells: Vec<Cell>,
    squares: Vec<Square>,
    by_number: Vec<Square>,
    /// By [`Square::index`].
    places: Vec<Option<Place>>,
}

impl Board {
    pub(crate) fn new(grid: Grid, naming: Naming, lower_left: Shade, has_homes: bool) -> Board {
        let spots = (0..grid.rows)
            .flat_map(|row| (0..grid.columns).map(move |column| (column, row)))
            .filter(|&(column, row)| grid.has_cell(column, row));
        let cells: Vec<Cell> = spots
            .clone()
            .map(|(column, row)| Cell::at(&grid, column, row, lower_left, has_homes))
            .collect();
        let from_top: Vec<Square> = cells.iter().filter_map(|cell| cell.square).collect();
        let mut squares = from_top.clone();
        squares.sort();

        let mut places = vec![None; Square::LIMIT];
        for (column, row) in spots {
            let Some(square) = grid.square(column, row) else { continue };
            let (column, row) = (column as u8, row as u8);
            let name = match naming {
                Naming::Algebraic => {
                    format!("{}{}", (b'a' + column) as char, grid.rows as u8 - row)
                }
                Naming::Numbered => squares.partition_point(|&other| other <= square).to_string(),
            };
            places[square.index()] = Some(Place { name: name.into(), column, row });
        }
        let by_number = if naming == Naming::Numbered { squares.clone() } else { from_top };
        Board { grid, naming, cells, squares, by_number, places }
    }

    /// The width in cell units.
    pub fn width(&self) -> f32 {
        let columns = self.grid.columns as f32;
        if self.is_hexagonal() { HEXAGON_RADIUS * (1.5 * columns + 0.5) } else { columns }
    }

    /// The height in cell units.
    pub fn height(&self) -> f32 {
        self.grid.rows as f32
    }

    /// How many columns and rows [`Board::square_at`] counts.
    pub fn extent(&self) -> (usize, usize) {
        (self.grid.columns as usize, self.grid.rows as usize)
    }

    /// Everything to draw, unplayable squares included, row by row from the top. A hole has no cell.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The playable squares, in the order of FEN.
    pub fn squares(&self) -> impl DoubleEndedIterator<Item = Square> + ExactSizeIterator + Clone {
        self.squares.iter().copied()
    }

    /// Whether squares are named `1`, `2`, … rather than `a1`, `c1`, ….
    pub fn is_numbered(&self) -> bool {
        self.naming == Naming::Numbered
    }

    /// Whether only every other square is played on.
    pub fn is_chequered(&self) -> bool {
        self.grid.is_chequered()
    }

    /// Whether the cells are hexagons. Their columns and rows are those of their names, so White
    /// sits at the first column of the last row.
    pub fn is_hexagonal(&self) -> bool {
        self.grid.is_hexagonal()
    }

    /// Whether the cells are squares that fill a rectangle.
    pub fn is_rectangular(&self) -> bool {
        self.cells.len() == (self.grid.columns * self.grid.rows) as usize
    }

    /// The square's name, or `?` for a square of some other board.
    pub fn name(&self, square: Square) -> &str {
        self.places[square.index()].as_ref().map_or("?", |place| &place.name)
    }

    /// The square of this name. Capital letters and leading zeros make no difference.
    pub fn square(&self, name: &str) -> Option<Square> {
        match self.naming {
            Naming::Numbered => self.square_by_number(digits(name)?),
            Naming::Algebraic => {
                let column = name.bytes().next()?.to_ascii_lowercase().checked_sub(b'a')?;
                let rank = digits(name.get(1..)?)?;
                self.square_at(column.into(), (self.grid.rows as usize).checked_sub(rank)?)
            }
        }
    }

    /// The square with this number. Where squares have other names, they are counted from 1,
    /// left to right from Black's back row.
    pub fn square_by_number(&self, number: usize) -> Option<Square> {
        self.by_number.get(number.checked_sub(1)?).copied()
    }

    /// The reverse of [`Board::square_by_number`].
    pub fn number(&self, square: Square) -> Option<usize> {
        Some(self.by_number.iter().position(|&other| other == square)? + 1)
    }

    /// The playable square in a column, counted from the left, and a row, counted from the top.
    pub fn square_at(&self, column: usize, row: usize) -> Option<Square> {
        self.grid.square(column.try_into().ok()?, row.try_into().ok()?)
    }

    /// The reverse of [`Board::square_at`].
    pub fn coordinates(&self, square: Square) -> Option<(usize, usize)> {
        self.places[square.index()].as_ref().map(|place| (place.column.into(), place.row.into()))
    }
}

/// Unlike `str::parse`, this takes no sign.
pub(crate) fn digits(text: &str) -> Option<usize> {
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?
}
