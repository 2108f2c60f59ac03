use damka_proto::{account::v1 as account, rating::v1 as rating};
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct User {
    pub(crate) id: String,
    pub(crate) name: String,
    /// False for a guest.
    pub(crate) registered: bool,
}

impl From<account::User> for User {
    fn from(user: account::User) -> Self {
        Self { id: user.id, name: user.name, registered: user.registered }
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
