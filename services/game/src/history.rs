//! What a finished game leaves behind: a line in each player's history, and perhaps a result to rate.

use damka_proto::game::v1 as pb;
use damka_runtime::{Error, Result, Timestamp};
use serde::{Deserialize, Serialize};

use crate::{
    game::{Game, view},
    log::{Player, RatedResult},
};

const RESULTS: [&str; 3] = ["win", "loss", "draw"];

/// A finished game from one player's side.
#[derive(Clone, Debug)]
pub(crate) struct PastGame {
    pub(crate) user_id: String,
    pub(crate) game_id: String,
    pub(crate) variant: String,
    pub(crate) ended_at: Timestamp,
    pub(crate) result: String,
    pub(crate) favourite: bool,
    pub(crate) summary: Summary,
}

/// Stored as JSON, so that a page of history replays no game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Summary {
    side: String,
    seats: Vec<(String, Player)>,
    winner: Option<String>,
    reason: String,
    plies: u32,
    /// 0.1.0 did not store it.
    #[serde(default)]
    moves: Option<u32>,
    rated: bool,
}

/// Which of a user's games to list.
#[derive(Clone, Debug, Default)]
pub(crate) struct Filter {
    pub(crate) variant: Option<String>,
    pub(crate) result: Option<String>,
    pub(crate) favourite: Option<bool>,
}

impl Filter {
    pub(crate) fn new(
        variant: Option<String>,
        result: Option<String>,
        favourite: Option<bool>,
    ) -> Result<Self> {
        if result.as_deref().is_some_and(|result| !RESULTS.contains(&result)) {
            return Err(Error::invalid("invalid_result", "A result is win, loss or draw."));
        }
        Ok(Self { variant, result, favourite })
    }
}

/// One line for each person who has not been deleted; none if the game is void or goes on. Two at
/// one screen share the line of the first seat.
pub(crate) fn past_games(game: &Game, ended_at: Timestamp) -> Vec<PastGame> {
    let Some(outcome) = game.outcome().filter(|_| !game.is_too_short()) else { return Vec::new() };
    let setup = game.setup();
    let name = |seat| game.side(seat).to_string();
    let line = |user_id: &str| {
        let seat = setup.players.iter().position(|player| player.user_id() == Some(user_id));
        let seat = seat.filter(|seat| !game.is_erased(*seat))?;
        let [win, loss, draw] = RESULTS;
        let result = match outcome.winner {
            Some(winner) if winner == seat => win,
            None if game.is_in(seat) => draw,
            _ => loss,
        };
        Some(PastGame {
            user_id: user_id.to_owned(),
            game_id: game.id().to_owned(),
            variant: setup.terms.variant.clone(),
            ended_at,
            result: result.to_owned(),
            favourite: false,
            summary: Summary {
                side: name(seat),
                seats: (0..setup.players.len()).map(name).zip(setup.players.clone()).collect(),
                winner: outcome.winner.map(name),
                reason: outcome.reason.clone(),
                plies: game.plies() as u32,
                moves: Some(game.numbered_moves() as u32),
                rated: setup.unrated.is_none(),
            },
        })
    };
    setup.people().into_iter().filter_map(line).collect()
}

pub(crate) fn rated_result(game: &Game) -> Option<RatedResult> {
    let setup = game.setup();
    let outcome = game.outcome().filter(|_| setup.unrated.is_none() && !game.is_too_short())?;
    Some(RatedResult {
        game_id: game.id().to_owned(),
        variant: setup.terms.variant.clone(),
        user_ids: setup.people().into_iter().map(str::to_owned).collect(),
        winner_id: outcome.winner.and_then(|seat| setup.players[seat].user_id()).map(str::to_owned),
    })
}

impl From<PastGame> for pb::PastGame {
    fn from(past: PastGame) -> Self {
        let Summary { side, seats, winner, reason, plies, moves, rated } = past.summary;
        // Among three, the plies do not say how many moves were made after one side went out.
        let moves = moves.or((seats.len() == 2).then(|| plies.div_ceil(2)));
        Self {
            id: past.game_id,
            variant: past.variant,
            end_time: past.ended_at.field(),
            side,
            result: past.result,
            outcome: Some(pb::Outcome { winner, reason, void: false }),
            seats: seats.iter().map(|(side, player)| view::of_seat(side, player)).collect(),
            plies,
            moves,
            rated,
            favourite: past.favourite,
        }
    }
}
