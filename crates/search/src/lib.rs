//! The computer opponent: search, evaluation and its training, endgame tables, levels and matches.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use damka_rules::{DrawRules, Game, Variant};
//! use damka_search::{Engine, Level, Turn};
//!
//! let mut game = Game::new(Variant::by_id("russian")?.start(), DrawRules::House)?;
//! let turn = Turn { level: Level::new(5)?, max_time: None, seed: 7 };
//! let choice = Engine::default().choose_move(&game, turn, &AtomicBool::new(false))?;
//! assert!(game.legal_moves().contains(choice.best()));
//! game.play(choice.best().clone())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! One search serves every variant for two, each with its own [`Weights`], and another serves
//! three sides. A [`Level`] only sets how far they look and how much they err.

mod analysis;
pub mod arena;
pub mod bench;
mod budget;
mod choice;
mod crew;
mod endgames;
mod engine;
mod evaluation;
pub mod hub;
mod level;
mod limits;
mod ordering;
mod outlook;
mod packed;
mod repetition;
mod score;
mod search;
mod three;
pub mod training;
mod transposition;
mod whim;

pub use analysis::{Analysis, Line};
pub use choice::Turn;
pub use endgames::{Endgames, Fate};
pub use engine::{DEFAULT_TABLE_BYTES, Engine, GameOver};
pub use evaluation::Weights;
pub use level::{Level, UnknownLevel};
pub use limits::{Limits, Time};
pub use score::{EVEN_AMONG_THREE, PER_LOGIT, WIN, expected_result, plies_to_end};
