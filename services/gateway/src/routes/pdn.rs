//! Games as PDN 3.0.

use std::{sync::Arc, time::Duration};

use axum::{
    body::Body,
    extract::State,
    http::header::{CONTENT_DISPOSITION, CONTENT_TYPE},
    response::{IntoResponse, Response},
};
use damka_proto::{
    game::v1 as pb,
    types::v1::{Seat, seat::Player},
};
use damka_rules::{
    Side,
    pdn::{Ending, Record},
};
use damka_runtime::{Error, Result, blocking, call};
use futures::{StreamExt, TryStreamExt, stream};
use utoipa_axum::routes;

use super::Routes;
use crate::{
    extract::Path,
    gateway::{Gateway, Shared},
    json,
    limits::{Rates, Sender},
    names::Directory,
    problem::Answer,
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
async fn export_game(State(gateway): Shared, Path(id): Path<String>) -> Answer<Response> {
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
        .map_ok(move |past| viewer.clone().scope(export_among_others(gateway.clone(), past.id)))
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
    id: String,
) -> Result<Option<String>> {
    match export(gateway, id).await {
        Err(error) if error.kind == damka_runtime::Kind::Internal => Ok(None),
        exported => exported.map(Some),
    }
}

async fn export(gateway: Arc<Gateway>, id: String) -> Result<String> {
    let game = gateway.get_game(&id).await?;
    let users = gateway.names.of(game.seats.iter().filter_map(Seat::user_id).collect()).await;
    // A game may have thousands of plies.
    blocking(|| write(&game, &users))
}

fn write(game: &pb::Game, users: &Directory) -> Result<String> {
    let mut record = replay(game).map_err(Error::internal)?;
    record
        .set_tag("Event", if game.unrated_reason.is_none() { "Rated game" } else { "Casual game" });
    record.set_tag("Site", "Damka");
    record
        .set_tag("Date", &json::time(game.create_time).date_naive().to_string().replace('-', "."));
    for seat in &game.seats {
        let name = match &seat.player {
            Some(Player::UserId(id)) => users.user(id).name,
            Some(Player::ComputerLevel(level)) => format!("Computer, level {level}"),
            None => continue,
        };
        record.set_tag(seat.side.parse::<Side>().map_err(Error::internal)?.title(), &name);
    }
    if let Some(clock) = game.terms.as_ref().and_then(|terms| terms.clock) {
        record.set_tag("TimeControl", &format!("{}+{}", clock.initial_s, clock.increment_s));
    }
    record.set_tag("GameId", &game.id);
    Ok(record.to_string())
}

/// The moves, the clocks and the result.
fn replay(game: &pb::Game) -> Result<Record, Box<dyn std::error::Error>> {
    let mut board = damka_wire::game(&game.terms.clone().unwrap_or_default())?;
    let withdrawn = game.situation.iter().flat_map(|now| &now.out).filter(|out| out.withdrew);
    for (ply, played) in (0..).zip(game.plies.iter().filter_map(|ply| ply.r#move.as_ref())) {
        for out in withdrawn.clone().filter(|out| out.plies == ply) {
            board.withdraw(out.side.parse()?);
        }
        let legal = board.position().recorded_move(&played.path);
        board.play_legal(legal.ok_or("a stored move can't be played")?);
    }
    let mut record = Record::from_game(&board);
    for (ply, left_ms) in game.plies.iter().filter_map(|ply| ply.clock_ms).enumerate() {
        record.set_clock(ply, Duration::from_millis(left_ms.into()));
    }
    let outcome = game.situation.as_ref().and_then(|situation| situation.outcome.as_ref());
    let outcome = outcome.filter(|outcome| !outcome.void);
    record.set_result(match outcome.map(|outcome| &outcome.winner) {
        Some(Some(winner)) => Ending::Win(winner.parse()?),
        Some(None) => Ending::Draw,
        None => Ending::Unfinished,
    });
    if let Some(outcome) = outcome {
        record.set_tag("Termination", &outcome.reason.replace('_', " "));
    }
    Ok(record)
}
