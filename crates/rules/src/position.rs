//! A legal position and its moves.

use std::fmt;

use crate::{
    DrawRules, FenError, MAX_PATH_LEN, Move, MoveError, Outcome, Piece, Reason, Rule, Setup,
    SetupError, Side, Square, Variant, diagnosis,
    fast::{
        BitMove, BitPosition, Bits, Generator, MAX_PERFT_DEPTH, MoveList, PerftTooDeep, Root,
        ThreeSided, Visit, Visitor, instance::Task, perft::Perft,
    },
    fen,
    placement::Placement,
    route::{self, Wanted},
    work::{self, QUICK_STEPS},
};

/// A legal arrangement of pieces in some variant, with the side to move.
///
/// It knows nothing of draws, which depend on the moves before it: see [`Game`](crate::Game).
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    variant: Variant,
    placement: Placement,
}

impl Position {
    pub(crate) fn new(variant: &Variant, placement: Placement) -> Position {
        Position { variant: variant.clone(), placement }
    }

    /// Reads a FEN of up to [`MAX_FEN_LEN`](crate::MAX_FEN_LEN) bytes.
    ///
    /// It may have ranges, leading zeros, a final dot, the sides in either order, and a side that
    /// is empty or missing. On a chequered board with algebraic names, numbers will do as well.
    pub fn from_fen(variant: &Variant, fen: &str) -> Result<Position, FenError> {
        let setup = fen::read(variant.board(), variant.sides(), fen)?;
        Ok(Position::from_setup(variant, &setup)?)
    }

    /// Checks an arrangement of pieces.
    pub fn from_setup(variant: &Variant, setup: &Setup) -> Result<Position, SetupError> {
        setup.check(variant)?;
        Ok(Position::new(variant, setup.placement(!variant.is_for_two())))
    }

    /// Checks a position that comes from the generator of a `variant` for two. Like a FEN, it keeps
    /// only the pieces and the turn.
    pub fn from_bits<B: Bits>(
        variant: &Variant,
        bits: &BitPosition<B>,
    ) -> Result<Position, SetupError> {
        let position = Position::new(variant, Placement::Two(bits.cast()));
        let setup = Setup { turn: position.turn(), pieces: position.pieces().collect() };
        Position::from_setup(variant, &setup)
    }

    /// The FEN: White first, squares in order, no ranges.
    pub fn fen(&self) -> String {
        fen::write(self)
    }

    /// The variant that it belongs to.
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.bits().turn()
    }

    /// Every piece, in the order of its square.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + Clone {
        self.bits().occupied().squares().filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// What stands on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.placement.piece_at(square)
    }

    /// A hash of the pieces and the turn, the same in every process. It leaves out the variant.
    pub fn hash(&self) -> u64 {
        self.placement.hash()
    }

    /// The position as the generator sees it: the mover against all others.
    pub fn bits(&self) -> BitPosition<u128> {
        self.placement.view()
    }

    /// The position in the form that a search uses, in a variant for three.
    pub fn three_sided(&self) -> Option<&ThreeSided<u128>> {
        match &self.placement {
            Placement::Two(_) => None,
            Placement::Three(three) => Some(three),
        }
    }

    /// Whether a side takes part and has not been put out, which happens only among three.
    pub fn is_in(&self, side: Side) -> bool {
        self.three_sided().map_or(side != Side::Red, |three| three.side(side).any())
    }

    pub(crate) fn placement(&self) -> Placement {
        self.placement
    }

    /// Every legal move, always in the same order. A won position has none.
    pub fn legal_moves(&self) -> Vec<Move> {
        route::legal_moves(self, Wanted::Nothing).0
    }

    /// Every legal move with the position after it.
    pub fn successors(&self) -> impl Iterator<Item = (Move, Position)> {
        self.legal_moves().into_iter().map(|legal| {
            let after = self.after(&legal);
            (legal, after)
        })
    }

    /// The move that a player means by these square names.
    ///
    /// They may be any of its routes in full, or its start and end where no other move has those.
    /// A route in full comes first, so a single jump is never ambiguous.
    pub fn find_move(&self, path: &[impl AsRef<str>]) -> Result<Move, MoveError> {
        if path.len() > MAX_PATH_LEN {
            return Err(MoveError::new(self, Rule::MalformedPath));
        }
        let squares = path.iter().map(AsRef::as_ref).map(|name| {
            self.variant.board().square(name).ok_or_else(|| MoveError::unknown_square(self, name))
        });
        self.find_path(&squares.collect::<Result<Vec<_>, _>>()?)
    }

    /// [`Position::find_move`] for squares that have been looked up already.
    pub fn find_path(&self, path: &[Square]) -> Result<Move, MoveError> {
        if !(2..=MAX_PATH_LEN).contains(&path.len()) {
            return Err(MoveError::new(self, Rule::MalformedPath));
        }
        let (legal, exact) = route::legal_moves(self, Wanted::Exactly(path));
        if let Some(found) = legal.iter().rfind(|found| exact.contains(&found.to_bits())) {
            return Ok(found.clone());
        }
        let same_ends = legal.iter().filter(|found| path == [found.from(), found.to()]);
        match <[Move; 1]>::try_from(same_ends.cloned().collect::<Vec<_>>()) {
            Ok([only]) => Ok(only),
            Err(several) if !several.is_empty() => Err(MoveError::ambiguous(self, several)),
            Err(_) => {
                let rule = diagnosis::broken_rule(self, &legal, path);
                Err(MoveError::among(self, legal, rule))
            }
        }
    }

    /// The move with this whole route, which was found legal before, as in a stored game.
    ///
    /// It costs little however crowded the board is, since it leaves out the rules of choice.
    pub fn recorded_move(&self, path: &[impl AsRef<str>]) -> Option<Move> {
        let squares = path.iter().map(|name| self.variant.board().square(name.as_ref()));
        route::follow(self, &squares.collect::<Option<Vec<_>>>()?)
    }

    /// Every legal move with a route that starts on the first of these squares, ends on the last,
    /// and lands on the others in their order, perhaps among more.
    ///
    /// Where there are several, [`Position::find_path`] tells whether one has exactly this route.
    pub fn matching_moves(&self, path: &[Square]) -> Vec<Move> {
        let (mut moves, passing) = route::legal_moves(self, Wanted::Passing(path));
        moves.retain(|found| {
            passing.contains(&found.to_bits()) || path == found.path() && !found.is_capture()
        });
        moves
    }

    /// The squares to write for a move: its two ends, or its whole path if another move has the
    /// same ends or if it would take long to find that out.
    pub fn notation_path(&self, played: &Move) -> Vec<Square> {
        let is_alone = || self.generate_between(played.path()).len() <= 1;
        if played.path().len() > 2 && work::within(QUICK_STEPS, is_alone).result != Some(true) {
            played.path().to_vec()
        } else {
            vec![played.from(), played.to()]
        }
    }

    /// The generator's move with its route, if it is legal here.
    pub fn move_from_bits<B: Bits>(&self, bits: BitMove<B>) -> Option<Move> {
        self.legal_moves().into_iter().find(|legal| legal.to_bits::<u128>() == bits.cast())
    }

    /// Whether the move is one of [`Position::legal_moves`], and not some other position's.
    pub fn is_legal(&self, candidate: &Move) -> bool {
        self.generate().contains(&candidate.to_bits())
    }

    /// The position after a move. One that [is not legal](Position::is_legal) here, such as the
    /// move just played, changes nothing.
    #[must_use]
    pub fn play(&self, played: &Move) -> Position {
        if self.is_legal(played) { self.after(played) } else { self.clone() }
    }

    /// Who has won, if the side to move has no legal move.
    pub fn winner(&self) -> Option<Side> {
        self.win()?.winner
    }

    /// The number of ways to play `depth` plies, ignoring draws.
    pub fn perft(&self, depth: u32) -> Result<u64, PerftTooDeep> {
        if depth > MAX_PERFT_DEPTH {
            return Err(PerftTooDeep(depth));
        }
        Ok(self.visit(Perft { depth, three: self.three_sided().copied() }))
    }

    /// Calls `visitor` with the variant's generator, as if a game started here under house rules.
    pub fn visit<V: Visitor>(&self, visitor: V) -> V::Output {
        let referee = self.variant.referee(DrawRules::default());
        let node = self.placement.first_node(self.variant.general(), referee);
        self.variant.run(Visit { visitor, root: Root { node, referee, history: &[] } })
    }

    /// The position after a move that has to be legal here, which saves [`Position::play`]'s search.
    #[must_use]
    pub fn after(&self, legal: &Move) -> Position {
        Position::new(&self.variant, self.placement.play(self.variant.general(), legal.to_bits()))
    }

    pub(crate) fn win(&self) -> Option<Outcome> {
        if self.variant.general().has_moves(&self.bits()) {
            return None;
        }
        Some(match self.three_sided().map(ThreeSided::winner) {
            None => self.variant.referee(DrawRules::default()).win(&self.bits()),
            // Play never leaves the turn with a side that is out, but a set-up can.
            Some(None) => Outcome { winner: None, reason: Reason::NoMoves },
            Some(winner) => Outcome { winner, reason: Reason::NoPieces },
        })
    }

    pub(crate) fn generate(&self) -> Vec<BitMove<u128>> {
        self.variant.run(Generate(&self.bits()))
    }

    /// The legal moves from the first square of `path` to its last.
    fn generate_between(&self, path: &[Square]) -> Vec<BitMove<u128>> {
        let &[from, .., to] = path else { return Vec::new() };
        let mut moves = self.generate();
        moves.retain(|&legal| (legal.from(), legal.to()) == (from, to));
        moves
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({} {})", self.variant, self.fen())
    }
}

struct Generate<'a>(&'a BitPosition<u128>);

impl Task for Generate<'_> {
    type Output = Vec<BitMove<u128>>;

    fn run<G: Generator>(self, generator: G) -> Vec<BitMove<u128>> {
        let mut moves = MoveList::new();
        generator.generate(&self.0.cast(), &mut moves);
        moves.iter().map(|legal| legal.cast()).collect()
    }
}
