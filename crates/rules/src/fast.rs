//! The move generator itself, for code that visits millions of positions.
//!
//! Everything here is `Copy` or lives on the stack, and nothing checks its input. Code is written
//! once, generic over a [`Generator`], and entered through a [`Visitor`]:
//! [`Position::visit`](crate::Position::visit) and [`Game::visit`](crate::Game::visit) call it with
//! the generator of their variant. The most played variants have generators of their own, with
//! their rules as constants. The others share one for boards that fit 64 bits and one for the rest.
//! Code that counts many sets runs faster inside [`accelerated`].
//!
//! | type | holds |
//! | --- | --- |
//! | [`BitPosition`] | the pieces and the turn: enough to generate and play moves |
//! | [`Node`] | a position with its hash and draw counters, kept up by [`Referee::play`] |
//! | [`Root`] | where to start: a node, its [`Referee`] and the hashes that it could repeat |
//! | [`ThreeSided`] | the pieces and the turn where three play, which the others can't tell apart |
//!
//! ```
//! use damka_rules::Variant;
//! use damka_rules::fast::{Bits, Generator, MoveList, Node, Referee, Root, Visitor};
//!
//! fn negamax<G: Generator>(generator: G, referee: Referee, node: &Node<G::Bits>, depth: u8) -> i32 {
//!     let position = node.position();
//!     let mut moves = MoveList::new();
//!     generator.generate(position, &mut moves);
//!     if moves.is_empty() {
//!         return if referee.winner(position) == position.turn() { 1000 } else { -1000 };
//!     }
//!     if referee.is_drawn(node) {
//!         return 0;
//!     }
//!     if depth == 0 {
//!         return position.own().count() as i32 - position.enemy().count() as i32;
//!     }
//!     let replies = moves.iter().map(|&played| referee.play(generator, node, played));
//!     replies.map(|next| -negamax(generator, referee, &next, depth - 1)).max().unwrap()
//! }
//!
//! struct Search(u8);
//!
//! impl Visitor for Search {
//!     type Output = i32;
//!
//!     fn visit<G: Generator>(self, generator: G, root: Root<'_, G::Bits>) -> i32 {
//!         negamax(generator, root.referee, &root.node, self.0)
//!     }
//! }
//!
//! assert_eq!(Variant::by_id("english")?.start().visit(Search(2)), 0);
//! # Ok::<(), damka_rules::UnknownVariant>(())
//! ```

mod batch;
mod bits;
pub(crate) mod capture;
mod capture_priority;
mod cpu;
pub(crate) mod fortress;
mod generator;
mod geometry;
mod hash;
pub(crate) mod instance;
mod jump;
mod legal;
pub(crate) mod mechanics;
mod move_list;
mod moves;
pub(crate) mod perft;
mod position;
mod referee;
mod step;
mod three_sided;
pub(crate) mod visited;
mod visitor;

pub use bits::{Bits, Squares};
pub(crate) use capture_priority::Captured;
pub use cpu::accelerated;
pub use generator::Generator;
pub use move_list::MoveList;
pub use moves::BitMove;
pub(crate) use moves::Role;
pub use perft::{MAX_PERFT_DEPTH, PerftTooDeep};
pub use position::BitPosition;
pub use referee::{Node, Referee};
pub use three_sided::ThreeSided;
pub(crate) use visitor::Visit;
pub use visitor::{Root, Visitor};
