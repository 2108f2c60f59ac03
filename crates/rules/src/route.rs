//! Moves as people see them. The generator knows only the ends and the victims of a capture, and
//! this module adds the route between them: to list moves, to look them up and to explain a refusal.

mod broken_rule;
mod listing;
mod lookup;
mod move_error;
mod other_routes;
mod trace;

pub use move_error::{MoveError, Rule};
