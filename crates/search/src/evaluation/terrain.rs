//! The board as the evaluation sees it.
//!
//! How pieces move is found by standing one on the empty board and asking the generator, so it
//! cannot disagree with the rules.

use damka_rules::{
    Side, Square, Variant,
    fast::{BitPosition, Bits, Generator, MoveList},
};

/// A square, whoever stands on it.
#[derive(Clone, Copy, Default)]
pub(super) struct Place<B> {
    pub(super) column: i32,
    pub(super) row: i32,
    /// Columns to the nearer side of the board.
    pub(super) inland: i32,
    /// Half columns to the right of the middle; negative on the left.
    pub(super) wing: i32,
    /// Where a king can go from here on an empty board.
    pub(super) king_steps: B,
    pub(super) king_reach: i32,
}

/// A square, for a man of one side.
#[derive(Clone, Copy, Default)]
pub(super) struct Post<B> {
    pub(super) rows_gone: i32,
    pub(super) rows_to_go: i32,
    /// Where it can step forward.
    pub(super) ahead: B,
    /// From where another man can step forward to this square.
    pub(super) behind: B,
    /// The widening triangle before it, from which an enemy man could get in its way.
    pub(super) cone: B,
}

pub(super) struct Terrain<B> {
    places: [Place<B>; Square::LIMIT],
    posts: [[Post<B>; Square::LIMIT]; 2],
    /// The steps from a side's back row to its crowning.
    pub(super) length: i32,
    pub(super) pieces_at_start: i32,
    /// How many moves a king has on the empty board, in hundredths, averaged over the squares.
    pub(super) mean_king_reach: i32,
    pub(super) kings_fly: bool,
    /// Kings fly and capture along diagonals only, so a lone one is very hard to catch.
    pub(super) kings_are_elusive: bool,
    /// The diagonal from corner to corner, where kings are elusive: it cuts the board in two.
    pub(super) long_diagonal: B,
}

impl<B: Bits> Terrain<B> {
    pub(super) fn survey<G: Generator<Bits = B>>(generator: G, variant: &Variant) -> Terrain<B> {
        let mut moves = MoveList::new();
        let mut steps = |position: BitPosition<B>| {
            generator.generate(&position, &mut moves);
            moves.iter().fold(B::EMPTY, |targets, step| targets | B::of(step.to()))
        };
        Terrain::new(variant, &mut steps)
    }

    /// `targets` tells where the legal moves of a position end.
    fn new(variant: &Variant, targets: &mut dyn FnMut(BitPosition<B>) -> B) -> Terrain<B> {
        let board = variant.board();
        let (columns, rows) = (board.width() as i32, board.height() as i32);
        let mut terrain = Terrain {
            places: [Place::default(); Square::LIMIT],
            posts: [[Post::default(); Square::LIMIT]; 2],
            length: rows - 1,
            pieces_at_start: variant.start().bits().occupied().count() as i32,
            mean_king_reach: 0,
            kings_fly: variant.kings_fly(),
            kings_are_elusive: false,
            long_diagonal: B::EMPTY,
        };
        let squares: Vec<Square> = board.squares().collect();
        for &square in &squares {
            let Some((column, row)) = board.coordinates(square) else { continue };
            let (column, row, king) = (column as i32, row as i32, B::of(square));
            let king_steps = targets(BitPosition::new(king, B::EMPTY, king, Side::White));
            terrain.places[square.index()] = Place {
                column,
                row,
                inland: column.min(columns - 1 - column),
                wing: 2 * column - (columns - 1),
                king_steps,
                king_reach: king_steps.count() as i32,
            };
        }
        let reach: i32 = squares.iter().map(|&square| terrain.place(square).king_reach).sum();
        terrain.mean_king_reach = 100 * reach / squares.len() as i32;
        for side in [Side::White, Side::Black] {
            terrain.survey_posts(side, &squares, targets);
        }
        if terrain.kings_fly && !terrain.kings_capture_on_files(&squares, targets) {
            terrain.kings_are_elusive = true;
            terrain.long_diagonal = terrain
                .select(&squares, |at| at.column == at.row || at.column + at.row == rows - 1);
        }
        terrain
    }

    fn survey_posts(
        &mut self,
        side: Side,
        squares: &[Square],
        targets: &mut dyn FnMut(BitPosition<B>) -> B,
    ) {
        let length = self.length;
        let to_go = |at: &Place<B>| if side == Side::White { at.row } else { length - at.row };
        for &square in squares {
            let (here, man) = (*self.place(square), B::of(square));
            let rows_to_go = to_go(&here);
            if rows_to_go == 0 {
                continue;
            }
            let cone = self.select(squares, |at| {
                (at.column - here.column).abs() <= rows_to_go - to_go(at) && at.row != here.row
            });
            let (white, black) =
                if side == Side::White { (man, B::EMPTY) } else { (B::EMPTY, man) };
            let ahead = targets(BitPosition::new(white, black, B::EMPTY, side)) & cone;
            let posts = &mut self.posts[seat(side)];
            let post = &mut posts[square.index()];
            *post = Post { rows_gone: length - rows_to_go, rows_to_go, ahead, cone, ..*post };
            for next in ahead.squares() {
                posts[next.index()].behind |= man;
            }
        }
    }

    /// Whether a king's moves change when an enemy stands on its file.
    fn kings_capture_on_files(
        &self,
        squares: &[Square],
        targets: &mut dyn FnMut(BitPosition<B>) -> B,
    ) -> bool {
        let square = squares[0];
        let (here, king) = (self.place(square), B::of(square));
        let file = self.select(squares, |at| at.column == here.column) & !king;
        file.squares().map(B::of).any(|victim| {
            targets(BitPosition::new(king, victim, king | victim, Side::White)) != here.king_steps
        })
    }

    fn select(&self, squares: &[Square], wanted: impl Fn(&Place<B>) -> bool) -> B {
        let chosen = squares.iter().filter(|&&square| wanted(self.place(square)));
        chosen.fold(B::EMPTY, |set, &square| set | B::of(square))
    }

    #[inline]
    pub(super) fn place(&self, square: Square) -> &Place<B> {
        &self.places[square.index()]
    }

    #[inline]
    pub(super) fn post(&self, side: Side, square: Square) -> &Post<B> {
        &self.posts[seat(side)][square.index()]
    }

    /// The rows or columns between two squares, whichever are more.
    #[inline]
    pub(super) fn distance(&self, one: Square, other: Square) -> i32 {
        let (one, other) = (self.place(one), self.place(other));
        (one.column - other.column).abs().max((one.row - other.row).abs())
    }
}

fn seat(side: Side) -> usize {
    usize::from(side != Side::White)
}
