use damka_proto::{account::v1 as account, rating::v1 as rating};
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct User {
    pub(crate) id: String,
    /// A generated one if either of you is in child mode. It works wherever a name does.
    pub(crate) name: String,
    /// False for a guest.
    pub(crate) registered: bool,
}

impl User {
    /// A user as they see themselves. Anybody else comes from a [`Directory`](crate::names::Directory).
    pub(crate) fn own(user: account::User) -> Self {
        Self { id: user.id, name: user.name, registered: user.registered }
    }

    /// Whether this JSON names a registered user. Inside a user's text, the quotes are escaped.
    pub(crate) fn has_chosen_name(json: &str) -> bool {
        json.contains(r#""registered":true"#)
    }
}

/// A player's place in one variant.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Standing {
    rating: i32,
    /// The rated games that moved it.
    games: u32,
    /// One more than the number of players with a higher rating.
    rank: u32,
}

impl From<&rating::Standing> for Standing {
    fn from(standing: &rating::Standing) -> Self {
        Self { rating: standing.rating, games: standing.games, rank: standing.rank }
    }
}
