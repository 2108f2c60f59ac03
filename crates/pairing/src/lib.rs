//! Who plays whom in a tournament, and who is ahead. It does no I/O and reads no clock.
//!
//! A [`Crosstable`] holds the rounds so far. From it, [`swiss`] makes the next round, [`standings`]
//! ranks the players and [`trf`] writes the file that other pairing programs read. [`round_robin`]
//! and [`knockout`] need only the order of the players, and an [`arena`] has no rounds.
//!
//! Points are those of draughts throughout: 2 for a win and 1 for a draw.

#![allow(missing_docs, reason = "a comment stands where a name does not say enough")]

pub mod arena;
mod crosstable;
pub mod knockout;
mod matching;
mod round;
pub mod round_robin;
pub mod standings;
pub mod swiss;
pub mod trf;

pub use crate::{
    crosstable::{BadRound, Cell, Crosstable},
    round::{Board, Bye, Colour, DRAW, Outcome, Player, Round, WIN},
};
