//! The capture core: finds every capture that is played to its end, in any variant.
//!
//! It knows the mover's pieces, everybody else's, and directions as shifts. It does not know the
//! shape of the board, the number of sides, or which of its finds are legal: a [`Sink`] chooses.

use super::{
    BitMove, BitPosition, Bits, Generator, Haul, Role, fortress,
    instance::{Mover, each_direction},
    jump::{landings, prey_of_men},
    seen::Junction,
};
use crate::{
    Square,
    direction::{Direction, Directions},
    movement::Priority,
};

/// How many junctions a piece passes before they are remembered. In play it hardly meets as many.
const SMALL_SEARCH: u32 = 128;

/// Receives captures. One that wants their routes also follows each jump, forth and back.
pub(crate) trait Sink<B> {
    /// The piece jumps `victim` and lands on `landing`, one of the free squares in `line`. A flying
    /// king also tells its direction.
    #[inline(always)]
    fn jump(&mut self, _victim: Square, _landing: Square, _line: B, _flight: Option<Direction>) {}

    /// The latest jumps are taken back.
    #[inline(always)]
    fn back(&mut self, _jumps: u32) {}

    /// Whether to search on from `junction`. It is asked only once a search has grown large.
    fn enters(&mut self, junction: Junction<B>) -> bool;

    /// The jumps so far make a whole capture.
    fn finish(&mut self, capture: BitMove<B>, haul: Haul<B>, rank: u64);
}

/// Reports to `sink` every whole capture by `pieces`, each of which must have one.
#[inline(always)]
pub(crate) fn explore<G: Generator>(
    generator: G,
    mover: impl Mover,
    position: &BitPosition<G::Bits>,
    pieces: G::Bits,
    sink: &mut impl Sink<G::Bits>,
) {
    let movement = &generator.mechanics().movement;
    for from in pieces.squares() {
        let empty = generator.squares() & !position.occupied() | G::Bits::of(from);
        let mut hunt =
            Hunt { generator, mover, position, from, empty, junctions: 0, sink: &mut *sink };
        if !position.kings().contains(from) {
            hunt.leap::<false>(from, hunt.landings::<false>(from, G::Bits::EMPTY), Haul::default());
        } else if movement.kings_fly && !(movement.fortresses && position.own_biy().contains(from))
        {
            hunt.take_off(from, Haul::default(), Role::King);
        } else {
            hunt.leap::<true>(from, hunt.landings::<true>(from, G::Bits::EMPTY), Haul::default());
        }
    }
}

/// The search for the captures of one piece.
struct Hunt<'a, G: Generator, M, S> {
    generator: G,
    mover: M,
    position: &'a BitPosition<G::Bits>,
    from: Square,
    /// The starting square is among them, since the piece may cross it again.
    empty: G::Bits,
    junctions: u32,
    sink: &'a mut S,
}

impl<G: Generator, M: Mover, S: Sink<G::Bits>> Hunt<'_, G, M, S> {
    /// Whether to search on from a [`Junction`]. Routes multiply far faster than junctions do.
    #[inline(always)]
    fn enters(&mut self, victims: G::Bits, place: [Square; 2], flight: Option<Direction>) -> bool {
        if self.junctions < SMALL_SEARCH {
            self.junctions += 1;
            return true;
        }
        let (from, enemy) = (self.from, self.position.enemy());
        // Where the order of the victims counts, routes that meet may still differ in rank.
        self.generator.mechanics().movement.priorities.contains(&Priority::KingsEarliest)
            || self.sink.enters(Junction { from, enemy, victims, place, flight })
    }

    /// The squares on which a jump from `at` may not land, empty or not.
    #[inline(always)]
    fn closed(&self, at: Square) -> G::Bits {
        fortress::closed(self.generator, self.position, self.from, at)
    }

    /// Whether jumping `victim` wins, which ends the move.
    #[inline(always)]
    fn wins(&self, victim: Square) -> bool {
        self.generator.mechanics().movement.fortresses && self.position.enemy_biy().contains(victim)
    }

    /// Where one short jump from `at` can land.
    ///
    /// A piece that jumps so lands only an even number of steps from its start, and its victims
    /// stand on other squares. So it makes no difference here when they leave the board.
    #[inline(always)]
    fn landings<const KING: bool>(&self, at: Square, victims: G::Bits) -> G::Bits {
        let (generator, mechanics) = (self.generator, self.generator.mechanics());
        let (directions, prey) = if KING {
            (mechanics.movement.king_captures, self.position.enemy())
        } else {
            (mechanics.man_captures(self.mover.side()), prey_of_men(generator, self.position))
        };
        landings(
            generator,
            directions,
            G::Bits::of(at),
            prey & !victims,
            self.empty & !self.closed(at),
        )
    }

    /// Makes the short jumps from `at` to each of `landings`, and whatever follows them. There is
    /// rarely a choice, so it loops along the capture and recurses only where the way forks.
    #[inline(always)]
    fn leap<const KING: bool>(
        &mut self,
        mut at: Square,
        mut landings: G::Bits,
        mut haul: Haul<G::Bits>,
    ) {
        let generator = self.generator;
        let movement = &generator.mechanics().movement;
        let crowning = generator.crowning(self.mover.side());
        let earlier_jumps = haul.count;
        loop {
            if landings.without_first().any() && !self.fork::<KING>(at, landings, haul) {
                break;
            }
            let victim = at.midway(landings.first());
            at = landings.first();
            haul = haul.with(victim, self.position.kings());
            self.sink.jump(victim, at, G::Bits::of(at), None);

            let role = if KING { Role::King } else { Role::of_man(at, crowning) };
            if movement.crowns_in_passing && role == Role::Crowning {
                self.take_off(at, haul, role);
                break;
            }
            landings = self.landings::<KING>(at, haul.victims);
            if landings.is_empty() || self.wins(victim) {
                self.finish(at, haul, role);
                break;
            }
            // Among fortresses the king that leaps is the biy, which may stop after any jump.
            if KING && movement.fortresses {
                self.finish(at, haul, role);
            }
        }
        self.sink.back(haul.count - earlier_jumps);
    }

    /// Follows all of `landings` but the first, and tells whether that one needs following.
    #[inline(never)]
    fn fork<const KING: bool>(
        &mut self,
        at: Square,
        landings: G::Bits,
        haul: Haul<G::Bits>,
    ) -> bool {
        let enters = self.enters(haul.victims, [at, landings.first()], None);
        if enters {
            self.leap::<KING>(at, landings.without_first(), haul);
        }
        enters
    }

    /// The squares that a flying king on `at` can pass once it has jumped `victims`.
    #[inline(always)]
    fn passable(&self, at: Square, victims: G::Bits) -> G::Bits {
        let gone = self.generator.mechanics().movement.victims_leave_at_once;
        (if gone { self.empty | victims } else { self.empty }) & !self.closed(at)
    }

    /// Whether `obstacle`, met in `direction` from `at`, is a piece that can be jumped.
    #[inline(always)]
    fn is_prey(
        &self,
        at: Square,
        obstacle: G::Bits,
        direction: Direction,
        victims: G::Bits,
    ) -> bool {
        let prey = obstacle & self.position.enemy() & !victims;
        (self.generator.mechanics().geometry.step(prey, direction) & self.passable(at, victims))
            .any()
    }

    /// Those of `directions` in which a flying king on `at` has something to jump.
    #[inline(always)]
    fn openings(&self, at: Square, directions: Directions, victims: G::Bits) -> Directions {
        let geometry = &self.generator.mechanics().geometry;
        let mut open = Directions::NONE;
        each_direction::<G>(
            directions,
            #[inline(always)]
            |direction| {
                let (_, obstacle) = geometry.slide(at, direction, !self.passable(at, victims));
                open = open.with_if(direction, self.is_prey(at, obstacle, direction, victims));
            },
        );
        open
    }

    /// Goes on from `at` as a flying king that may set off in any direction.
    #[inline(never)]
    fn take_off(&mut self, at: Square, haul: Haul<G::Bits>, role: Role) {
        let directions = self.generator.mechanics().movement.king_captures;
        match self.openings(at, directions, haul.victims) {
            Directions::NONE => self.finish(at, haul, role),
            open => self.fly(at, open, haul, role),
        }
    }

    /// Makes the flying jump from `at` in each `open` direction, and whatever follows it.
    fn fly(&mut self, at: Square, open: Directions, haul: Haul<G::Bits>, role: Role) {
        let directions = self.generator.mechanics().movement.king_captures;
        each_direction::<G>(
            directions,
            #[inline(always)]
            |direction| {
                if open.contains(direction) {
                    self.fly_toward(at, direction, haul, role);
                }
            },
        );
    }

    #[inline(always)]
    fn fly_toward(&mut self, at: Square, direction: Direction, haul: Haul<G::Bits>, role: Role) {
        let generator = self.generator;
        let (geometry, movement) =
            (&generator.mechanics().geometry, &generator.mechanics().movement);
        let occupied = !self.passable(at, haul.victims);
        let victim = geometry.slide(at, direction, occupied).1.first();
        let nearest = victim.offset(geometry.shift(direction));
        if !self.enters(haul.victims, [victim, nearest], Some(direction)) {
            return;
        }
        let (line, ahead) = geometry.slide(victim, direction, occupied);
        let haul = haul.with(victim, self.position.kings());

        // Going straight on is the same capture from any landing square, so only the one right
        // behind the victim tries it.
        let straight_on = self.is_prey(nearest, ahead, direction, haul.victims);
        let turns = movement.king_captures.without(direction).without(direction.opposite());
        let mut goes_on = false;
        for landing in line.squares() {
            let open = self.openings(landing, turns, haul.victims);
            let open = open.with_if(direction, straight_on && landing == nearest);
            if open != Directions::NONE && !self.wins(victim) {
                goes_on = true;
                self.sink.jump(victim, landing, line, Some(direction));
                self.fly(landing, open, haul, role);
                self.sink.back(1);
            }
        }
        if !goes_on {
            for landing in line.squares() {
                self.sink.jump(victim, landing, line, Some(direction));
                self.finish(landing, haul, role);
                self.sink.back(1);
            }
        }
    }

    #[inline(always)]
    fn finish(&mut self, to: Square, haul: Haul<G::Bits>, role: Role) {
        let priorities = self.generator.mechanics().movement.priorities;
        let rank = haul.rank(priorities, role, self.position.kings());
        self.sink.finish(BitMove::new(self.from, to, haul.victims, role), haul, rank);
    }
}
