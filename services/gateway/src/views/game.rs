//! Games and their seats.

use damka_api::{Computer, Game, Seat, UnratedReason};
use damka_game::{Player, Terms};
use damka_proto::{game::v1 as pb, types::v1 as types};
use damka_runtime::{Required, Result};
use damka_wire::IntoTyped;

use crate::names::{Directory, Names};

pub(crate) async fn games(names: &Names, games: Vec<pb::Game>) -> Result<Vec<Game>> {
    let seats = games.iter().flat_map(|game| &game.seats);
    let users = names.of(seats.filter_map(types::Seat::user_id).collect()).await;
    games.into_iter().map(|game| show(game, &users)).collect()
}

pub(crate) async fn game(names: &Names, game: pb::Game) -> Result<Game> {
    Ok(games(names, vec![game]).await?.remove(0))
}

fn show(game: pb::Game, users: &Directory) -> Result<Game> {
    let terms: Terms = game.terms.required()?.typed()?;
    let unrated_reason: Option<_> = game.unrated_reason.typed()?;
    let has_guest = unrated_reason == Some(UnratedReason::Guest);
    let recorded = terms.board.as_ref().map(|_| terms.rules()).transpose()?;
    Ok(Game {
        id: game.id.into(),
        recorded_variant: recorded.as_ref().map(Into::into),
        variant: terms.variant,
        seq: game.seq,
        situation: game.situation.required()?.typed()?,
        seats: seats(game.seats, users)?,
        start_fen: game.start_fen,
        moves: game.moves.typed()?,
        redoable_plies: game.redoable_plies,
        clock: terms.time_control.clock(),
        days_per_move: terms.time_control.days_per_move(),
        speed: terms.time_control.speed(),
        odds: terms.odds,
        takebacks: game.takebacks,
        your_turn: None,
        draw_rules: terms.draw_rules,
        rated: unrated_reason.is_none(),
        unrated_reason,
        notice: has_guest
            .then(|| "Games with a guest are unrated. Register to earn points.".into()),
        origin: game.origin.typed()?,
        created_at: super::time(game.create_time)?,
    })
}

pub(super) fn seats(seats: Vec<types::Seat>, users: &Directory) -> Result<Vec<Seat>> {
    let show = |(side, player)| match player {
        Player::User(id) => Seat { side, user: Some(users.user(&id)), computer: None },
        Player::Computer { level } => {
            Seat { side, user: None, computer: Some(Computer { level: level.into() }) }
        }
    };
    Ok(seats.typed::<Vec<_>>()?.into_iter().map(show).collect())
}
