//! Friends, and the score between two players.

use damka_types::GameId;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::user::User;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Friend {
    #[serde(flatten)]
    pub user: User,
    pub online: bool,
    /// The game that they are playing now.
    #[schema(required)]
    pub game: Option<GameId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct FriendRequest {
    #[serde(flatten)]
    pub user: User,
    /// Whether they have asked you, and not you them.
    pub incoming: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewFriend {
    /// The parent's, which is needed in child mode.
    pub pin: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Friendship {
    pub status: FriendshipStatus,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum FriendshipStatus {
    Asked,
    Friends,
}

/// Your results against one player, in all variants.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Score {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}
