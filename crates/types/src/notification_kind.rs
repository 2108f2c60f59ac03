//! What a user can be notified of. These words are stored and public.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};
use utoipa::ToSchema;

/// What a notification says.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, Display, EnumString,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum NotificationKind {
    /// It is their turn in a correspondence game.
    YourTurn,
    /// They have little time left for that move.
    LowTime,
    /// A correspondence game has ended.
    GameOver,
    /// They are invited, or offered a rematch of a correspondence game.
    Challenge,
    /// They have a private message.
    Message,
    /// Somebody asks to be their friend.
    FriendRequest,
    /// Somebody has accepted their request.
    FriendAccepted,
    /// Somebody asks to join a club of which they are an admin.
    JoinRequest,
    /// An admin has admitted them to a club.
    JoinAccepted,
    /// One of their clubs has an announcement.
    Announcement,
    /// Another club challenges one of which they are an admin.
    TeamMatch,
    /// A tournament that they have entered has a new start.
    StartMoved,
    /// A moderator has marked them as a cheat.
    Marked,
    /// That mark has been taken away.
    Unmarked,
    /// A moderator has turned their appeal down.
    AppealRefused,
    /// They have been given back points that they lost to a cheat.
    PointsRefunded,
}
