//! Facts that must reach other services. A fact is written in the same transaction as its cause,
//! once for each consumer, and kept until that consumer has acknowledged it. It may arrive twice,
//! so a consumer goes by its id.

mod metrics;
mod relay;
mod table;

pub use self::{
    relay::{Relay, acknowledgement, deliver_now},
    table::{Entity, Migration, Model, row},
};
