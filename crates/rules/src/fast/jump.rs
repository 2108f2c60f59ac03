//! First jumps, found for all pieces at once. Most positions need no more than this.

use super::{
    BitPosition, Bits, Generator, Role,
    batch::Batches,
    fortress,
    instance::{Mover, each_direction},
};
use crate::{direction::Directions, movement::Priority};

/// The squares from which one short jump over `prey` is possible.
#[inline(always)]
fn springboards<G: Generator>(
    generator: G,
    directions: Directions,
    prey: G::Bits,
    empty: G::Bits,
) -> G::Bits {
    let geometry = &generator.mechanics().geometry;
    let mut found = G::Bits::EMPTY;
    each_direction::<G>(
        directions,
        #[inline(always)]
        |direction| {
            let back = direction.opposite();
            found |= geometry.step(geometry.step(empty, back) & prey, back);
        },
    );
    found
}

/// Where the `pieces` can land by one short jump over `prey`.
#[inline(always)]
pub(super) fn landings<G: Generator>(
    generator: G,
    directions: Directions,
    pieces: G::Bits,
    prey: G::Bits,
    empty: G::Bits,
) -> G::Bits {
    let geometry = &generator.mechanics().geometry;
    let mut found = G::Bits::EMPTY;
    each_direction::<G>(
        directions,
        #[inline(always)]
        |direction| found |= geometry.step(geometry.step(pieces, direction) & prey, direction),
    );
    found & empty
}

/// The pieces that a man may jump.
#[inline(always)]
pub(super) fn prey_of_men<G: Generator>(generator: G, position: &BitPosition<G::Bits>) -> G::Bits {
    if generator.mechanics().movement.men_capture_kings {
        position.enemy()
    } else {
        position.enemy() & !position.kings()
    }
}

/// The mover's kings that have something to capture.
#[inline(always)]
fn capturing_kings<G: Generator>(generator: G, position: &BitPosition<G::Bits>) -> G::Bits {
    let mechanics = generator.mechanics();
    let (geometry, movement) = (&mechanics.geometry, &mechanics.movement);
    let empty = generator.squares() & !position.occupied();
    let kings = position.own() & position.kings();
    if kings.is_empty() {
        return kings;
    }
    if !movement.kings_fly {
        return kings & springboards(generator, movement.king_captures, position.enemy(), empty);
    }
    let mut found = G::Bits::EMPTY;
    for king in kings.squares() {
        let mut beyond = G::Bits::EMPTY;
        each_direction::<G>(
            movement.king_captures,
            #[inline(always)]
            |direction| {
                let (_, obstacle) = geometry.slide(king, direction, position.occupied());
                beyond |= geometry.step(obstacle & position.enemy(), direction);
            },
        );
        found |= G::Bits::from((beyond & empty).any()) << king.index() as u32;
    }
    found
}

/// What one look at the whole board tells about the mover's captures.
#[derive(Clone, Copy)]
pub(super) struct Survey<B> {
    /// The pieces that have something to capture.
    pub(super) capturers: B,
    /// Every square, taken or not, from which a man could jump.
    springboards: B,
}

impl<B: Bits> Survey<B> {
    #[inline(always)]
    pub(super) fn of<G: Generator<Bits = B>>(
        generator: G,
        mover: impl Mover,
        position: &BitPosition<B>,
    ) -> Survey<B> {
        let directions = generator.mechanics().man_captures(mover.side());
        let empty = generator.squares() & !position.occupied();
        let springboards =
            springboards(generator, directions, prey_of_men(generator, position), empty);
        let men = position.own() & !position.kings() & springboards;
        let mut capturers = men | capturing_kings(generator, position);
        if generator.mechanics().movement.fortresses && capturers.any() {
            capturers = fortress::capturers(generator, position, capturers);
        }
        Survey { capturers, springboards }
    }

    /// `None` if every capture is a single jump by a man and all of them are legal. Otherwise the
    /// pieces whose captures have to be searched.
    #[inline(always)]
    pub(super) fn to_search<G: Generator<Bits = B>>(
        self,
        generator: G,
        mover: impl Mover,
        position: &BitPosition<B>,
    ) -> Option<B> {
        let mechanics = generator.mechanics();
        let movement = &mechanics.movement;
        let directions = mechanics.man_captures(mover.side());
        let kings = self.capturers & position.kings();
        let men = position.own() & !position.kings();
        let prey = prey_of_men(generator, position);
        let empty = generator.squares() & !position.occupied();

        let landings = landings(generator, directions, men, prey, empty);
        // The man still counts as standing on its start, so jumping straight back is no way on.
        let halfway = landings & self.springboards;
        let longest_first = matches!(movement.priorities, [Priority::MostPieces, ..]);
        if halfway.any() && longest_first && !movement.crowns_in_passing {
            // Some man jumps twice, which rules out the men that cannot.
            return Some(kings | men & springboards(generator, directions, prey, halfway));
        }
        let crowned = landings & generator.crowning(mover.side());
        let search = (halfway | kings).any()
            || movement.fortresses
            || movement.crowns_in_passing && crowned.any()
            || movement.values_kings_higher() && (prey & position.kings()).any();
        search.then_some(self.capturers)
    }
}

/// Reports each jump by a man as a whole capture, which it is unless there is one to search.
#[inline(always)]
pub(super) fn single_jumps<G: Generator>(
    generator: G,
    mover: impl Mover,
    position: &BitPosition<G::Bits>,
    found: &mut impl Batches<G::Bits>,
) {
    let mechanics = generator.mechanics();
    let geometry = &mechanics.geometry;
    let men = position.own() & !position.kings();
    let prey = prey_of_men(generator, position);
    let empty = generator.squares() & !position.occupied();
    let crowning = generator.crowning(mover.side());
    each_direction::<G>(
        mechanics.man_captures(mover.side()),
        #[inline(always)]
        |direction| {
            let targets = geometry.step(geometry.step(men, direction) & prey, direction) & empty;
            found.jumped(targets, geometry.shift(direction), |to| Role::of_man(to, crowning));
        },
    );
}
