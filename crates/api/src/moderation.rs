//! Reports, and what moderators do about them.

use std::num::NonZeroU32;

use chrono::{DateTime, Utc};
use damka_types::{ClubId, GameId, TournamentId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::user::User;

/// It names a message, or else a player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewReport {
    /// A message's id.
    pub message: Option<String>,
    /// A player's name.
    pub user: Option<String>,
    #[serde(default)]
    #[schema(max_length = 1000)]
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Report {
    pub id: String,
    pub reporter: User,
    pub user: User,
    /// The reported message's id.
    #[schema(required)]
    pub message: Option<String>,
    /// As it was when reported.
    #[schema(required)]
    pub message_text: Option<String>,
    /// For a moderator: where the message was written.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub place: Option<MessagePlace>,
    pub reason: String,
    /// Present if its author asks for their mark as a cheat to be taken away. Answer it with `unmark_cheat` or `dismiss`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub appeal: bool,
    pub created_at: DateTime<Utc>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewAction {
    /// `mute`, `unmute`, `ban`, `unban`, `approve_message`, `remove_message`, `remove_photo`,
    /// `remove_profile`, `dismiss`, `mark_cheat`, `unmark_cheat` or `dismiss_case`.
    #[schema(examples("mute"))]
    pub action: String,
    /// A player's name. Without it, the author of the message or the subject of the report.
    pub user: Option<String>,
    /// A message's id. Without it, the report's.
    pub message: Option<String>,
    /// The report that this answers, which leaves the queue.
    pub report: Option<String>,
    /// How long a mute or a ban lasts; for good unless given.
    #[schema(value_type = Option<u32>, minimum = 1)]
    pub minutes: Option<NonZeroU32>,
    #[serde(default)]
    #[schema(max_length = 1000)]
    pub note: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Action {
    pub id: String,
    pub moderator: User,
    /// As in `NewAction`; or `edit_club`, `delete_club`, `edit_tournament`, `end_tournament`,
    /// `delete_tournament`, `edit_league`, `delete_league`, `hide_study` or `hide_collection`; or an
    /// administrator's `set_role`, `set_title`, `announce`, `begin_maintenance` or `end_maintenance`, whose `note` has the new value.
    pub action: String,
    pub user: User,
    /// The id of the club, tournament, league, study or collection that it was done to. `user` is then its owner or director.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub subject: Option<String>,
    /// A message's id.
    #[schema(required)]
    pub message: Option<String>,
    /// What a removed message said, until its author deletes their account.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub message_text: Option<String>,
    /// The id of the report that it answered.
    #[schema(required)]
    pub report: Option<String>,
    /// How long a mute or a ban lasts; null if for good.
    #[schema(required)]
    pub minutes: Option<u32>,
    pub note: String,
    pub created_at: DateTime<Utc>,
}

/// At most one is set, and none for the guest book.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct MessagePlace {
    pub game: Option<GameId>,
    pub tournament: Option<TournamentId>,
    pub club: Option<ClubId>,
    /// In private: whom it was for.
    pub to: Option<User>,
}

/// Somebody who is muted, banned, or both. An end in the year 9999 means for good.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Restriction {
    pub user: User,
    #[schema(required)]
    pub muted_until: Option<DateTime<Utc>>,
    #[schema(required)]
    pub banned_until: Option<DateTime<Utc>>,
}
