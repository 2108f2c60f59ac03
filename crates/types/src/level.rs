//! The strength at which the computer plays.

use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{error::Error, refusal::Refusal};

/// One of the computer's levels, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "u32")]
pub struct Level(u32);

impl Level {
    /// The weakest level.
    pub const MIN: Self = Self(1);

    /// The strongest level.
    pub const MAX: Self = Self(10);
}

impl TryFrom<u32> for Level {
    type Error = Error;

    fn try_from(number: u32) -> Result<Self, Error> {
        let (min, max) = (Self::MIN.0, Self::MAX.0);
        if !(min..=max).contains(&number) {
            return Err(Refusal::InvalidLevel { min, max }.into());
        }
        Ok(Self(number))
    }
}

impl From<Level> for u32 {
    fn from(level: Level) -> Self {
        level.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
