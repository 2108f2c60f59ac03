//! The features of a position, and the index of the weight for each.
//!
//! Both sides' features are listed alike, each from its own seat. All comes from the board's
//! geometry, so a new board or rule of movement needs nothing here.

use damka_rules::{
    Side, Square, Variant,
    fast::{BitMove, BitPosition, Bits},
};

use super::windows::{MAX_WINDOWS, windows};
use crate::perspective::{Perspective, seat};

/// The lanes of a [`Accumulator`], after one for each window.
const COUNTS: usize = MAX_WINDOWS;
const ADVANCE: usize = COUNTS + 1;
const BALANCE: usize = ADVANCE + 1;
pub(super) const MAN_SQUARES: usize = BALANCE + 1;
const LANES: usize = MAN_SQUARES + 4;

/// Quantities beyond these share a weight.
const MAX_MOBILITY: usize = 39;
const MAX_BALANCE: usize = 47;
const MAX_ADVANCE_LEAD: isize = 24;
const MAX_LEAD: isize = 8;
const FEW_MEN: usize = 8;
const FEW_KINGS: usize = 3;
const FEW_PIECES: usize = 6;

/// Further kings are only counted, which bounds the work on a board full of them.
const MAX_PAIRED_KINGS: usize = 5;

/// Phases are in parts of this: all for a full board, none for an empty one.
pub const OPENING: i32 = 64;

/// Sums over the pieces, from each seat. A move changes them by a few vector additions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
pub struct Accumulator(pub(super) [[u16; LANES]; 2]);

impl Accumulator {
    #[inline(always)]
    fn combine(&mut self, other: &Accumulator, operation: impl Fn(u16, u16) -> u16) {
        for (lane, &change) in self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened()) {
            *lane = operation(*lane, change);
        }
    }

    #[inline(always)]
    pub(crate) fn pieces(&self) -> usize {
        self.piece_count(Side::White).pieces() + self.piece_count(Side::Black).pieces()
    }

    /// How many men and kings a side has.
    #[inline(always)]
    pub fn piece_count(&self, side: Side) -> PieceCount {
        let counts = usize::from(self.0[seat(side)][COUNTS]);
        PieceCount { men: counts % 256, kings: counts / 256 }
    }
}

/// The pieces of one side.
#[derive(Clone, Copy)]
pub struct PieceCount {
    /// The number of men.
    pub men: usize,
    /// The number of kings, a biy included.
    pub kings: usize,
}

impl PieceCount {
    #[inline(always)]
    pub(crate) fn pieces(self) -> usize {
        self.men + self.kings
    }
}

/// Where each table starts in the list of weights.
#[derive(Clone, Debug)]
pub struct Layout {
    pub(super) perspective: Perspective,
    /// What a piece adds to an accumulator: by seat, man or king, and square.
    pub(super) shares: Box<[[[Accumulator; Square::LIMIT]; 2]; 2]>,
    phases: [u8; 256],
    windows: Vec<usize>,
    man_squares: usize,
    mobility: usize,
    balance: usize,
    advance: usize,
    lead: usize,
    material: usize,
    pairs: usize,
    scales: usize,
    len: usize,
}

impl Layout {
    /// The weight that counts once for each man.
    pub const MAN: usize = 0;
    /// The weight that counts once for each king.
    pub const KING: usize = 1;

    /// The layout for a variant for two.
    pub fn new(variant: &Variant) -> Layout {
        let perspective = Perspective::new(variant.board());
        let (windows, squares) = (windows(&perspective), perspective.squares().len());
        let at_start = variant.start().pieces().count();
        let mut next = Layout::KING + 1;
        let mut table = |size: usize| {
            next += size;
            next - size
        };
        let king_counts = (FEW_KINGS + 1).pow(2);
        Layout {
            shares: shares(&perspective, &windows),
            perspective,
            phases: std::array::from_fn(|pieces| {
                (pieces.min(at_start) * OPENING as usize / at_start) as u8
            }),
            windows: windows.iter().map(|window| table(3usize.pow(window.len() as u32))).collect(),
            man_squares: table(squares),
            mobility: table(2 * (MAX_MOBILITY + 1)),
            balance: table(MAX_BALANCE + 1),
            advance: table(2 * MAX_ADVANCE_LEAD as usize + 1),
            lead: table((2 * MAX_LEAD as usize + 1) * king_counts),
            material: table((FEW_MEN + 1).pow(2) * king_counts),
            pairs: table(squares * 4 * squares),
            scales: table(9 * (FEW_PIECES + 1).pow(2)),
            len: table(0),
        }
    }

    /// The number of weights.
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// The accumulator of a position, computed afresh.
    pub fn accumulator<B: Bits>(&self, position: &BitPosition<B>) -> Accumulator {
        let mut accumulator = Accumulator::default();
        for side in [Side::White, Side::Black] {
            for square in position.side(side).squares() {
                let share = self.share(side, position.kings().contains(square), square);
                accumulator.combine(share, u16::wrapping_add);
            }
        }
        accumulator
    }

    /// The accumulator after a move in `position`.
    #[inline(always)]
    pub(crate) fn after<B: Bits>(
        &self,
        mut accumulator: Accumulator,
        position: &BitPosition<B>,
        played: BitMove<B>,
    ) -> Accumulator {
        let side = position.turn();
        accumulator.combine(self.share(side, played.by_king(), played.from()), u16::wrapping_sub);
        accumulator
            .combine(self.share(side, played.ends_as_king(), played.to()), u16::wrapping_add);
        for victim in played.captured().squares() {
            let share = self.share(side.opponent(), position.kings().contains(victim), victim);
            accumulator.combine(share, u16::wrapping_sub);
        }
        accumulator
    }

    #[inline(always)]
    fn share(&self, side: Side, king: bool, square: Square) -> &Accumulator {
        &self.shares[seat(side)][usize::from(king)][square.index()]
    }

    /// How full the board is, from 0 to [`OPENING`].
    #[inline(always)]
    pub fn phase(&self, accumulator: &Accumulator) -> i32 {
        self.phases[accumulator.pieces() % 256].into()
    }

    /// The weight for a man on this square. The evaluation has these summed in the accumulator.
    #[inline]
    pub fn man_square(&self, side: Side, square: Square) -> usize {
        self.man_squares + self.perspective.number(side, square)
    }

    /// Names the weights of `side`, other than its material and its
    /// [men's squares](Layout::man_square).
    ///
    /// `steps` is the number of its moves that capture nothing.
    #[inline(always)]
    pub fn features<B: Bits>(
        &self,
        position: &BitPosition<B>,
        accumulator: &Accumulator,
        side: Side,
        steps: usize,
        mut visit: impl FnMut(usize),
    ) {
        let (lanes, theirs) = (&accumulator.0[seat(side)], &accumulator.0[1 - seat(side)]);
        for (start, &pattern) in self.windows.iter().zip(&lanes[..MAX_WINDOWS]) {
            visit(start + usize::from(pattern));
        }
        let (own, enemy) =
            (accumulator.piece_count(side), accumulator.piece_count(side.opponent()));
        let lead = |ours: usize, theirs: usize, most: isize| {
            ((ours as isize - theirs as isize).clamp(-most, most) + most) as usize
        };
        visit(self.mobility + 2 * steps.min(MAX_MOBILITY) + usize::from(own.kings > 0));
        visit(self.balance + usize::from((lanes[BALANCE] as i16).unsigned_abs()).min(MAX_BALANCE));
        if side == position.turn() {
            // These compare the sides, so they say all there is to say from one seat.
            let advance = lead(lanes[ADVANCE].into(), theirs[ADVANCE].into(), MAX_ADVANCE_LEAD);
            let kings = own.kings.min(FEW_KINGS) * (FEW_KINGS + 1) + enemy.kings.min(FEW_KINGS);
            let with_kings = |men: usize| men * (FEW_KINGS + 1).pow(2) + kings;
            let men = own.men.min(FEW_MEN) * (FEW_MEN + 1) + enemy.men.min(FEW_MEN);
            visit(self.advance + advance);
            visit(self.lead + with_kings(lead(own.men, enemy.men, MAX_LEAD)));
            visit(self.material + with_kings(men));
        }
        if own.kings > 0 {
            self.pairs(position, side, visit);
        }
    }

    /// Each king with every piece. With itself, that is the worth of its square.
    #[inline(always)]
    fn pairs<B: Bits>(&self, position: &BitPosition<B>, side: Side, mut visit: impl FnMut(usize)) {
        let (own, enemy) = (position.side(side), position.side(side.opponent()));
        let (kings, squares) = (position.kings(), self.perspective.squares().len());
        for king in (own & kings).squares().take(MAX_PAIRED_KINGS) {
            let start = self.pairs + self.perspective.number(side, king) * 4 * squares;
            for other in (own | enemy).squares() {
                let kind =
                    2 * usize::from(enemy.contains(other)) + usize::from(kings.contains(other));
                visit(start + 4 * self.perspective.number(side, other) + kind);
            }
        }
    }

    /// Whether the weight at `index` is one that [`Layout::scale`] names.
    pub fn is_scale(&self, index: usize) -> bool {
        index >= self.scales
    }

    /// The weight by which the whole sum is scaled. Kings make some leads worth little.
    #[inline(always)]
    pub fn scale(&self, accumulator: &Accumulator, mover: Side) -> Option<usize> {
        let (own, enemy) =
            (accumulator.piece_count(mover), accumulator.piece_count(mover.opponent()));
        let class = |piece_count: PieceCount| {
            piece_count.kings.min(2) * (FEW_PIECES + 1) + piece_count.pieces().min(FEW_PIECES)
        };
        (own.kings + enemy.kings > 0)
            .then(|| self.scales + class(own) * 3 * (FEW_PIECES + 1) + class(enemy))
    }
}

fn shares(
    perspective: &Perspective,
    windows: &[Vec<usize>],
) -> Box<[[[Accumulator; Square::LIMIT]; 2]; 2]> {
    const SIDES: [Side; 2] = [Side::White, Side::Black];
    let mut shares = Box::new([[[Accumulator::default(); Square::LIMIT]; 2]; 2]);
    for (owner, &square) in
        SIDES.iter().flat_map(|&side| perspective.squares().iter().map(move |at| (side, at)))
    {
        let [men, kings] = &mut shares[seat(owner)];
        kings[square.index()].0[seat(owner)][COUNTS] = 256;
        let man = &mut men[square.index()].0;
        for viewer in SIDES {
            let (number, digit) =
                (perspective.number(viewer, square), 1 + u16::from(viewer != owner));
            for (lane, window) in man[seat(viewer)].iter_mut().zip(windows) {
                let place = window.iter().position(|&inside| inside == number);
                *lane = place.map_or(0, |place| digit * 3u16.pow(place as u32));
            }
        }
        let (advance, balance) = perspective.advance_and_balance(owner, square);
        let lanes = &mut man[seat(owner)];
        lanes[COUNTS] = 1;
        lanes[ADVANCE] = advance as u16;
        lanes[BALANCE] = balance as u16;
    }
    shares
}
