//! What a player can do in a game. Each answers with the game, once the change is stored.

use std::{num::NonZeroU32, sync::Arc};

use axum::{
    Json,
    extract::{FromRequestParts, State},
    http::request::Parts,
};
use damka_proto::game::v1::{self as pb, play_request::Command};
use damka_runtime::{Caller, call};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use crate::{
    auth::Identity,
    extract::{Body, Key, Path},
    gateway::{Gateway, Shared},
    json::{Computer, Game, Move},
    limits::Rate,
    play::Order,
    problem::{Answer, Problem},
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(play_move))
        .routes(routes!(resign))
        .routes(routes!(leave))
        .routes(routes!(offer_draw, decline_draw))
        .routes(routes!(claim_win))
        .routes(routes!(undo))
        .routes(routes!(redo))
        .routes(routes!(set_computer))
        .routes(routes!(get_hint))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewMove {
    /// The revision that the move answers.
    revision: u32,
    /// The start and every landing square, or the two ends where only one move fits.
    #[schema(example = json!(["c3", "d4"]))]
    path: Vec<String>,
    /// How long you thought. The rest of the turn is refunded as lag, within a budget.
    think_ms: Option<u32>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Step {
    /// If given it must be the game's, so that a repeat steps only once.
    revision: Option<u32>,
    /// How many of your own moves; 1 unless given.
    #[schema(value_type = Option<u32>, minimum = 1)]
    count: Option<NonZeroU32>,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Hint {
    /// The revision that it is for.
    revision: u32,
    r#move: Move,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct InGame {
    /// The game's id.
    id: String,
}

/// A player at a game's table.
struct Table {
    gateway: Arc<Gateway>,
    me: Identity,
    game_id: String,
    key: Key,
}

impl FromRequestParts<Arc<Gateway>> for Table {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, gateway: &Arc<Gateway>) -> Answer<Self> {
        let me = Identity::at_play(parts)?;
        let Path(InGame { id: game_id }) = Path::from_request_parts(parts, gateway).await?;
        Ok(Self {
            gateway: gateway.clone(),
            me,
            game_id,
            key: Key::from_request_parts(parts, gateway).await?,
        })
    }
}

impl Table {
    async fn play(self, command: Command) -> Answer<Json<Game>> {
        let (caller, game_id) = (&self.me.caller, &self.game_id);
        let order = Order {
            caller,
            game_id,
            request_id: self.key.resource_id(&caller.id),
            command,
            return_game: true,
        };
        let game = self.gateway.streams.play(order).await?.unwrap_or_default();
        Ok(Json(Game::one(&self.gateway.names, game).await))
    }
}

/// A handler that sends one command. They differ in nothing else.
macro_rules! command {
    ($(#[doc = $doc:tt])* $method:ident $path:tt $name:ident($($body:ident: $type:ident)?) => $command:expr) => {
        $(#[doc = $doc])*
        #[utoipa::path(
            $method, path = $path, tag = "play", params(InGame), security(("token" = [])),
            $(request_body = $type,)?
            responses((status = OK, description = "The game", body = Game)),
        )]
        async fn $name(table: Table $(, Body($body): Body<$type>)?) -> Answer<Json<Game>> {
            table.play($command).await
        }
    };
}

command! {
    /// Make a move.
    ///
    /// Sending the same move again succeeds and changes nothing.
    post "/games/{id}/moves" play_move(new: NewMove) => {
        let NewMove { revision, path, think_ms } = new;
        Command::Move(pb::PlayMove { revision, path, think_ms, round_trip_ms: 0 })
    }
}

command! {
    /// Give up.
    post "/games/{id}/resign" resign() => Command::Resign(pb::Resign {})
}

command! {
    /// Leave the game, which is a loss.
    post "/games/{id}/leave" leave() => Command::Leave(pb::Leave {})
}

command! {
    /// Offer a draw, or accept the standing offer.
    ///
    /// The computer answers within a moment.
    post "/games/{id}/draw" offer_draw() => Command::OfferDraw(pb::OfferDraw {})
}

command! {
    /// Decline the standing offer. Making a move declines it too.
    delete "/games/{id}/draw" decline_draw() => Command::DeclineDraw(pb::DeclineDraw {})
}

command! {
    /// Win a timed game whose other player has been away for a minute.
    post "/games/{id}/claim" claim_win() => Command::ClaimWin(pb::ClaimWin {})
}

command! {
    /// Take moves back to your own turn, against the computer or at one screen.
    post "/games/{id}/undo" undo(back: Step) => Command::Undo(step(back.revision, back.count))
}

command! {
    /// Play undone moves again.
    post "/games/{id}/redo" redo(on: Step) => Command::Redo(step(on.revision, on.count))
}

command! {
    /// Change the computer's level.
    put "/games/{id}/computer" set_computer(computer: Computer) => {
        Command::SetLevel(pb::SetLevel { level: computer.level })
    }
}

pub(crate) fn step(revision: Option<u32>, count: Option<NonZeroU32>) -> pb::Step {
    pb::Step { revision, count: count.map_or(1, NonZeroU32::get) }
}

/// A good move, in a game against the computer.
#[utoipa::path(
    get, path = "/games/{id}/hint", tag = "play", params(InGame), security(("token" = [])),
    responses((status = OK, description = "The hint", body = Hint)),
)]
async fn get_hint(
    State(gateway): Shared,
    me: Identity,
    Path(game): Path<InGame>,
) -> Answer<Json<Hint>> {
    Ok(Json(hint(&gateway, &me.caller, &game.id).await?))
}

pub(crate) async fn hint(gateway: &Gateway, caller: &Caller, game_id: &str) -> Answer<Hint> {
    gateway.limits.check(Rate::Hints, &caller.id)?;
    let request = pb::GetHintRequest { caller: caller.field(), game_id: game_id.to_owned() };
    let hint = call!(gateway.game.patient(), get_hint(request), game_id).await?;
    Ok(Hint { revision: hint.revision, r#move: hint.r#move.unwrap_or_default().into() })
}
