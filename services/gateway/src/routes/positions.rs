//! The rules applied to a bare position, with no game behind it.

use axum::{Json, extract::State};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use crate::{
    extract::{Path, Query},
    gateway::Shared,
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
    State(gateway): Shared,
    Path(variant): Path<String>,
    Query(asked): Query<Asked>,
) -> Answer<Json<List<Successor>>> {
    let variant = gateway.variant(&variant)?;
    let position = damka_wire::set_up(&variant, asked.fen.as_deref())?;
    let successors = position.successors().map(|(legal, after)| Successor {
        legal: damka_wire::show(&variant, &legal).into(),
        fen: after.fen(),
    });
    Ok(Json(List::new(successors, String::new())))
}
