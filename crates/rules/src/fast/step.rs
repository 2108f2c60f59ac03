//! Moves that capture nothing, found for all men at once.

use super::{
    BitPosition, Bits, Generator, Role,
    batch::Batches,
    fortress,
    instance::{Mover, each_direction},
};

/// Reports the mover's steps, whether or not a capture overrules them.
#[inline(always)]
pub(super) fn steps<G: Generator>(
    generator: G,
    mover: impl Mover,
    position: &BitPosition<G::Bits>,
    found: &mut impl Batches<G::Bits>,
) {
    let mechanics = generator.mechanics();
    let (geometry, movement) = (&mechanics.geometry, &mechanics.movement);
    let empty = generator.squares() & !position.occupied();

    let men = position.own() & !position.kings() & !fortress::reserves(generator, position);
    let crowning = generator.crowning(mover.side());
    let role = |to| Role::of_man(to, crowning);
    each_direction::<G>(
        mechanics.man_steps(mover.side()),
        #[inline(always)]
        |direction| {
            let mut front = geometry.step(men, direction);
            let mut offset = geometry.shift(direction);
            found.shifted(front & empty, offset, role);
            while movement.men_move_in_lines && (front & men).any() {
                front = geometry.step(front & men, direction);
                offset += geometry.shift(direction);
                found.shifted(front & empty, offset, role);
            }
        },
    );

    let kings = position.own() & position.kings() & !position.resting_king(movement);
    if movement.fortresses {
        fortress::reserve_drops(generator, position, found);
        fortress::king_moves(generator, position, kings, found);
    } else if movement.kings_fly {
        for king in kings.squares() {
            let mut targets = G::Bits::EMPTY;
            each_direction::<G>(
                movement.king_steps,
                #[inline(always)]
                |direction| targets |= geometry.slide(king, direction, position.occupied()).0,
            );
            found.flown(king, targets, Role::King);
        }
    } else if kings.any() {
        each_direction::<G>(
            movement.king_steps,
            #[inline(always)]
            |direction| {
                let targets = geometry.step(kings, direction) & empty;
                found.shifted(targets, geometry.shift(direction), |_| Role::King);
            },
        );
    }
}
