//! The computer opponent, through its public interface.

mod arena;
mod draws;
mod limits;
mod scene;
mod strength;
mod wins;
