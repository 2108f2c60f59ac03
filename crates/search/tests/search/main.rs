//! The computer opponent, through its public interface.

mod draws;
mod endgames;
mod limits;
mod setup;
mod three_sided;
mod wins;
