//! Games as PDN 3.0.

use std::sync::Arc;

use axum::{
    body::Body,
    extract::State,
    http::header::{CONTENT_DISPOSITION, CONTENT_TYPE},
    response::{IntoResponse, Response},
};
use damka_api::GameId;
use damka_proto::{game::v1 as pb, types::v1::Seat};
use damka_runtime::{Error, Result, call};
use futures::{StreamExt, TryStreamExt, stream};
use utoipa_axum::routes;

use super::Routes;
use crate::{
    access::rate_limits::{Rates, Sender},
    gateway::{Answer, Gateway, Shared},
    http::extract::Path,
    viewer::Viewer,
};

const PAGE: u32 = 100;
const AT_ONCE: usize = 4;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(export_game)).routes(routes!(export_history))
}

/// One game as PDN.
#[utoipa::path(
    get, path = "/games/{id}/pdn", tag = "history", params(("id" = String, Path)),
    responses((status = OK, description = "PDN 3.0", body = String, content_type = "application/x-draughts-pdn")),
)]
async fn export_game(State(gateway): Shared, Path(id): Path<GameId>) -> Answer<Response> {
    let pdn = export(gateway, id.clone()).await?;
    Ok(download(&id, pdn.into()))
}

/// A player's whole history as PDN, the newest game first.
///
/// It is streamed. If it can't be finished, the connection is cut and does not end cleanly.
#[utoipa::path(
    get, path = "/users/{name}/pdn", tag = "history", params(("name" = String, Path)),
    responses((status = OK, description = "PDN 3.0", body = String, content_type = "application/x-draughts-pdn")),
)]
async fn export_history(
    State(gateway): Shared,
    sender: Sender,
    Path(name): Path<String>,
) -> Answer<Response> {
    gateway.limits.check_sender_about(Rates::EXPORTS, &sender, &name)?;
    let user_id = gateway.user_named(name).await?.id;
    let game = gateway.game.clone();
    let first = pb::ListHistoryRequest { user_id, page_size: PAGE, ..Default::default() };
    let pages = stream::try_unfold(Some(first), move |request| {
        let game = game.clone();
        async move {
            let Some(request) = request else { return Ok::<_, Error>(None) };
            let page = call!(game, list_history(request.clone())).await?;
            let next = pb::ListHistoryRequest { page_token: page.next_page_token, ..request };
            Ok(Some((
                stream::iter(page.games).map(Ok),
                Some(next).filter(|next| !next.page_token.is_empty()),
            )))
        }
    });
    let viewer = Viewer::current();
    let games = pages
        .try_flatten()
        .map_ok(move |past| {
            viewer.clone().scope(export_among_others(gateway.clone(), past.id.into()))
        })
        .try_buffered(AT_ONCE)
        .map_ok(Option::unwrap_or_default);
    Ok(download("games", Body::from_stream(games)))
}

/// `name` is ours or a checked id, never a user's text.
fn download(name: &str, body: Body) -> Response {
    let headers = [
        (CONTENT_TYPE, "application/x-draughts-pdn; charset=utf-8".to_owned()),
        (CONTENT_DISPOSITION, format!("attachment; filename=\"damka-{name}.pdn\"")),
    ];
    (headers, body).into_response()
}

/// None for a game that is damaged, which must not end the export of the others.
pub(super) async fn export_among_others(
    gateway: Arc<Gateway>,
    id: GameId,
) -> Result<Option<String>> {
    match export(gateway, id).await {
        Err(error) if error.kind == damka_runtime::Kind::Internal => Ok(None),
        exported => exported.map(Some),
    }
}

async fn export(gateway: Arc<Gateway>, id: GameId) -> Result<String> {
    let game = gateway.get_game(&id).await?;
    let people: Vec<_> = game.seats.iter().filter_map(Seat::user_id).collect();
    let users = gateway.names.of(people.clone()).await;
    let bot_ids =
        people.iter().filter(|id| users.user(id).bot).map(|id| (*id).to_owned()).collect();
    let names = people.into_iter().map(|id| (id.to_owned(), users.user(id).name)).collect();
    let request = pb::ExportPdnRequest { game_id: game.id.clone(), names, bot_ids };
    Ok(call!(gateway.game, export_pdn(request), &id).await?.pdn)
}
