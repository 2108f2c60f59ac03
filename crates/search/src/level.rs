//! The ten levels, and what each is allowed.

use std::{fmt, time::Duration};

use crate::score::Score;

/// How well the computer plays: from 1, for a young child, to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// A number that is no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("There is no level {0}. Choose one from {min} to {max}.", min = Level::MIN, max = Level::MAX)]
pub struct UnknownLevel(u32);

impl Level {
    /// The gentlest.
    pub const MIN: Level = Level(1);
    /// The strongest.
    pub const MAX: Level = Level(SKILLS.len() as u8);

    /// The level with this number.
    pub fn new(number: u32) -> Result<Level, UnknownLevel> {
        let level = u8::try_from(number).ok().map(Level);
        level.filter(|level| (Level::MIN..=Level::MAX).contains(level)).ok_or(UnknownLevel(number))
    }

    /// Its number.
    pub fn get(self) -> u32 {
        self.0.into()
    }

    /// How far it follows the opening book. A beginner knows a move or two.
    pub(crate) fn book_plies(self) -> usize {
        if self == Level::MAX { usize::MAX } else { usize::from(self.0 + 3) }
    }

    pub(crate) fn skill(self) -> Skill {
        SKILLS[usize::from(self.0 - 1)]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What a level may spend on a move, and how it errs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Skill {
    pub(crate) depth: Option<u32>,
    pub(crate) nodes: u64,
    /// Only the top level has a clock, so the others play alike on any machine.
    pub(crate) time: Option<Duration>,
    /// How much worse than the best move the chosen one may be.
    pub(crate) error: Score,
    /// In how many turns of a hundred it moves without looking at the reply, which is how a
    /// beginner loses pieces.
    pub(crate) careless_percent: u32,
}

impl Skill {
    const fn erring(depth: u32, nodes: u64, error: Score, careless_percent: u32) -> Skill {
        Skill { depth: Some(depth), nodes, time: None, error, careless_percent }
    }

    const fn sound(nodes: u64, time: Option<Duration>) -> Skill {
        Skill { depth: None, nodes, time, error: 0, careless_percent: 0 }
    }
}

/// Up to level 7 it is depth that holds them back, and nodes only guard against wild positions.
/// Strong players draw most games, so level 9 has to be far below 10 to lose a third of them.
const SKILLS: [Skill; 10] = [
    Skill::erring(1, 2_000, 140, 80),
    Skill::erring(1, 2_000, 70, 43),
    Skill::erring(2, 2_000, 56, 17),
    Skill::erring(3, 4_000, 50, 6),
    Skill::erring(4, 4_000, 56, 0),
    Skill::erring(5, 5_000, 41, 0),
    Skill::erring(6, 5_000, 27, 0),
    Skill::erring(9, 5_000, 14, 0),
    Skill::sound(5_000, None),
    Skill::sound(u64::MAX, Some(Duration::from_secs(1))),
];
