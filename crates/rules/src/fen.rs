//! Positions as text, in the FEN of PDN 3.0: `W:W31-50:B1-20`.

use crate::{
    Board, Coded, Kind, Param, Piece, Setup, SetupError, Side, Square, board::digits, excerpt,
};

/// The most bytes that a FEN may have: over twice what the largest board takes when it is full.
pub const MAX_FEN_LEN: usize = 1024;

const LETTERS: [(char, Kind); 2] = [('K', Kind::King), ('Y', Kind::Biy)];

/// Why some text is not a position. The strings are the part of it that is at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FenError {
    /// Longer than [`MAX_FEN_LEN`].
    #[error("The FEN is too long. It may have up to {MAX_FEN_LEN} characters.")]
    TooLong,
    /// The first field names no side.
    #[error("A FEN starts with the side to move, as in W:W31-50:B1-20, not with \"{0}\".")]
    Turn(String),
    /// Nothing follows the turn.
    #[error("The FEN lists no pieces. They follow the side to move, as in W:W31-50:B1-20.")]
    NoPieces,
    /// A list of pieces does not start with a side.
    #[error("Each list of pieces in a FEN starts with its side's letter, but \"{0}\" does not.")]
    Group(String),
    /// Two lists for one side.
    #[error("The FEN lists {}'s pieces twice.", .0.title())]
    SideTwice(Side),
    /// A comma or a `K` with no square after it.
    #[error("A square is missing in the list of {}'s pieces.", .0.title())]
    MissingSquare(Side),
    /// A name that the board does not have.
    #[error("There is no playable square \"{0}\" on this board.")]
    UnknownSquare(String),
    /// A range that is not two rising numbers.
    #[error("\"{0}\" is not a range. A range goes from a lower number to a higher, as in 31-35.")]
    Range(String),
    /// The text is well formed, but the position is not legal.
    #[error(transparent)]
    Illegal(#[from] SetupError),
}

impl Coded for FenError {
    fn code(&self) -> &'static str {
        match self {
            FenError::TooLong => "fen_too_long",
            FenError::Turn(_) => "fen_bad_turn",
            FenError::NoPieces => "fen_no_pieces",
            FenError::Group(_) => "fen_bad_list",
            FenError::SideTwice(_) => "fen_side_twice",
            FenError::MissingSquare(_) => "fen_missing_square",
            FenError::UnknownSquare(_) => "fen_unknown_square",
            FenError::Range(_) => "fen_bad_range",
            FenError::Illegal(cause) => cause.code(),
        }
    }

    fn params(&self) -> Vec<(&'static str, Param)> {
        match self {
            FenError::TooLong => vec![("max", Param::number(MAX_FEN_LEN))],
            FenError::NoPieces => Vec::new(),
            FenError::Turn(text) | FenError::Group(text) | FenError::Range(text) => {
                vec![("text", Param::text(text))]
            }
            FenError::SideTwice(side) | FenError::MissingSquare(side) => {
                vec![("side", Param::text(side))]
            }
            FenError::UnknownSquare(square) => vec![("square", Param::text(square))],
            FenError::Illegal(cause) => cause.params(),
        }
    }
}

pub(crate) fn read(board: &Board, sides: &[Side], fen: &str) -> Result<Setup, FenError> {
    if fen.len() > MAX_FEN_LEN {
        return Err(FenError::TooLong);
    }
    let fen = fen.trim();
    let mut fields = fen.strip_suffix('.').unwrap_or(fen).split(':').map(str::trim);
    let first = fields.next().unwrap_or_default();
    let Some((turn, "")) = split_side(sides, first) else {
        return Err(FenError::Turn(excerpt(first)));
    };

    let mut setup = Setup { turn, pieces: Vec::new() };
    let mut listed = Vec::new();
    for field in fields.filter(|field| !field.is_empty() && !is_move_counter(field)) {
        let (side, list) =
            split_side(sides, field).ok_or_else(|| FenError::Group(excerpt(field)))?;
        if listed.contains(&side) {
            return Err(FenError::SideTwice(side));
        }
        listed.push(side);
        if !list.is_empty() {
            for item in list.split(',') {
                read_item(board, side, item.trim(), &mut setup.pieces)?;
            }
        }
    }
    if listed.is_empty() { Err(FenError::NoPieces) } else { Ok(setup) }
}

fn split_side<'a>(sides: &[Side], field: &'a str) -> Option<(Side, &'a str)> {
    sides.iter().find_map(|&side| {
        let rest = field.strip_prefix([side.letter(), side.letter().to_ascii_lowercase()])?;
        Some((side, rest))
    })
}

/// Some sites add `:H0:F1`, the half-move clock and the move number, which PDN does not have.
fn is_move_counter(field: &str) -> bool {
    field.strip_prefix(['H', 'F']).and_then(digits).is_some()
}

/// One square or one range, with a letter before it unless it holds men.
fn read_item(
    board: &Board,
    side: Side,
    item: &str,
    pieces: &mut Vec<(Square, Piece)>,
) -> Result<(), FenError> {
    let marked = |(letter, kind)| Some((kind, item.strip_prefix::<char>(letter)?.trim_start()));
    let (kind, squares) = LETTERS.into_iter().find_map(marked).unwrap_or((Kind::Man, item));
    let piece = Piece { side, kind };
    if squares.is_empty() {
        return Err(FenError::MissingSquare(side));
    }
    let Some((low, high)) = squares.split_once('-') else {
        pieces.push((read_square(board, squares)?, piece));
        return Ok(());
    };
    let (low, high) = (low.trim(), high.trim());
    let numbers = match (digits(low), digits(high)) {
        (Some(low), Some(high)) if low <= high => low..=high,
        _ => return Err(FenError::Range(excerpt(squares))),
    };
    // With both ends on the board, the range is short and has no gaps.
    read_square(board, low)?;
    read_square(board, high)?;
    pieces.extend(numbers.filter_map(|number| Some((board.square_by_number(number)?, piece))));
    Ok(())
}

/// Numbers are in use on every chequered board, also where moves are written with letters.
fn read_square(board: &Board, name: &str) -> Result<Square, FenError> {
    let by_number = || board.square_by_number(digits(name).filter(|_| board.is_chequered())?);
    board.square(name).or_else(by_number).ok_or_else(|| FenError::UnknownSquare(excerpt(name)))
}

pub(crate) fn write(
    board: &Board,
    sides: &[Side],
    turn: Side,
    pieces: impl Iterator<Item = (Square, Piece)> + Clone,
) -> String {
    let mut fen = String::from(turn.letter());
    for &side in sides {
        fen.push(':');
        fen.push(side.letter());
        let own = pieces.clone().filter(|(_, piece)| piece.side == side);
        for (index, (square, piece)) in own.enumerate() {
            if index > 0 {
                fen.push(',');
            }
            fen.extend(
                LETTERS.iter().find(|(_, kind)| *kind == piece.kind).map(|(letter, _)| letter),
            );
            fen.push_str(board.name(square));
        }
    }
    fen
}
