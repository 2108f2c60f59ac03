//! The rules applied to a bare position, with no game behind it.

use axum::{
    Json,
    extract::State,
    response::{IntoResponse, Response},
};
use damka_api::{List, Move, Successor};
use damka_game::LegalMoves;
use damka_rules::work;
use damka_wire::CachedMoves;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    access::address::Address,
    gateway::{Answer, Shared},
    http::extract::{Path, Query},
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
        let (legal, pieces) = (CachedMoves.of_new(&position)?, position.pieces().count());
        let allowed = legal.iter().zip(Move::list(&position, &legal)).take_while(|(legal, _)| {
            work::spend(STEPS_A_SQUARE * (pieces + legal.path().len()) as u64)
        });
        let successors = allowed
            .map(|(legal, shown)| Successor { legal: shown, fen: position.after(legal).fen() });
        Ok(Json(List::whole(successors)).into_response())
    };
    Ok(gateway.meter.run(&address.0.to_string(), list).await?)
}
