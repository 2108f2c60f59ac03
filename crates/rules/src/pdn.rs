//! Portable Draughts Notation 3.0: a forgiving reader that streams, and a strict writer.
//!
//! ```
//! use damka_rules::{Side, pdn};
//!
//! let text = "[White \"Anna\"]\n1.32-28 19-23! {the exchange} 2.28x19 14x23 1-0";
//! let mut record = pdn::read_games(text.as_bytes(), None).next().unwrap()?;
//! assert_eq!(record.variant().id(), "international");
//! assert_eq!(record.main_line().count(), 4);
//! assert_eq!(record.result(), Some(pdn::Ending::Win(Side::White)));
//!
//! record.set_tag("Event", "Club night");
//! assert_eq!(
//!     record.to_string(),
//!     r#"[Event "Club night"]
//! [White "Anna"]
//! [Result "2-0"]
//! [GameType "20,W,10,10,N2,0"]
//!
//! 1. 32-28 19-23! {the exchange} 2. 28x19 14x23 *
//!
//! "#
//! );
//! # Ok::<(), pdn::Error>(())
//! ```

mod clock;
mod comment;
mod error;
mod game_type;
mod limits;
mod node;
mod notation;
mod note;
mod read;
mod record;
mod result;
mod tag;
mod tree;
mod write;

pub use comment::Comment;
pub use error::{Error, Fault};
pub use limits::{MAX_DEPTH, MAX_GAME_BYTES, MAX_TAGS, MAX_TOKEN_BYTES, SAMPLE_GAMES};
pub use node::{Node, Ply};
pub use note::Note;
pub use read::{Games, read_games};
pub use record::Record;
pub use result::Ending;
pub use tree::{TreeError, TreeNode};
