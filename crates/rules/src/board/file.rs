//! A board and its start position, drawn as text.

use std::{fmt, ops::RangeInclusive};

use super::{
    Shade,
    grid::{Grid, MAX_SPAN},
};
use crate::{Coded, Kind, Param, Piece, Side, Square};

/// How many rows and columns a board may have. Up to ten, no position is slow to search.
const SPANS: RangeInclusive<usize> = 4..=10;

/// A board for Russian rules that has passed every check.
///
/// Each line of the text is a row, with White at the bottom. `w` and `b` are men, `o` is an empty
/// dark square, `.` is a light one and `#` is no square. Space around the drawing is ignored.
///
/// ```
/// use damka_rules::BoardFile;
///
/// assert!(BoardFile::read("#b.b\no.o.\n.o.o\nw.w#").is_ok());
/// let error = BoardFile::read("#b.b\no.o.\n.o?o\nw.w#").unwrap_err();
/// assert!(error.to_string().starts_with("Line 3: '?' in column 3"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardFile {
    pub(crate) grid: Grid,
    pub(crate) lower_left: Shade,
    pub(crate) pieces: Vec<(Square, Piece)>,
    rows: Vec<String>,
}

/// The drawing alone, a line for each row, which reads back as the same board.
impl fmt::Display for BoardFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows.join("\n"))
    }
}

/// The first fault of a board's file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Line {line}: {fault}")]
pub struct BoardFileError {
    /// Counted from 1, blank lines included.
    pub line: usize,
    /// What is wrong there.
    pub fault: BoardFault,
}

/// Why a drawing is no board. Columns count from 1, at the start of the row.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardFault {
    /// Too few rows, or too many.
    #[error("A board has {min} to {max} rows.", min = SPANS.start(), max = SPANS.end())]
    Height,
    /// Too few columns, or too many.
    #[error("A board has {min} to {max} columns.", min = SPANS.start(), max = SPANS.end())]
    Width,
    /// A row that is not as long as the first, whose length is given.
    #[error("Every row must have {0} signs, like the first. Write # where there is no square.")]
    Ragged(usize),
    /// A sign that means nothing, and its column.
    #[error("{0:?} in column {1} is none of the signs w, b, o, . and #.")]
    UnknownSign(char, usize),
    /// A dark square in a light one's place, or the reverse.
    #[error(
        "Column {0} has the wrong colour. Dark squares (w, b, o) and light ones (.) alternate."
    )]
    Colour(usize),
    /// A place that differs from the one opposite.
    #[error(
        "The sides are not equal: with the board turned half round, column {column} does not \
         match column {other_column} of line {other_line}."
    )]
    Unequal {
        /// Of the place on this line.
        column: usize,
        /// Of the place opposite.
        other_line: usize,
        /// Of the place opposite.
        other_column: usize,
    },
    /// A man that would be a king.
    #[error("The man in column {0} starts on the row that crowns it.")]
    Crowned(usize),
    /// A square short of the top row, with none ahead of it.
    #[error("A white man on the square in column {0} would have no way forward.")]
    DeadEnd(usize),
    /// No man has an empty square ahead, or there are no men.
    #[error("White has no man that can step forward at the start.")]
    NoFirstStep,
}

/// A client meets a drawing only in the `BoardLayout` tag of a PDN, where a line is a row.
impl Coded for BoardFileError {
    fn code(&self) -> &'static str {
        match self.fault {
            BoardFault::Height => "pdn_board_height",
            BoardFault::Width => "pdn_board_width",
            BoardFault::Ragged(_) => "pdn_board_ragged",
            BoardFault::UnknownSign(..) => "pdn_board_unknown_sign",
            BoardFault::Colour(_) => "pdn_board_colour",
            BoardFault::Unequal { .. } => "pdn_board_unequal",
            BoardFault::Crowned(_) => "pdn_board_crowned",
            BoardFault::DeadEnd(_) => "pdn_board_dead_end",
            BoardFault::NoFirstStep => "pdn_board_no_first_step",
        }
    }

    fn params(&self) -> Vec<(&'static str, Param)> {
        let mut numbers = vec![("row", self.line)];
        let mut sign = None;
        match self.fault {
            BoardFault::Height | BoardFault::Width => {
                numbers.extend([("min", *SPANS.start()), ("max", *SPANS.end())]);
            }
            BoardFault::Ragged(columns) => numbers.push(("columns", columns)),
            BoardFault::UnknownSign(unknown, column) => {
                sign = Some(("text", Param::text(unknown.escape_debug())));
                numbers.push(("column", column));
            }
            BoardFault::Colour(column)
            | BoardFault::Crowned(column)
            | BoardFault::DeadEnd(column) => {
                numbers.push(("column", column));
            }
            BoardFault::Unequal { column, other_line, other_column } => {
                numbers.extend([
                    ("column", column),
                    ("other_row", other_line),
                    ("other_column", other_column),
                ]);
            }
            BoardFault::NoFirstStep => {}
        }
        numbers
            .into_iter()
            .map(|(name, number)| (name, Param::number(number)))
            .chain(sign)
            .collect()
    }
}

impl BoardFile {
    /// Reads a drawing and checks its size, that the sides are equal, and that a man has a way
    /// forward from every square.
    pub fn read(text: &str) -> Result<BoardFile, BoardFileError> {
        let drawing = Drawing::read(text)?;
        let lower_left = drawing.check_colours()?;
        drawing.check_equal_sides()?;
        drawing.check_ways_forward()?;

        let (columns, rows) = (drawing.columns() as i32, drawing.rows.len() as i32);
        let grid = Grid::outlined(columns, rows, drawing.masks("wbo"), drawing.masks("#"));
        let men = [('w', Side::White), ('b', Side::Black)].into_iter().flat_map(|(sign, side)| {
            let places = drawing.places().filter(move |place| place.sign == sign);
            let squares = places.filter_map(|at| grid.square(at.column as i32, at.row as i32));
            squares.map(move |square| (square, Piece { side, kind: Kind::Man }))
        });
        let (pieces, rows) = (men.collect(), drawing.rows.iter().map(String::from_iter).collect());
        Ok(BoardFile { grid, lower_left, pieces, rows })
    }
}

/// A rectangle of known signs.
struct Drawing {
    first_line: usize,
    rows: Vec<Vec<char>>,
}

/// Columns count from the left and rows from the top, both from zero.
#[derive(Clone, Copy)]
struct Place {
    column: usize,
    row: usize,
    sign: char,
}

impl Place {
    fn is_playable(self) -> bool {
        "wbo".contains(self.sign)
    }
}

impl Drawing {
    fn read(text: &str) -> Result<Drawing, BoardFileError> {
        // Some editors begin a file with a byte order mark.
        let text = text.trim_start_matches('\u{feff}').trim_end();
        let blank = text.lines().take_while(|line| line.trim().is_empty()).count();
        let mut drawing = Drawing { first_line: blank + 1, rows: Vec::new() };
        for (row, line) in text.lines().skip(blank).enumerate() {
            let signs: Vec<char> = line.trim().chars().take(SPANS.end() + 1).collect();
            let fault = if row == *SPANS.end() {
                BoardFault::Height
            } else if let Some(column) = signs.iter().position(|&sign| !"wbo.#".contains(sign)) {
                BoardFault::UnknownSign(signs[column], column + 1)
            } else if row > 0 && signs.len() != drawing.columns() {
                BoardFault::Ragged(drawing.columns())
            } else if !SPANS.contains(&signs.len()) {
                BoardFault::Width
            } else {
                drawing.rows.push(signs);
                continue;
            };
            return Err(drawing.fault(row, fault));
        }
        if !SPANS.contains(&drawing.rows.len()) {
            return Err(drawing.fault(drawing.rows.len().saturating_sub(1), BoardFault::Height));
        }
        Ok(drawing)
    }

    fn fault(&self, row: usize, fault: BoardFault) -> BoardFileError {
        BoardFileError { line: self.first_line + row, fault }
    }

    fn columns(&self) -> usize {
        self.rows[0].len()
    }

    fn places(&self) -> impl Iterator<Item = Place> {
        self.rows.iter().enumerate().flat_map(|(row, signs)| {
            signs.iter().enumerate().map(move |(column, &sign)| Place { column, row, sign })
        })
    }

    /// The places to which a white man could step.
    fn ahead(&self, from: Place) -> impl Iterator<Item = Place> {
        self.places()
            .filter(move |to| to.row + 1 == from.row && to.column.abs_diff(from.column) == 1)
    }

    /// For each row, a bit for each column that has one of `signs`.
    fn masks(&self, signs: &str) -> [u16; MAX_SPAN] {
        let mut masks = [0; MAX_SPAN];
        for place in self.places().filter(|place| signs.contains(place.sign)) {
            masks[place.row] |= 1 << place.column;
        }
        masks
    }

    /// Gives the colour that the lower left corner has, or would have if it were a square.
    fn check_colours(&self) -> Result<Shade, BoardFileError> {
        let like_corner = |at: Place| (at.column + self.rows.len() - 1 - at.row).is_multiple_of(2);
        let cells = || self.places().filter(|place| place.sign != '#');
        // The majority decides, so that a slip in the first square is not blamed on the second.
        let (dark, light): (Vec<_>, Vec<_>) =
            cells().partition(|&place| like_corner(place) == place.is_playable());
        let (shade, odd) =
            if dark.len() >= light.len() { (Shade::Dark, light) } else { (Shade::Light, dark) };
        match odd.first() {
            Some(place) => Err(self.fault(place.row, BoardFault::Colour(place.column + 1))),
            None => Ok(shade),
        }
    }

    fn check_equal_sides(&self) -> Result<(), BoardFileError> {
        for Place { column, row, sign } in self.places() {
            let (other_column, other_row) =
                (self.columns() - 1 - column, self.rows.len() - 1 - row);
            let expected = match sign {
                'w' => 'b',
                'b' => 'w',
                same => same,
            };
            if self.rows[other_row][other_column] != expected {
                let fault = BoardFault::Unequal {
                    column: column + 1,
                    other_line: self.first_line + other_row,
                    other_column: other_column + 1,
                };
                return Err(self.fault(row, fault));
            }
        }
        Ok(())
    }

    /// The sides are equal, so what holds for White holds for Black.
    fn check_ways_forward(&self) -> Result<(), BoardFileError> {
        for place in self.places().filter(|place| place.is_playable()) {
            if place.row == 0 && place.sign == 'w' {
                return Err(self.fault(0, BoardFault::Crowned(place.column + 1)));
            }
            if place.row > 0 && !self.ahead(place).any(Place::is_playable) {
                return Err(self.fault(place.row, BoardFault::DeadEnd(place.column + 1)));
            }
        }
        let men = || self.places().filter(|place| place.sign == 'w');
        if men().any(|man| self.ahead(man).any(|to| to.sign == 'o')) {
            return Ok(());
        }
        let front = men().next().map_or(self.rows.len() - 1, |man| man.row);
        Err(self.fault(front, BoardFault::NoFirstStep))
    }
}
