//! American pool checkers.

use super::{Declaration, english::ENGLISH};
use crate::{
    draw::{DrawTable, Ending, Force},
    movement::Movement,
};

pub(super) const POOL: Declaration = Declaration {
    id: "pool",
    name: "Pool",
    summary: "Kings fly and any capture may be chosen, but a man is crowned only where it stops.",
    movement: Movement::DIAGONAL,
    draws: &DrawTable::new(30, &[Ending::lone_king(Force::kings(3), 13)]),
    federation_draws: None,
    ..ENGLISH
};
