//! The house bots, and the accounts that have declared themselves bots.

use damka_bots::Manner;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{list::List, user::User};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Bot {
    #[serde(flatten)]
    pub user: User,
    /// A house bot's is fixed. Another's is its practice rating.
    pub rating: i32,
    /// Whether it is one of the site's own, which accept every challenge at once.
    pub house: bool,
    pub online: bool,
    /// Present for a house bot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub manner: Option<Manner>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Bots {
    /// The house bots, the weakest first, and then the 100 newest of the others.
    #[serde(flatten)]
    pub bots: List<Bot>,
    /// The name of the house bot whose rating is nearest to yours. Null if none plays the variant.
    #[schema(required)]
    pub nearest: Option<String>,
}
