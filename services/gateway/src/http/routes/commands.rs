//! What a player can do in a game. Each answers with the game, once the change is stored.

use std::sync::Arc;

use axum::{
    Json,
    extract::{FromRequestParts, State},
    http::request::Parts,
};
use damka_api::{Computer, Game, GameId, Hint, NewMove, Problem, Step};
use damka_proto::game::v1::{self as pb, play_request::Command};
use damka_runtime::Required;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    access::identity::Identity,
    gateway::{Answer, Gateway, Shared},
    http::{
        auth,
        extract::{Body, Path},
    },
    idempotency::Key,
    operations::games::{self, step},
    play::PlayerCommand,
    views,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(play_move))
        .routes(routes!(resign))
        .routes(routes!(leave))
        .routes(routes!(offer_draw, decline_draw))
        .routes(routes!(claim_win))
        .routes(routes!(takeback, decline_takeback))
        .routes(routes!(give_time))
        .routes(routes!(undo))
        .routes(routes!(redo))
        .routes(routes!(set_computer))
        .routes(routes!(get_hint))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct InGame {
    /// The game's id.
    id: GameId,
}

/// A player at a game's table.
struct Table {
    gateway: Arc<Gateway>,
    me: Identity,
    game_id: GameId,
    key: Key,
}

impl FromRequestParts<Arc<Gateway>> for Table {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, gateway: &Arc<Gateway>) -> Answer<Self> {
        let me = auth::player(parts)?;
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
        let order = PlayerCommand {
            caller,
            game_id,
            request_id: self.key.resource_id(&caller.id),
            command,
            return_game: true,
        };
        let game = self.gateway.streams.play(order).await?.game.required()?;
        Ok(Json(views::game(&self.gateway.names, game).await?))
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
    ///
    /// A game with a house bot is void instead, if you have since been given one with a person.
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
    /// Ask to take your last move back, or agree to the opponent's request.
    ///
    /// It is for games that move no rating. The clocks go back too. Any move ends the request.
    post "/games/{id}/takeback" takeback() => Command::Takeback(pb::Takeback {})
}

command! {
    /// Decline the request for a takeback, or withdraw your own.
    delete "/games/{id}/takeback" decline_takeback() => Command::DeclineTakeback(pb::DeclineTakeback {})
}

command! {
    /// Give your opponent 15 seconds.
    post "/games/{id}/time" give_time() => Command::GiveTime(pb::GiveTime {})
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
    Ok(Json(games::hint(&gateway, &me, &game.id).await?))
}
