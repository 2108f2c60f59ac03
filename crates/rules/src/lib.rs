//! The rules of draughts: boards, variants, moves, draws, FEN and PDN.
//!
//! ```
//! use damka_rules::{DrawRules, Game, Variant};
//!
//! let russian = Variant::by_id("russian")?;
//! let mut game = Game::new(russian.start(), DrawRules::House)?;
//! for path in [["c3", "d4"], ["b6", "c5"]] {
//!     let legal = game.position().find_move(&path)?;
//!     game.play(legal)?;
//! }
//!
//! // White now has to capture, and a refusal says so.
//! let refusal = game.position().find_move(&["g3", "h4"]).unwrap_err();
//! assert_eq!(refusal.code(), "capture_required");
//! assert_eq!(russian.board().name(refusal.pieces()[0]), "d4");
//! assert_eq!(game.outcome(), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Variant`] declares a [`Board`], how pieces move and when a game is drawn. A [`Position`]
//! knows its legal [`Move`]s, and a [`Game`] adds the history that draws depend on. All of them
//! stand on the move generator in [`fast`], which a search uses directly.

mod board;
mod coded;
mod draw;
mod excerpt;
pub mod fast;
mod fen;
mod game;
mod movement;
mod moves;
mod outcome;
pub mod pdn;
mod piece;
mod placement;
mod position;
mod route;
mod setup;
mod side;
mod square;
mod variant;
pub mod work;

pub use board::{Board, BoardFault, BoardFile, BoardFileError, Cell, Shade, Shape, Zone};
pub use coded::{Coded, Param};
pub use draw::{DrawCountdown, DrawRules, UnknownDrawRules};
pub use excerpt::excerpt;
pub use fen::{FenError, MAX_FEN_LEN};
pub use game::{AlreadyOver, Departure, Game, IllegalMove};
pub use moves::{MAX_PATH_LEN, Move};
pub use outcome::{Goal, Outcome, Reason};
pub use piece::{Kind, Piece};
pub use position::Position;
pub use route::{MoveError, Rule};
pub use setup::{Setup, SetupError};
pub use side::{Side, UnknownSide};
pub use square::Square;
pub use variant::{BadBoardName, ScreenNotation, UnknownVariant, Variant};
