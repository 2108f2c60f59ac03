//! What administrators see and set.

use chrono::{DateTime, NaiveDate, Utc};
use damka_types::Role;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::user::{Online, User};

/// A part whose service is away is null.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Overview {
    /// Pupils and simulated players are among them.
    #[schema(required)]
    pub online: Option<Online>,
    #[schema(required)]
    pub games: Option<GameCounts>,
    pub services: Vec<ServiceHealth>,
    /// Null unless the site backs itself up, as only one in one process does.
    #[schema(required)]
    pub backups: Option<Backups>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct GameCounts {
    /// Correspondence games are among them.
    pub in_play: u64,
    /// The last 30 days in UTC, with today last.
    pub by_day: Vec<GamesOfDay>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct GamesOfDay {
    pub day: NaiveDate,
    /// How many ended on it.
    pub games: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ServiceHealth {
    pub name: String,
    /// Whether some replica answers, and has what it needs.
    pub serving: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Backups {
    /// Null until the first.
    #[schema(required)]
    pub last_at: Option<DateTime<Utc>>,
    /// Whether one should have been taken since.
    pub overdue: bool,
}

/// It changes the fields that it names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SiteChanges {
    /// One line for the top of every page. An empty text takes it down.
    #[schema(max_length = 300)]
    pub announcement: Option<String>,
    /// While it is on, no game begins, and those in play go on.
    pub maintenance: Option<bool>,
}

/// A user with their role. Their title is part of `user`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Appointment {
    pub user: User,
    pub role: Role,
    pub second_factor: bool,
}

/// It changes the fields that it names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AppointmentChanges {
    pub role: Option<Role>,
    /// Two to four letters, such as `GMI`. An empty text takes it away.
    pub title: Option<String>,
}
