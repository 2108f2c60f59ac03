//! Which weights a position calls on.
//!
//! Both sides' features are listed alike, each from its own seat. All comes from the board's
//! geometry, so a new board or rule of movement needs nothing here.

use damka_rules::{
    Side, Square, Variant,
    fast::{BitMove, BitPosition, Bits},
};

use super::windows::{MAX_WINDOWS, windows};
use crate::outlook::{Outlook, seat};

/// The lanes of a [`Tally`], after one for each window.
const COUNTS: usize = MAX_WINDOWS;
const ADVANCE: usize = COUNTS + 1;
const LEAN: usize = ADVANCE + 1;
pub(super) const POSTS: usize = LEAN + 1;
const LANES: usize = POSTS + 4;

/// Quantities beyond these share a weight.
const MAX_MOBILITY: usize = 39;
const MAX_LEAN: usize = 47;
const MAX_ADVANCE_LEAD: isize = 24;
const MAX_LEAD: isize = 8;
const FEW_MEN: usize = 8;
const FEW_KINGS: usize = 3;
const FEW_PIECES: usize = 6;

/// Further kings are only counted, which bounds the work on a board full of them.
const MAX_PAIRED_KINGS: usize = 5;

/// Phases are in parts of this: all for a full board, none for an empty one.
pub(crate) const OPENING: i32 = 64;

/// Sums over the pieces, from each seat. A move changes them by a few vector additions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
pub(crate) struct Tally(pub(super) [[u16; LANES]; 2]);

impl Tally {
    #[inline(always)]
    fn combine(&mut self, other: &Tally, operation: impl Fn(u16, u16) -> u16) {
        for (lane, &change) in self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened()) {
            *lane = operation(*lane, change);
        }
    }

    #[inline(always)]
    pub(crate) fn pieces(&self) -> usize {
        self.force(Side::White).pieces() + self.force(Side::Black).pieces()
    }

    #[inline(always)]
    pub(crate) fn force(&self, side: Side) -> Force {
        let counts = usize::from(self.0[seat(side)][COUNTS]);
        Force { men: counts % 256, kings: counts / 256 }
    }
}

/// The pieces of one side.
#[derive(Clone, Copy)]
pub(crate) struct Force {
    pub(crate) men: usize,
    pub(crate) kings: usize,
}

impl Force {
    #[inline(always)]
    pub(crate) fn pieces(self) -> usize {
        self.men + self.kings
    }
}

/// Where each table starts in the list of weights.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub(super) outlook: Outlook,
    /// What a piece adds to a tally: by seat, man or king, and square.
    pub(super) shares: Box<[[[Tally; Square::LIMIT]; 2]; 2]>,
    phases: [u8; 256],
    windows: Vec<usize>,
    posts: usize,
    mobility: usize,
    lean: usize,
    advance: usize,
    lead: usize,
    material: usize,
    pairs: usize,
    scales: usize,
    len: usize,
}

impl Layout {
    /// The weights that count once for each man and each king.
    pub(crate) const MAN: usize = 0;
    pub(crate) const KING: usize = 1;

    pub(crate) fn new(variant: &Variant) -> Layout {
        let outlook = Outlook::new(variant.board());
        let (windows, squares) = (windows(&outlook), outlook.squares().len());
        let at_start = variant.start().pieces().count();
        let mut next = Layout::KING + 1;
        let mut table = |size: usize| {
            next += size;
            next - size
        };
        let king_counts = (FEW_KINGS + 1).pow(2);
        Layout {
            shares: shares(&outlook, &windows),
            outlook,
            phases: std::array::from_fn(|pieces| {
                (pieces.min(at_start) * OPENING as usize / at_start) as u8
            }),
            windows: windows.iter().map(|window| table(3usize.pow(window.len() as u32))).collect(),
            posts: table(squares),
            mobility: table(2 * (MAX_MOBILITY + 1)),
            lean: table(MAX_LEAN + 1),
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

    pub(crate) fn tally<B: Bits>(&self, position: &BitPosition<B>) -> Tally {
        let mut tally = Tally::default();
        for side in [Side::White, Side::Black] {
            for square in position.side(side).squares() {
                let share = self.share(side, position.kings().contains(square), square);
                tally.combine(share, u16::wrapping_add);
            }
        }
        tally
    }

    /// The tally after a move in `position`.
    #[inline(always)]
    pub(crate) fn after<B: Bits>(
        &self,
        mut tally: Tally,
        position: &BitPosition<B>,
        played: BitMove<B>,
    ) -> Tally {
        let side = position.turn();
        tally.combine(self.share(side, played.by_king(), played.from()), u16::wrapping_sub);
        tally.combine(self.share(side, played.ends_as_king(), played.to()), u16::wrapping_add);
        for victim in played.captured().squares() {
            let share = self.share(side.opponent(), position.kings().contains(victim), victim);
            tally.combine(share, u16::wrapping_sub);
        }
        tally
    }

    #[inline(always)]
    fn share(&self, side: Side, king: bool, square: Square) -> &Tally {
        &self.shares[seat(side)][usize::from(king)][square.index()]
    }

    #[inline(always)]
    pub(crate) fn phase(&self, tally: &Tally) -> i32 {
        self.phases[tally.pieces() % 256].into()
    }

    /// The weight for a man on this square. The evaluation has these summed in the tally.
    pub(crate) fn post(&self, side: Side, square: Square) -> usize {
        self.posts + self.outlook.number(side, square)
    }

    /// Names the weights of `side`, other than its material and its [posts](Layout::post).
    /// `steps` is the number of its moves that capture nothing.
    #[inline(always)]
    pub(crate) fn features<B: Bits>(
        &self,
        position: &BitPosition<B>,
        tally: &Tally,
        side: Side,
        steps: usize,
        mut visit: impl FnMut(usize),
    ) {
        let (lanes, theirs) = (&tally.0[seat(side)], &tally.0[1 - seat(side)]);
        for (start, &pattern) in self.windows.iter().zip(&lanes[..MAX_WINDOWS]) {
            visit(start + usize::from(pattern));
        }
        let (own, enemy) = (tally.force(side), tally.force(side.opponent()));
        let lead = |ours: usize, theirs: usize, most: isize| {
            ((ours as isize - theirs as isize).clamp(-most, most) + most) as usize
        };
        visit(self.mobility + 2 * steps.min(MAX_MOBILITY) + usize::from(own.kings > 0));
        visit(self.lean + usize::from((lanes[LEAN] as i16).unsigned_abs()).min(MAX_LEAN));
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
        let (kings, squares) = (position.kings(), self.outlook.squares().len());
        for king in (own & kings).squares().take(MAX_PAIRED_KINGS) {
            let start = self.pairs + self.outlook.number(side, king) * 4 * squares;
            for other in (own | enemy).squares() {
                let kind =
                    2 * usize::from(enemy.contains(other)) + usize::from(kings.contains(other));
                visit(start + 4 * self.outlook.number(side, other) + kind);
            }
        }
    }

    pub(crate) fn is_scale(&self, index: usize) -> bool {
        index >= self.scales
    }

    /// The weight by which the whole sum is scaled. Kings make some leads worth little.
    #[inline(always)]
    pub(crate) fn scale(&self, tally: &Tally, mover: Side) -> Option<usize> {
        let (own, enemy) = (tally.force(mover), tally.force(mover.opponent()));
        let class =
            |force: Force| force.kings.min(2) * (FEW_PIECES + 1) + force.pieces().min(FEW_PIECES);
        (own.kings + enemy.kings > 0)
            .then(|| self.scales + class(own) * 3 * (FEW_PIECES + 1) + class(enemy))
    }
}

fn shares(outlook: &Outlook, windows: &[Vec<usize>]) -> Box<[[[Tally; Square::LIMIT]; 2]; 2]> {
    const SIDES: [Side; 2] = [Side::White, Side::Black];
    let mut shares = Box::new([[[Tally::default(); Square::LIMIT]; 2]; 2]);
    for (owner, &square) in
        SIDES.iter().flat_map(|&side| outlook.squares().iter().map(move |at| (side, at)))
    {
        let [men, kings] = &mut shares[seat(owner)];
        kings[square.index()].0[seat(owner)][COUNTS] = 256;
        let man = &mut men[square.index()].0;
        for viewer in SIDES {
            let (number, digit) = (outlook.number(viewer, square), 1 + u16::from(viewer != owner));
            for (lane, window) in man[seat(viewer)].iter_mut().zip(windows) {
                let place = window.iter().position(|&inside| inside == number);
                *lane = place.map_or(0, |place| digit * 3u16.pow(place as u32));
            }
        }
        let (advance, lean) = outlook.advance_and_lean(owner, square);
        let lanes = &mut man[seat(owner)];
        lanes[COUNTS] = 1;
        lanes[ADVANCE] = advance as u16;
        lanes[LEAN] = lean as u16;
    }
    shares
}
