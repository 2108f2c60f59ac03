//! The computer opponent, through its public interface.

mod draws;
mod endgames;
mod hub;
mod limits;
mod matches;
mod scene;
mod strength;
mod three;
mod wins;
