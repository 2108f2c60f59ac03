//! The computer opponent: evaluation, search and levels.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use damka_rules::{DrawRules, Game, Variant};
//! use damka_search::{Level, Limits, choose_move};
//!
//! let mut game = Game::new(Variant::by_id("russian")?.start(), DrawRules::House)?;
//! let limits = Limits { level: Level::new(5)?, max_time: None, seed: 7 };
//! let choice = choose_move(&game, limits, &AtomicBool::new(false))?;
//! assert!(game.legal_moves().contains(&choice.best));
//! game.play(choice.best);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`choose_move`] runs on the caller's thread and keeps nothing between calls. One search and one
//! evaluation serve every variant; a [`Level`] only sets how far they look and how much they err.

mod budget;
mod choice;
mod evaluation;
mod level;
mod ordering;
mod repetition;
mod score;
mod search;
mod transposition;
mod whim;

pub use choice::{Choice, GameOver, Limits, choose_move};
pub use level::{Level, UnknownLevel};
pub use score::{WIN, plies_to_end};
