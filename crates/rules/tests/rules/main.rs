//! The rules, tested through the public API.

mod altai;
mod board_files;
mod boards;
mod crowded;
mod draws;
mod fen;
mod games;
mod known_bugs;
mod notation;
mod other_routes;
mod properties;
mod reference;
mod refusals;
mod trio;
mod vectors;
