//! Users, their profiles, and who is online.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use damka_game::Speed;
use damka_types::{UserId, VariantId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::list::List;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct User {
    pub id: UserId,
    /// A generated one if either of you is in child mode. It works wherever a name does.
    pub name: String,
    /// False for a guest.
    pub registered: bool,
    /// Present for a house bot, and for an account that has declared itself a bot.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bot: bool,
    /// Present for one whom the site's administrators have given a title, such as `GMI`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub title: Option<String>,
}

/// A player's place in one variant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Standing {
    pub rating: i32,
    /// The rated games that moved it.
    pub games: u32,
    /// One more than the number of players with a higher rating.
    pub rank: u32,
    /// Whether it rests on fewer than ten games.
    pub provisional: bool,
    /// By speed, for each that they have played for points.
    pub speeds: BTreeMap<Speed, Rating>,
}

/// A rating that has no ranks: one speed's, or the practice rating.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Rating {
    pub rating: i32,
    pub games: u32,
    /// Whether it rests on fewer than ten games.
    pub provisional: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Profile {
    #[serde(flatten)]
    pub user: User,
    #[serde(flatten)]
    pub about: About,
    pub moderator: bool,
    pub created_at: DateTime<Utc>,
    /// By variant, for each that they have played for points.
    pub ratings: BTreeMap<VariantId, Standing>,
    /// By variant, from games with bots.
    pub practice_ratings: BTreeMap<VariantId, Rating>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Online {
    /// How many are online in all.
    pub count: usize,
    /// The last seen of them. There is no second page.
    #[serde(flatten)]
    pub users: List<User>,
}

/// An empty text clears a field.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ProfileChanges {
    #[schema(max_length = 2000)]
    pub about: Option<String>,
    /// Two letters, as in ISO 3166-1.
    pub country: Option<String>,
    #[schema(max_length = 100)]
    pub city: Option<String>,
    #[schema(max_length = 100)]
    pub full_name: Option<String>,
}

/// What is not told is empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct About {
    pub about: String,
    pub country: String,
    pub city: String,
    pub full_name: String,
    /// The path of a 256 by 256 JPEG.
    #[schema(required)]
    pub photo: Option<String>,
}

impl User {
    /// Whether this JSON names a registered user. Inside a user's text, the quotes are escaped.
    pub fn has_chosen_name(json: &str) -> bool {
        json.contains(r#""registered":true"#)
    }
}
