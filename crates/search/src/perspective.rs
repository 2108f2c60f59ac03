//! Numbers the squares from each side's own point of view.

use damka_rules::{Board, Side, Square, Zone};

/// Numbers the squares from a side's own back row, so that what is known of one side holds for the
/// other.
#[derive(Clone, Debug)]
pub(crate) struct Perspective {
    /// By seat and [`Square::index`].
    numbers: [[u8; Square::LIMIT]; 2],
    /// White's squares, by number.
    squares: Vec<Square>,
    /// The column and the row, counted from one's own back row, by number.
    places: Vec<(usize, usize)>,
    pub(crate) columns: usize,
    pub(crate) rows: usize,
    pub(crate) hexagonal: bool,
    /// How many rows a side's home takes, where there are homes.
    pub(crate) home_rows: usize,
}

impl Perspective {
    pub(crate) fn new(board: &Board) -> Perspective {
        let (columns, rows) = board.extent();
        let mut perspective = Perspective {
            numbers: [[0; Square::LIMIT]; 2],
            squares: Vec::new(),
            places: Vec::new(),
            columns,
            rows,
            hexagonal: board.is_hexagonal(),
            home_rows: board
                .cells()
                .iter()
                .find(|cell| cell.zone == Some(Zone::Gate))
                .map_or(0, |gate| gate.y as usize + 1),
        };
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |at| (row, at))) {
            let Some(white) = board.square_at(column, rows - 1 - row) else { continue };
            let black = board.square_at(columns - 1 - column, row);
            for (seat, square) in [white, black.expect("the sides are equal")].iter().enumerate() {
                perspective.numbers[seat][square.index()] = perspective.squares.len() as u8;
            }
            perspective.squares.push(white);
            perspective.places.push((column, row));
        }
        perspective
    }

    #[inline(always)]
    pub(crate) fn number(&self, side: Side, square: Square) -> usize {
        self.numbers[seat(side)][square.index()].into()
    }

    /// Every square, in the order in which White numbers them.
    pub(crate) fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// How far a man on this square has come, and how far it is to the right of the middle.
    pub(crate) fn advance_and_balance(&self, side: Side, square: Square) -> (usize, isize) {
        let (column, row) = self.places[self.number(side, square)];
        if self.hexagonal {
            (column + row, column as isize - row as isize)
        } else {
            (row, 2 * column as isize + 1 - self.columns as isize)
        }
    }

    /// The column and the row of each number.
    pub(crate) fn places(&self) -> &[(usize, usize)] {
        &self.places
    }
}

/// Zero for White and one for Black.
#[inline(always)]
pub(crate) fn seat(side: Side) -> usize {
    usize::from(side != Side::White)
}
