//! The house bots, which every site has. Each is a user with a fixed id, whose moves the game
//! service gets from the engine. Nothing is stored about them.

mod house_bot;
mod manner;
mod ratings;

pub use crate::{
    house_bot::HouseBot,
    manner::Manner,
    ratings::{Rated, Strength},
};
