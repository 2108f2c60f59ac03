//! The rules applied to a bare position, with no game behind it.

use axum::Json;
use damka_rules::Position;
use damka_runtime::Error;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use crate::{
    extract::{Path, Query},
    json::{List, Move},
    problem::Answer,
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(list_legal_moves))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Asked {
    /// The position; without it, the variant's start.
    fen: Option<String>,
}

/// A legal move, and where it leads.
#[derive(Serialize, ToSchema)]
struct Successor {
    #[serde(flatten)]
    legal: Move,
    /// The position after the move.
    fen: String,
}

/// The legal moves of a position. Nothing is stored, and no draw is counted.
#[utoipa::path(
    get, path = "/variants/{variant}/moves", tag = "meta", params(("variant" = String, Path), Asked),
    responses((status = OK, description = "All of them", body = List<Successor>)),
)]
async fn list_legal_moves(
    Path(variant): Path<String>,
    Query(asked): Query<Asked>,
) -> Answer<Json<List<Successor>>> {
    let variant = super::variant(&variant)?;
    let position = match asked.fen {
        Some(fen) => Position::from_fen(&variant, &fen)
            .map_err(|error| Error::invalid("invalid_fen", error.to_string()))?,
        None => variant.start(),
    };
    if position.is_costly() {
        let detail = "In this variant a king may face at most 14 pieces in a set-up position.";
        return Err(Error::invalid("position_too_crowded", detail).into());
    }
    let successors = position
        .successors()
        .map(|(legal, after)| Successor { legal: Move::named(&variant, &legal), fen: after.fen() });
    Ok(Json(List::new(successors, String::new())))
}
