//! Runs the search for captures, and records each jump that it makes.

use crate::{
    Move, Position, Square,
    board::direction::Direction,
    fast::{
        BitMove, Bits, Captured, Generator,
        capture::{Sink, explore},
        instance::General,
        visited::{Junction, Visited},
    },
    moves::Hop,
    work,
};

/// The [work] of listing a capture with its route.
pub(super) const CAPTURE_STEPS: u64 = 8;

/// The jumps of a capture so far.
#[derive(Clone, Copy)]
pub(super) struct PartialRoute<'a> {
    pub(super) from: Square,
    hops: &'a [Hop],
    /// The direction of the next jump, if there is one and the piece flies.
    onward: Option<Direction>,
}

impl PartialRoute<'_> {
    /// For each jump, the squares on which the piece may land without leaving this route. There
    /// is a choice where a king goes straight on.
    fn stops(&self) -> impl Iterator<Item = u128> {
        self.hops.iter().enumerate().map(|(index, hop)| {
            let next = self.hops.get(index + 1).map_or(self.onward, |next| next.flight);
            if next == hop.flight { hop.line } else { u128::of(hop.landing) }
        })
    }

    /// Whether it has jumped no pieces but `victims`.
    pub(super) fn takes_only(&self, victims: u128) -> bool {
        self.hops.iter().all(|hop| victims.contains(hop.victim))
    }

    /// Whether the jumps and `path` agree until one of them ends.
    pub(super) fn follows(&self, path: &[Square]) -> bool {
        path[0] == self.from
            && self.stops().zip(&path[1..]).all(|(stops, &square)| stops.contains(square))
    }

    /// Whether further jumps could make it the route that [is](Route::is) `path`.
    pub(super) fn may_become(&self, path: &[Square]) -> bool {
        self.hops.len() + 1 < path.len() && self.follows(path)
    }

    /// How many of `squares` it lands on in their order, perhaps among more.
    pub(super) fn passed(&self, squares: &[Square]) -> usize {
        let mut stops = self.stops();
        squares.iter().take_while(|&&square| stops.any(|stops| stops.contains(square))).count()
    }

    /// Whether `path` follows the jumps and comes to rest behind one of its victims.
    pub(super) fn holds(&self, path: &[Square]) -> bool {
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
pub(super) struct Route<'a> {
    pub(super) capture: BitMove<u128>,
    pub(super) captured: Captured<u128>,
    pub(super) rank: u64,
    pub(super) hops: &'a [Hop],
}

impl Route<'_> {
    /// Its first jumps.
    fn partial(&self, jumps: usize) -> PartialRoute<'_> {
        let onward = self.hops.get(jumps).and_then(|next| next.flight);
        PartialRoute { from: self.capture.from(), hops: &self.hops[..jumps], onward }
    }

    /// The move along this route, once for each choice of landing squares.
    pub(super) fn with_every_landing(&self) -> impl Iterator<Item = Move> {
        let stops: Vec<u128> = self.partial(self.hops.len()).stops().collect();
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
    pub(super) fn is(&self, path: &[Square]) -> bool {
        path.len() == self.hops.len() + 1 && self.partial(self.hops.len()).follows(path)
    }

    /// Whether `path` has the route's two ends, and between them some of its landing squares.
    pub(super) fn passes(&self, path: &[Square]) -> bool {
        let [from, between @ .., to] = path else { return false };
        (*from, *to) == (self.capture.from(), self.capture.to())
            && self.partial(self.hops.len() - 1).passed(between) == between.len()
    }

    /// Whether `path` follows the route but comes to rest behind a victim that is not the last.
    pub(super) fn is_cut_short_by(&self, path: &[Square]) -> bool {
        self.partial(self.hops.len() - 1).holds(path)
    }
}

/// Whether a large search follows a partial route on from a junction.
pub(super) enum Follow {
    Never,
    /// Only if no route with the same marks has come to this junction before. So the marks have to
    /// hold all that the caller wants to know about the way there.
    Once(u8),
    Always,
}

struct Tracer<B, M, V> {
    hops: Vec<Hop>,
    visited: Visited<B>,
    follow: M,
    visit: V,
}

impl<B: Bits, M: Fn(PartialRoute<'_>) -> Follow, V: FnMut(&Route<'_>)> Sink<B> for Tracer<B, M, V> {
    fn jump(&mut self, victim: Square, landing: Square, line: B, flight: Option<Direction>) {
        self.hops.push(Hop { victim, landing, line: line.widen(), flight });
    }

    fn back(&mut self, jumps: u32) {
        self.hops.truncate(self.hops.len() - jumps as usize);
    }

    fn enters(&mut self, junction: Junction<B>) -> bool {
        let partial =
            PartialRoute { from: junction.from, hops: &self.hops, onward: junction.flight };
        match (self.follow)(partial) {
            Follow::Never => false,
            Follow::Once(marks) => self.visited.insert(junction, marks),
            Follow::Always => work::spend(1),
        }
    }

    fn finish(&mut self, capture: BitMove<B>, captured: Captured<B>, rank: u64) {
        work::spend(1);
        let (capture, captured) = (capture.cast(), captured.widen());
        (self.visit)(&Route { capture, captured, rank, hops: &self.hops });
    }
}

/// Visits every capture by `pieces`, legal or not, always in the same order.
///
/// `follow` is asked only once the search has grown large. Until then every route is followed.
pub(super) fn trace(
    position: &Position,
    pieces: u128,
    follow: impl Fn(PartialRoute<'_>) -> Follow,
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
        in_word::<u64>(
            position,
            pieces,
            Tracer { hops, visited: Visited::default(), follow, visit },
        );
    } else {
        in_word::<u128>(
            position,
            pieces,
            Tracer { hops, visited: Visited::default(), follow, visit },
        );
    }
}
