//! The shapes of the public API, and how the services' messages become them.

mod challenge;
mod game;
mod history;
mod message;
mod user;
mod variant;

use chrono::{DateTime, Utc};
use damka_runtime::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

pub(crate) use self::{challenge::*, game::*, history::*, message::*, user::*, variant::*};

/// One page of a list.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct List<T> {
    pub(crate) items: Vec<T>,
    /// The `cursor` of the next page; null on the last.
    #[schema(required)]
    pub(crate) next: Option<String>,
}

impl<T> List<T> {
    pub(crate) fn new(items: impl IntoIterator<Item = T>, next_page_token: String) -> Self {
        Self {
            items: items.into_iter().collect(),
            next: Some(next_page_token).filter(|next| !next.is_empty()),
        }
    }
}

pub(crate) fn time(field: Option<prost_types::Timestamp>) -> DateTime<Utc> {
    Timestamp::from_field(field).utc()
}
