//! The legal moves of a position, each with the route that is shown for it.

use rustc_hash::FxHashSet;

use super::trace::{CAPTURE_STEPS, Follow, PartialRoute, Route, trace};
use crate::{
    Move, Position, Square,
    fast::{BitMove, Bits, Generator, MoveList},
    work,
};

impl Position {
    /// Every legal move, always in the same order. A won position has none.
    pub fn legal_moves(&self) -> Vec<Move> {
        legal_moves(self, Wanted::Nothing).0
    }

    /// Every legal move with the position after it.
    pub fn successors(&self) -> impl Iterator<Item = (Move, Position)> {
        self.legal_moves().into_iter().map(|legal| {
            let after = self.after(&legal);
            (legal, after)
        })
    }

    /// The generator's move with its route, if it is legal here.
    pub fn move_from_bits<B: Bits>(&self, bits: BitMove<B>) -> Option<Move> {
        self.legal_moves().into_iter().find(|legal| legal.to_bits::<u128>() == bits.cast())
    }
}

/// Which routes a caller is looking for.
#[derive(Clone, Copy)]
pub(super) enum Wanted<'a> {
    Nothing,
    /// See [`Route::is`].
    Exactly(&'a [Square]),
    /// See [`Route::passes`].
    Passing(&'a [Square]),
}

impl Wanted<'_> {
    fn marks(self, partial: PartialRoute<'_>) -> u8 {
        match self {
            Wanted::Exactly(path) => partial.may_become(path).into(),
            Wanted::Passing([from, between @ .., _]) if *from == partial.from => {
                partial.passed(between) as u8
            }
            _ => 0,
        }
    }

    fn includes(self, route: &Route<'_>) -> bool {
        match self {
            Wanted::Nothing => false,
            Wanted::Exactly(path) => route.is(path),
            Wanted::Passing(path) => route.passes(path),
        }
    }
}

/// The legal moves in the generator's order. Where the mover can capture, it also gives the set of
/// moves that have a `wanted` route.
///
/// One search both chooses the captures and finds the first of the best routes of each.
pub(super) fn legal_moves(
    position: &Position,
    wanted: Wanted<'_>,
) -> (Vec<Move>, FxHashSet<BitMove<u128>>) {
    let mut fitting = FxHashSet::default();
    if !work::spend(1) {
        return (Vec::new(), fitting);
    }
    if !position.variant().general().can_capture(&position.bits()) {
        let steps = position.generate().into_iter().map(|step| Move::new(step, &[]));
        work::spend(steps.len() as u64);
        return (steps.collect(), fitting);
    }
    let (mut legal, mut listed, mut rank) = (Vec::new(), FxHashSet::default(), 0);
    let follow = |partial: PartialRoute<'_>| Follow::Once(wanted.marks(partial));
    trace(position, position.bits().own(), follow, |route| {
        if wanted.includes(route) {
            fitting.insert(route.capture);
        }
        if route.rank > rank {
            rank = route.rank;
            legal.clear();
            listed.clear();
        }
        if route.rank == rank && listed.insert(route.capture) {
            work::spend(CAPTURE_STEPS);
            legal.push(Move::new(route.capture, route.hops));
        }
    });
    // The generator may list single jumps by direction rather than by piece.
    if legal.len() > 1 && legal.iter().all(|capture| capture.captures().len() == 1) {
        let order = position.generate();
        legal.sort_by_cached_key(|jump| order.iter().position(|&bits| bits == jump.to_bits()));
    }
    if position.variant().general().may_decline_capture(&position.bits()) {
        for step in position.generate().into_iter().filter(|step| !step.is_capture()) {
            let clashes = legal.iter().any(|jump| jump.path() == [step.from(), step.to()]);
            let declining = if clashes { Move::lifted(step) } else { Move::new(step, &[]) };
            if matches!(wanted, Wanted::Exactly(path) if path == declining.path()) {
                fitting.insert(step);
            }
            legal.push(declining);
        }
    }
    (legal, fitting)
}

/// The move whose whole route is `path`, found without a look at the other captures.
pub(super) fn follow(position: &Position, path: &[Square]) -> Option<Move> {
    let &[from, .., to] = path else { return None };
    let (generator, bits) = (position.variant().general(), position.bits());
    if generator.can_capture(&bits) {
        let mut found = None;
        let follow = |partial: PartialRoute<'_>| {
            if partial.may_become(path) { Follow::Once(0) } else { Follow::Never }
        };
        trace(position, u128::of(from), follow, |route| {
            if found.is_none() && route.is(path) {
                found = Some(Move::new(route.capture, route.hops));
            }
        });
        if found.is_some() || !generator.may_decline_capture(&bits) {
            return found;
        }
    }
    let mut steps = MoveList::new();
    generator.generate_steps(&bits, &mut steps);
    let &step = steps.iter().find(|step| (step.from(), step.to()) == (from, to))?;
    [Move::new(step, &[]), Move::lifted(step)].into_iter().find(|step| step.path() == path)
}
