//! A legal position, and playing a move in it. Listing and looking up moves is in `route`.

use std::fmt;

use crate::{
    DrawRules, FenError, Goal, Kind, Move, Outcome, Piece, Reason, Setup, SetupError, Side, Square,
    Variant,
    fast::{
        BitMove, BitPosition, Bits, Generator, MAX_PERFT_DEPTH, MoveList, PerftTooDeep, Root,
        ThreeSided, Visit, Visitor, instance::Task, perft::Perft,
    },
    fen,
    placement::Placement,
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
        check(setup, variant)?;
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
        fen::write(self.variant.board(), self.variant.sides(), self.turn(), self.pieces())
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

    /// Whether the move is one of [`Position::legal_moves`], and not some other position's.
    pub fn is_legal(&self, candidate: &Move) -> bool {
        self.generate().contains(&candidate.to_bits())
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

    /// The position after a move, which has to be legal here. [`Position::is_legal`] checks that.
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
}

impl Variant {
    /// The position in which a game starts.
    pub fn start(&self) -> Position {
        Position::new(self, self.start_placement())
    }
}

/// Whether an arrangement is a legal position of the variant.
fn check(setup: &Setup, variant: &Variant) -> Result<(), SetupError> {
    let mut sides = setup.pieces.iter().map(|(_, piece)| piece.side).chain([setup.turn]);
    if let Some(side) = sides.find(|side| !variant.sides().contains(side)) {
        return Err(SetupError::AbsentSide(side));
    }
    let generator = variant.general();
    let name = |square| variant.board().name(square).to_owned();
    let mut taken = 0;
    for &(square, Piece { side, kind }) in &setup.pieces {
        if !generator.squares().contains(square) {
            return Err(SetupError::OffBoard);
        }
        if u128::contains(taken, square) {
            return Err(SetupError::SquareTaken(name(square)));
        }
        if kind == Kind::Man && generator.crowning(side).contains(square) {
            return Err(SetupError::UncrownedMan(side, name(square)));
        }
        if kind == Kind::Biy && variant.goal() != Goal::CaptureBiy {
            return Err(SetupError::AbsentBiy);
        }
        if kind == Kind::Biy && setup.biy(side) != Some(square) {
            return Err(SetupError::SecondBiy(side));
        }
        taken |= u128::of(square);
    }
    let Some(limit) = variant.max_pieces() else { return Ok(()) };
    let count = |side| setup.pieces.iter().filter(|(_, piece)| piece.side == side).count();
    match variant.sides().iter().find(|&&side| count(side) > limit) {
        Some(&side) => Err(SetupError::TooManyPieces(side, limit)),
        None => Ok(()),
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
