//! What a correspondence player keeps beside their games.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// What you have written down about a game. Nobody else sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Notes {
    #[schema(max_length = 2000)]
    pub text: String,
}

/// While you are on holiday, your time stands still in every correspondence game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Holiday {
    /// Null unless you are on holiday.
    #[schema(required)]
    pub until: Option<DateTime<Utc>>,
    /// What you may still take in this calendar year.
    pub days_left: u32,
    pub days_per_year: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewHoliday {
    #[schema(minimum = 1, maximum = 30)]
    pub days: u32,
}
