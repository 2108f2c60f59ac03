//! The routes of captures, which the generator forgets and people need.

use crate::{
    Move, Position, Square,
    direction::Direction,
    fast::{
        BitMove, Bits, Generator, Haul, MoveList,
        capture::{Sink, explore},
        instance::General,
        seen::{Junction, QuickSet, Seen},
    },
    work,
};

/// The [work] of listing a capture with its route.
pub(crate) const CAPTURE_STEPS: u64 = 8;

/// One jump of a capture.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hop {
    pub(crate) victim: Square,
    pub(crate) landing: Square,
    /// Every free square behind the victim that is within the piece's reach.
    line: u128,
    /// The direction, if the piece flies.
    flight: Option<Direction>,
}

/// The jumps of a capture so far.
#[derive(Clone, Copy)]
pub(crate) struct Trail<'a> {
    from: Square,
    hops: &'a [Hop],
    /// The direction of the next jump, if there is one and the piece flies.
    onward: Option<Direction>,
}

impl Trail<'_> {
    /// For each jump, the squares on which the piece may land without leaving this trail. There
    /// is a choice where a king goes straight on.
    fn stops(&self) -> impl Iterator<Item = u128> {
        self.hops.iter().enumerate().map(|(index, hop)| {
            let next = self.hops.get(index + 1).map_or(self.onward, |next| next.flight);
            if next == hop.flight { hop.line } else { u128::of(hop.landing) }
        })
    }

    /// Whether it has jumped no pieces but `victims`.
    pub(crate) fn takes_only(&self, victims: u128) -> bool {
        self.hops.iter().all(|hop| victims.contains(hop.victim))
    }

    /// Whether the trail and `path` agree until one of them ends.
    pub(crate) fn follows(&self, path: &[Square]) -> bool {
        path[0] == self.from
            && self.stops().zip(&path[1..]).all(|(stops, &square)| stops.contains(square))
    }

    /// Whether further jumps could make it the route that [is](Route::is) `path`.
    pub(crate) fn may_become(&self, path: &[Square]) -> bool {
        self.hops.len() + 1 < path.len() && self.follows(path)
    }

    /// How many of `squares` it lands on in their order, perhaps among more.
    pub(crate) fn passed(&self, squares: &[Square]) -> usize {
        let mut stops = self.stops();
        squares.iter().take_while(|&&square| stops.any(|stops| stops.contains(square))).count()
    }

    /// Whether `path` follows the trail and comes to rest behind one of its victims.
    pub(crate) fn holds(&self, path: &[Square]) -> bool {
        let Some((&last, before)) = path.split_last() else { return false };
        // A start and an end alone may leave out any number of jumps.
        let reached =
            if before.len() == 1 { 0..self.hops.len() } else { before.len() - 1..before.len() };
        self.follows(before)
            && self
                .hops
                .get(reached)
                .is_some_and(|hops| hops.iter().any(|hop| hop.line.contains(last)))
    }
}

/// A capture played to its end, which the rules of choice may yet forbid.
pub(crate) struct Route<'a> {
    pub(crate) capture: BitMove<u128>,
    pub(crate) haul: Haul<u128>,
    pub(crate) rank: u64,
    hops: &'a [Hop],
}

impl Route<'_> {
    /// The trail of its first jumps.
    fn trail(&self, jumps: usize) -> Trail<'_> {
        let onward = self.hops.get(jumps).and_then(|next| next.flight);
        Trail { from: self.capture.from(), hops: &self.hops[..jumps], onward }
    }

    /// The move along this route, once for each choice of landing squares.
    pub(crate) fn with_every_landing(&self) -> impl Iterator<Item = Move> {
        let stops: Vec<u128> = self.trail(self.hops.len()).stops().collect();
        let choices = stops.iter().fold(1_u32, |all, stops| all.saturating_mul(stops.count()));
        (0..choices).map(move |mut choice| {
            let mut hops = self.hops.to_vec();
            for (hop, stops) in hops.iter_mut().zip(&stops) {
                let landing = stops.squares().nth((choice % stops.count()) as usize);
                hop.landing = landing.expect("the remainder is less than the count");
                choice /= stops.count();
            }
            Move::new(self.capture, &hops)
        })
    }

    /// Whether `path` is the start and every landing square.
    pub(crate) fn is(&self, path: &[Square]) -> bool {
        path.len() == self.hops.len() + 1 && self.trail(self.hops.len()).follows(path)
    }

    /// Whether `path` has the route's two ends, and between them some of its landing squares.
    pub(crate) fn passes(&self, path: &[Square]) -> bool {
        let [from, between @ .., to] = path else { return false };
        (*from, *to) == (self.capture.from(), self.capture.to())
            && self.trail(self.hops.len() - 1).passed(between) == between.len()
    }

    /// Whether `path` follows the route but comes to rest behind a victim that is not the last.
    pub(crate) fn is_cut_short_by(&self, path: &[Square]) -> bool {
        self.trail(self.hops.len() - 1).holds(path)
    }
}

/// Whether a large search follows a trail on from a junction.
pub(crate) enum Follow {
    Never,
    /// Only if no trail with the same marks has come to this junction before. So the marks have to
    /// hold all that the caller wants to know about the way there.
    Once(u8),
    Always,
}

struct Tracer<B, M, V> {
    hops: Vec<Hop>,
    seen: Seen<B>,
    follow: M,
    visit: V,
}

impl<B: Bits, M: Fn(Trail<'_>) -> Follow, V: FnMut(&Route<'_>)> Sink<B> for Tracer<B, M, V> {
    fn jump(&mut self, victim: Square, landing: Square, line: B, flight: Option<Direction>) {
        self.hops.push(Hop { victim, landing, line: line.widen(), flight });
    }

    fn back(&mut self, jumps: u32) {
        self.hops.truncate(self.hops.len() - jumps as usize);
    }

    fn enters(&mut self, junction: Junction<B>) -> bool {
        let trail = Trail { from: junction.from, hops: &self.hops, onward: junction.flight };
        match (self.follow)(trail) {
            Follow::Never => false,
            Follow::Once(marks) => self.seen.insert(junction, marks),
            Follow::Always => work::spend(1),
        }
    }

    fn finish(&mut self, capture: BitMove<B>, haul: Haul<B>, rank: u64) {
        work::spend(1);
        let (capture, haul) = (capture.cast(), haul.widen());
        (self.visit)(&Route { capture, haul, rank, hops: &self.hops });
    }
}

/// Visits every capture by `pieces`, legal or not, always in the same order.
///
/// `follow` is asked only once the search has grown large. Until then every trail is followed.
pub(crate) fn trace(
    position: &Position,
    pieces: u128,
    follow: impl Fn(Trail<'_>) -> Follow,
    visit: impl FnMut(&Route<'_>),
) {
    fn in_word<B: Bits>(position: &Position, pieces: u128, mut sink: impl Sink<B>) {
        let generator = General::<B>::new(position.variant().mechanics());
        let bits = position.bits().cast();
        let pieces = generator.capturers(&bits) & B::narrow(pieces);
        explore(generator, bits.turn(), &bits, pieces, &mut sink);
    }
    let hops = Vec::new();
    if position.variant().mechanics().geometry.fits::<u64>() {
        in_word::<u64>(position, pieces, Tracer { hops, seen: Seen::default(), follow, visit });
    } else {
        in_word::<u128>(position, pieces, Tracer { hops, seen: Seen::default(), follow, visit });
    }
}

/// Which routes a caller is looking for.
#[derive(Clone, Copy)]
pub(crate) enum Wanted<'a> {
    Nothing,
    /// See [`Route::is`].
    Exactly(&'a [Square]),
    /// See [`Route::passes`].
    Passing(&'a [Square]),
}

impl Wanted<'_> {
    fn marks(self, trail: Trail<'_>) -> u8 {
        match self {
            Wanted::Exactly(path) => trail.may_become(path).into(),
            Wanted::Passing([from, between @ .., _]) if *from == trail.from => {
                trail.passed(between) as u8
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

/// The legal moves in the generator's order, and of a choice with captures those with a route which is `wanted`.
///
/// One search both chooses the captures and finds the first of the best routes of each.
pub(crate) fn legal_moves(
    position: &Position,
    wanted: Wanted<'_>,
) -> (Vec<Move>, QuickSet<BitMove<u128>>) {
    let mut fitting = QuickSet::default();
    if !work::spend(1) {
        return (Vec::new(), fitting);
    }
    if !position.variant().general().can_capture(&position.bits()) {
        let steps = position.generate().into_iter().map(|step| Move::new(step, &[]));
        work::spend(steps.len() as u64);
        return (steps.collect(), fitting);
    }
    let (mut legal, mut listed, mut rank) = (Vec::new(), QuickSet::default(), 0);
    let follow = |trail: Trail<'_>| Follow::Once(wanted.marks(trail));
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
pub(crate) fn follow(position: &Position, path: &[Square]) -> Option<Move> {
    let &[from, .., to] = path else { return None };
    let (generator, bits) = (position.variant().general(), position.bits());
    if generator.can_capture(&bits) {
        let mut found = None;
        let follow =
            |trail: Trail<'_>| if trail.may_become(path) { Follow::Once(0) } else { Follow::Never };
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
