//! The rules applied to a bare position, with no game behind it.

use axum::{
    Json,
    extract::State,
    response::{IntoResponse, Response},
};
use damka_rules::work;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use crate::{
    extract::{Path, Query},
    gateway::Shared,
    json::{List, Move},
    origin::Address,
    problem::Answer,
};

/// The work of writing out one square of a move or of the position after it.
const STEPS_A_SQUARE: u64 = 2;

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
    address: Address,
    Path(variant): Path<String>,
    Query(asked): Query<Asked>,
) -> Answer<Response> {
    let variant = gateway.variant(&variant)?;
    let list = || {
        let position = damka_wire::set_up(&variant, asked.fen.as_deref())?;
        let (legal, pieces) = (damka_wire::legal_moves(&position)?, position.pieces().count());
        let allowed = legal
            .iter()
            .take_while(|legal| work::spend(STEPS_A_SQUARE * (pieces + legal.path().len()) as u64));
        let successors = allowed.map(|legal| Successor {
            legal: damka_wire::show(&variant, legal).into(),
            fen: position.after(legal).fen(),
        });
        Ok(Json(List::new(successors, String::new())).into_response())
    };
    Ok(gateway.meter.run(&address.0.to_string(), list).await?)
}
