//! "If they play this, I play that." These are private, so they are kept apart from the log.

use damka_rules::Position;
use damka_types::{Refusal, Result, UserId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Game;
use crate::{legal_moves::LegalMoves, rule_errors, situation::square_names};

const MAX_LINES: usize = 20;
const MAX_PLIES: usize = 20;

type Path = Vec<String>;

/// A player's replies to moves that the opponent has yet to make. It is stored as JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ConditionalMoves {
    /// The revision that the lines start from.
    pub revision: u32,
    /// Each has the path of a move of the opponent's, then that of your reply, and so on.
    #[schema(value_type = Vec<Vec<Vec<String>>>, max_items = 20)]
    pub lines: Vec<Vec<Path>>,
}

impl Game {
    /// Returns the lines with every path spelt in full.
    pub fn check_conditional_moves(
        &self,
        user_id: &UserId,
        ConditionalMoves { revision, lines }: &ConditionalMoves,
        moves: &dyn LegalMoves,
    ) -> Result<ConditionalMoves> {
        let seat = self.seat_of(user_id)?;
        if !self.setup.terms.is_correspondence() {
            return Err(Refusal::NotCorrespondence.into());
        }
        self.check_in_play()?;
        self.check_revision(*revision)?;
        if seat == self.turn() && !lines.is_empty() {
            return Err(Refusal::ConditionsOnOwnTurn.into());
        }
        let fits = |line: &Vec<Path>| {
            (2..=MAX_PLIES).contains(&line.len()) && line.len().is_multiple_of(2)
        };
        if lines.len() > MAX_LINES || !lines.iter().all(fits) {
            return Err(
                Refusal::ConditionsTooLarge { max_lines: MAX_LINES, max_plies: MAX_PLIES }.into()
            );
        }
        let spell = |line: &Vec<Path>| spell_out(self.board.position().clone(), line, moves);
        let lines: Vec<_> = lines.iter().map(spell).collect::<Result<_>>()?;
        let parts_at_a_reply = |one: &Vec<Path>, other: &Vec<Path>| {
            one.iter().zip(other).position(|(a, b)| a != b).is_some_and(|ply| ply % 2 == 1)
        };
        if lines.iter().any(|one| lines.iter().any(|other| parts_at_a_reply(one, other))) {
            return Err(Refusal::ConditionsConflict.into());
        }
        Ok(ConditionalMoves { revision: *revision, lines })
    }

    /// What is left of the lines that the game has followed. On their owner's turn, each begins
    /// with the reply that is due. A takeback ends them all.
    pub fn follow(&self, stored: &ConditionalMoves) -> ConditionalMoves {
        let since =
            self.plies.iter().rev().take_while(|ply| ply.revision >= stored.revision).count();
        let is_unbroken = stored.revision + since as u32 == self.revision && self.outcome.is_none();
        let played = self.board.moves()[self.plies.len() - since..].iter();
        let played = Vec::from_iter(played.map(|it| square_names(self.board.variant(), it.path())));
        let rests = stored.lines.iter().filter_map(|line| line.strip_prefix(&played[..]));
        let lines = rests.filter(|rest| is_unbroken && !rest.is_empty()).map(<[_]>::to_vec);
        ConditionalMoves { revision: self.revision, lines: lines.collect() }
    }
}

fn spell_out(mut position: Position, line: &[Path], moves: &dyn LegalMoves) -> Result<Vec<Path>> {
    let mut spelt = Vec::new();
    for path in line {
        moves.of_new(&position)?;
        let played = moves.find(&position, path).map_err(|error| rule_errors::refusal(&error))?;
        spelt.push(square_names(position.variant(), played.path()));
        position = position.after(&played);
    }
    Ok(spelt)
}
