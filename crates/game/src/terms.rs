//! What is played, apart from who plays it.

use damka_rules::{BoardFile, DrawRules, Position, Side, Variant};
use damka_types::{Refusal, Result, VariantId};
use serde::{Deserialize, Serialize};

use crate::{
    clock::{Clock, TimeControl},
    legal_moves::{LegalMoves, MAX_LISTED_MOVES},
    odds::{self, Odds},
    rule_errors,
};

/// Games and challenges store this as JSON. A field that this release does not know is an error,
/// as the game would otherwise be played on other terms than were agreed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub variant: VariantId,
    /// It is absent for the usual start.
    pub fen: Option<String>,
    #[serde(rename = "clock")]
    pub time_control: TimeControl,
    pub draw_rules: DrawRules,
    /// The drawing of an operator's board, so that a game outlives the file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<String>,
    /// If they take men away, `fen` has the position that is left.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub odds: Option<Odds>,
}

impl Terms {
    /// Terms in the one spelling that is stored, so that equal terms compare as equal.
    pub fn new(start: &Position, time_control: TimeControl, draw_rules: DrawRules) -> Result<Self> {
        let variant = start.variant();
        time_control.check()?;
        if time_control.days_per_move().is_some() && !variant.is_for_two() {
            return Err(Refusal::DaysForTwo.into());
        }
        let terms = Self {
            variant: variant.id().into(),
            fen: (*start != variant.start()).then(|| start.fen()),
            time_control,
            draw_rules: match variant.has_draw_rules_choice() {
                true => draw_rules,
                false => DrawRules::default(),
            },
            board: variant.custom_board().map(ToString::to_string),
            odds: None,
        };
        terms.new_board().map(|_| terms)
    }

    /// These terms at odds. They are from the usual start, or have had the same odds applied before.
    pub fn with_odds(self, odds: Odds) -> Result<Self> {
        let start = odds.start(&self.rules()?, self.time_control.clock())?;
        let at_odds = Self::new(&start, self.time_control, self.draw_rules)?;
        if self.fen.is_some() && self.fen != at_odds.fen {
            return Err(odds::invalid().into());
        }
        Ok(Self { odds: Some(odds), ..at_odds })
    }

    /// The terms of a rematch, in which whoever gave odds has the other side.
    pub fn for_rematch(self) -> Result<Self> {
        match self.odds {
            Some(odds) => {
                Self { fen: None, ..self }.with_odds(Odds { side: odds.side.opponent(), ..odds })
            }
            None => Ok(self),
        }
    }

    /// The clock of one side.
    pub fn clock_of(&self, side: Side) -> Option<Clock> {
        let own = self.odds.filter(|odds| odds.side == side).and_then(|odds| odds.initial_s);
        self.time_control
            .clock()
            .map(|clock| Clock { initial_s: own.unwrap_or(clock.initial_s), ..clock })
    }

    pub fn is_correspondence(&self) -> bool {
        self.time_control.days_per_move().is_some()
    }

    pub fn rules(&self) -> Result<Variant> {
        variant(&self.variant, self.board.as_deref())
    }

    /// The board before the first move.
    pub fn new_board(&self) -> Result<damka_rules::Game> {
        let variant = self.rules()?;
        let start = match &self.fen {
            Some(fen) => Position::from_fen(&variant, fen).map_err(rule_errors::invalid_fen)?,
            None => variant.start(),
        };
        damka_rules::Game::new(start, self.draw_rules).map_err(rule_errors::position_over)
    }
}

/// The variant of this id: a built-in one, unless the drawing of a board comes with it.
pub fn variant(id: &str, board: Option<&str>) -> Result<Variant> {
    fn unknown(cause: impl ToString) -> Refusal {
        Refusal::UnknownVariant { cause: cause.to_string() }
    }
    Ok(match board {
        None => Variant::by_id(id).map_err(unknown)?,
        Some(board) => {
            Variant::custom(id, &BoardFile::read(board).map_err(unknown)?).map_err(unknown)?
        }
    })
}

/// A position that a user has set up, or else the usual start.
pub fn set_up(variant: &Variant, fen: Option<&str>, moves: &dyn LegalMoves) -> Result<Position> {
    let Some(fen) = fen else { return Ok(variant.start()) };
    let position = Position::from_fen(variant, fen).map_err(rule_errors::invalid_fen)?;
    if moves.of_new(&position)?.len() > MAX_LISTED_MOVES {
        return Err(Refusal::TooManyMoves { max: MAX_LISTED_MOVES }.into());
    }
    Ok(position)
}

/// The draw rules that a user names, if they do.
pub fn draw_rules(name: Option<&str>) -> Result<Option<DrawRules>> {
    Ok(name.map(str::parse).transpose().map_err(|_| Refusal::InvalidDrawRules)?)
}

/// The side that a game's creator asks for, or else the one that a random `lot` falls on.
pub fn own_side(sides: &[Side], wanted: Option<&str>, lot: usize) -> Result<Side> {
    let side = match wanted {
        Some(wanted) => sides.iter().find(|side| side.as_str() == wanted),
        None => sides.get(lot % sides.len()),
    };
    Ok(*side.ok_or(Refusal::InvalidSide)?)
}

/// Whether a variant has quick pairing and a rating. An operator's board may change or go.
pub fn is_ratable(variant: &Variant) -> bool {
    variant.is_for_two() && variant.custom_board().is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_time_control_of_an_unknown_kind_is_an_error_and_never_untimed() {
        let read = |rest: &str| {
            let json = format!(r#"{{"variant":"russian","fen":null,"draw_rules":"house",{rest}}}"#);
            serde_json::from_str::<Terms>(&json).map(|terms| terms.time_control).ok()
        };
        let clock = TimeControl::Clock(Clock::new(60, 1));
        assert_eq!(read(r#""clock":null,"board":null"#), Some(TimeControl::Untimed));
        assert_eq!(read(r#""clock":{"initial_s":60,"increment_s":1}"#), Some(clock));
        assert_eq!(
            read(r#""clock":{"days_per_move":3}"#),
            Some(TimeControl::Days { days_per_move: 3 })
        );
        for unknown in [
            r#""clock":{"hourglass_s":60}"#,
            r#""clock":{"initial_s":60,"increment_s":1,"byoyomi_s":2}"#,
            r#""clock":null,"sudden_death":true"#,
        ] {
            assert_eq!(read(unknown), None, "{unknown}");
        }
    }
}
