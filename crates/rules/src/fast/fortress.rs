//! The rules that only Altai checkers (shatra) has: homes, reserves, drops and the biy.

use super::{BitPosition, Bits, Generator, Role, batch::Batches};
use crate::{Side, Square};

/// The mover's men at their own home.
#[inline(always)]
pub(crate) fn reserves<G: Generator>(generator: G, position: &BitPosition<G::Bits>) -> G::Bits {
    let mechanics = generator.mechanics();
    if !mechanics.movement.fortresses {
        return G::Bits::EMPTY;
    }
    position.own() & position.men() & mechanics.geometry.home(position.turn())
}

/// Where the piece that set out from `from` may not land next, now that it stands on `at`.
#[inline(always)]
pub(crate) fn closed<G: Generator>(
    generator: G,
    position: &BitPosition<G::Bits>,
    from: Square,
    at: Square,
) -> G::Bits {
    if (reserves(generator, position) & !G::Bits::of(from)).is_empty() {
        return G::Bits::EMPTY;
    }
    let geometry = &generator.mechanics().geometry;
    let home: G::Bits = geometry.home(position.turn());
    if home.contains(at) {
        G::Bits::EMPTY
    } else if position.own_biy().contains(from) {
        home & !geometry.gates::<G::Bits>()
    } else {
        home
    }
}

/// Reports the drops of the reserve that is nearest the field.
#[inline(never)]
pub(super) fn reserve_drops<G: Generator>(
    generator: G,
    position: &BitPosition<G::Bits>,
    found: &mut impl Batches<G::Bits>,
) {
    let (side, mut reserves) = (position.turn(), reserves(generator, position).squares());
    if let Some(nearest) = if side == Side::White { reserves.next() } else { reserves.last() } {
        let half: G::Bits = generator.mechanics().geometry.half(side);
        found.flown(nearest, half & !position.occupied(), Role::Man);
    }
}

/// Reports the steps and drops of `kings`, which may include the biy.
#[inline(never)]
pub(super) fn king_moves<G: Generator>(
    generator: G,
    position: &BitPosition<G::Bits>,
    kings: G::Bits,
    found: &mut impl Batches<G::Bits>,
) {
    let (geometry, movement) = (&generator.mechanics().geometry, &generator.mechanics().movement);
    for king in kings.squares() {
        let mut targets = G::Bits::EMPTY;
        for direction in movement.king_steps {
            targets |= if position.own_biy().contains(king) {
                geometry.step(G::Bits::of(king), direction)
            } else {
                geometry.slide(king, direction, position.occupied()).0
            };
        }
        for side in [Side::White, Side::Black] {
            if geometry.home::<G::Bits>(side).contains(king) {
                targets |= geometry.half(side);
            }
        }
        let free = generator.squares() & !position.occupied();
        found.flown(king, targets & free & !closed(generator, position, king, king), Role::King);
    }
}
