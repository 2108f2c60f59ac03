//! The systems of pairing, tried on seeded events and on published tables.

mod arena;
mod event;
mod knockout;
mod round_robin;
mod standings;
mod swiss;
mod trf;
