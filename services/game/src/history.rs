//! The line that a finished game leaves in each player's history.

use damka_bots::HouseBot;
use damka_game::{Game, GameResult, Outcome, Player, Reason};
use damka_proto::game::v1 as pb;
use damka_rules::Side;
use damka_runtime::{Result, Timestamp};
use damka_types::{GameId, Refusal, UserId, VariantId};
use damka_wire::IntoProto;
use serde::{Deserialize, Serialize};

/// A finished game from one player's side.
#[derive(Clone, Debug)]
pub(crate) struct PastGame {
    pub(crate) user_id: UserId,
    pub(crate) game_id: GameId,
    pub(crate) variant: VariantId,
    pub(crate) ended_at: Timestamp,
    pub(crate) result: GameResult,
    pub(crate) favourite: bool,
    pub(crate) summary: Summary,
}

/// It is stored as JSON, so that a page of history replays no game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Summary {
    side: Side,
    seats: Vec<(Side, Player)>,
    winner: Option<Side>,
    reason: Reason,
    plies: u32,
    /// 0.1.0 did not store it.
    #[serde(default)]
    moves: Option<u32>,
    rated: bool,
}

/// Which of a user's games to list.
#[derive(Clone, Debug, Default)]
pub(crate) struct Filter {
    pub(crate) variant: Option<VariantId>,
    pub(crate) result: Option<GameResult>,
    pub(crate) favourite: Option<bool>,
}

impl Filter {
    pub(crate) fn new(
        variant: Option<VariantId>,
        result: Option<String>,
        favourite: Option<bool>,
    ) -> Result<Self> {
        let result =
            result.map(|name| name.parse()).transpose().map_err(|_| Refusal::InvalidResult)?;
        Ok(Self { variant, result, favourite })
    }
}

/// One line for each person who has not been deleted, and none for a house bot; none if the game is void or goes on. Two at
/// one screen share the line of the first seat.
pub(crate) fn past_games(game: &Game, ended_at: Timestamp) -> Vec<PastGame> {
    let Some(outcome) = game.outcome() else { return Vec::new() };
    let setup = game.setup();
    let name = |seat| game.side(seat);
    let line = |user_id: &UserId| {
        let seat = setup.players.iter().position(|player| player.user_id() == Some(user_id))?;

        Some(PastGame {
            user_id: user_id.clone(),
            game_id: game.id().clone(),
            variant: setup.terms.variant.clone(),
            ended_at,
            result: game.result_of(seat)?,
            favourite: false,
            summary: Summary {
                side: name(seat),
                seats: (0..setup.players.len()).map(name).zip(setup.players.clone()).collect(),
                winner: outcome.winner.map(name),
                reason: outcome.reason,
                plies: game.plies() as u32,
                moves: Some(game.numbered_moves() as u32),
                rated: setup.unrated.is_none(),
            },
        })
    };
    setup.people().into_iter().filter(|id| HouseBot::of(id).is_none()).filter_map(line).collect()
}

impl From<PastGame> for pb::PastGame {
    fn from(past: PastGame) -> Self {
        let Summary { side, seats, winner, reason, plies, moves, rated } = past.summary;
        // Among three, the plies do not say how many moves were made after one side went out.
        let moves = moves.or((seats.len() == 2).then(|| plies.div_ceil(2)));
        Self {
            id: past.game_id.into(),
            variant: past.variant.into(),
            end_time: past.ended_at.field(),
            side: side.into_proto(),
            result: past.result.into_proto(),
            outcome: Some(Outcome { winner, reason, void: false }.into_proto()),
            seats: seats.into_proto(),
            plies,
            moves,
            rated,
            favourite: past.favourite,
        }
    }
}
