//! What a player's games show of an engine's help, of games thrown to a friend, and of leaving lost
//! games. It does no I/O, and its caller brings the engine's scores. It finds grounds for a
//! moderator's look, never a verdict.

mod comparison;
mod conduct;
mod examination;
mod figures;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

pub use crate::{
    comparison::{Comparison, MAX_GAMES, MAX_PEERS, MIN_CHOICES},
    conduct::{Conduct, Loss, keeps_leaving, keeps_throwing},
    examination::{Examination, LINES, NODES, Play, Question},
    figures::Figures,
};

/// Why a moderator should look at a player. These words are stored and public.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumString,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Ground {
    /// They make the engine's move far more often than players of their rating.
    Engine,
    /// They keep giving up sound games to one opponent.
    Thrown,
    /// They keep leaving lost games, so that their opponents have to wait.
    Leaving,
}
