//! Sessions, tokens, settings and what a user may do.

use chrono::{DateTime, Utc};
use damka_types::Scope;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::user::User;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Session {
    /// Send it as `Authorization: Bearer TOKEN`.
    pub token: String,
    /// Until `token` runs out. Trade `refresh_token` for a new one before then.
    pub expires_in_s: u32,
    /// Good for one refresh. A browser also gets it as an HttpOnly cookie.
    pub refresh_token: String,
    pub user: User,
    /// On registering and on recovering: the way back in without the password. It is told only once.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub recovery_code: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Credentials {
    #[schema(min_length = 3, max_length = 40)]
    pub name: String,
    #[schema(min_length = 5, max_length = 256)]
    pub password: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Refresh {
    /// A browser may leave it to its cookie.
    pub refresh_token: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Recovery {
    pub name: String,
    pub recovery_code: String,
    #[schema(min_length = 5, max_length = 256)]
    pub new_password: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPassword {
    /// The present one. An account that has none needs a sign-in from the last ten minutes.
    #[serde(default)]
    pub password: String,
    #[schema(min_length = 5, max_length = 256)]
    pub new_password: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Access {
    pub moderator: bool,
    pub child_mode: bool,
    /// Null unless a moderator has muted you.
    #[schema(required)]
    pub muted_until: Option<DateTime<Utc>>,
    /// The class of which you are a pupil.
    #[schema(required)]
    pub class: Option<damka_types::ClassId>,
    #[serde(default)]
    pub administrator: bool,
    /// Present if you have a role that this site lets nobody use without a second factor.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lacks_second_factor: bool,
    /// Present while you are marked as a cheat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub marked_at: Option<DateTime<Utc>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Password {
    /// A guest has none to give. An account that has none needs a sign-in from the last ten minutes.
    #[serde(default)]
    pub password: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RecoveryCode {
    pub recovery_code: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ChildMode {
    pub on: bool,
    /// The parent's: 4 to 12 digits. The one that switches it on is needed to switch it off.
    pub pin: String,
}

/// A sign-in, or a personal token.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Grant {
    pub id: String,
    /// A token's name, or the browser that signed in.
    pub name: String,
    pub created_at: DateTime<Utc>,
    /// To within a quarter of an hour.
    pub used_at: DateTime<Utc>,
    /// Whether this request came with it.
    pub current: bool,
    /// Present for a token that is limited to these.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scopes: Vec<Scope>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewToken {
    #[schema(min_length = 1, max_length = 100)]
    pub name: String,
    /// What it is limited to. Without any, it has all.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scopes: Vec<Scope>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PersonalToken {
    #[serde(flatten)]
    pub grant: Grant,
    /// It is told only this once.
    pub token: String,
}

/// An answer has every setting. A request names only those to change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// The side that you like to play: `white`, `red`, `black` or `random`.
    #[schema(nullable = false)]
    pub side: Option<String>,
    #[schema(nullable = false)]
    pub piece_set: Option<String>,
    #[schema(nullable = false)]
    pub board_theme: Option<String>,
    /// 1 to 10.
    #[schema(nullable = false)]
    pub computer_level: Option<u32>,
    /// Move by itself when only one move is legal.
    #[schema(nullable = false)]
    pub auto_move: Option<bool>,
    #[schema(nullable = false)]
    pub show_captured: Option<bool>,
    #[schema(nullable = false)]
    pub show_history: Option<bool>,
    #[schema(nullable = false)]
    pub sound: Option<bool>,
    /// Nobody can invite you by name. Links, the lobby and quick pairing still work.
    #[schema(nullable = false)]
    pub refuse_invitations: Option<bool>,
    /// A language tag, or `auto` for the browser's.
    #[schema(nullable = false)]
    pub language: Option<String>,
    /// Whether you are notified when it is your turn in a correspondence game, or one has ended.
    #[schema(nullable = false)]
    pub notify_your_turn: Option<bool>,
    /// Whether you are notified when you have little time left in a correspondence game.
    #[schema(nullable = false)]
    pub notify_low_time: Option<bool>,
    /// Whether you are notified when you are challenged.
    #[schema(nullable = false)]
    pub notify_challenges: Option<bool>,
    /// Whether you are notified when you get a private message.
    #[schema(nullable = false)]
    pub notify_messages: Option<bool>,
    /// Whether you are notified when somebody asks to be your friend, or accepts.
    #[schema(nullable = false)]
    pub notify_friends: Option<bool>,
    /// Whether you are notified of what happens in your clubs and tournaments.
    #[schema(nullable = false)]
    pub notify_clubs: Option<bool>,
    /// Whether a notification that stays unread is told by email too, if you have given an address.
    #[schema(nullable = false)]
    pub notify_by_email: Option<bool>,
}
