//! A start and the moves played from it, checked against the rules.

use damka_proto::{coach::v1 as pb, types::v1 as types};
use damka_rules::{DrawRules, Game, Move, Position, Variant};
use damka_runtime::{Error, Result, blocking_if};

use crate::notation::{self, refuse};

const MAX_PLIES: usize = 1000;

pub(crate) struct Sequence {
    draw_rules: DrawRules,
    /// One more than the moves.
    positions: Vec<Position>,
    moves: Vec<Move>,
}

impl Sequence {
    pub(crate) fn new(pb::Sequence { terms, moves }: pb::Sequence) -> Result<Self> {
        if moves.len() > MAX_PLIES {
            let detail = format!("At most {MAX_PLIES} plies can be analysed.");
            return Err(Error::invalid("game_too_long", detail));
        }
        let terms = terms.unwrap_or_default();
        let variant = notation::variant(&terms.variant)?;
        let start = terms.fen.map(|fen| notation::position(&variant, &fen)).transpose()?;
        let draw_rules = terms.draw_rules.map(|rules| rules.parse()).transpose();
        let mut sequence = Self {
            draw_rules: draw_rules.map_err(refuse("invalid_draw_rules"))?.unwrap_or_default(),
            positions: vec![start.unwrap_or_else(|| variant.start())],
            moves: Vec::new(),
        };
        for (ply, types::Move { path, .. }) in moves.iter().enumerate() {
            let before = &sequence.positions[ply];
            let played =
                blocking_if(before.is_costly(), || notation::find_move(before, path, ply))?;
            sequence.positions.push(before.play(&played));
            sequence.moves.push(played);
        }
        Ok(sequence)
    }

    pub(crate) fn variant(&self) -> &Variant {
        self.positions[0].variant()
    }

    pub(crate) fn positions(&self) -> &[Position] {
        &self.positions
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The same for every spelling of the same game.
    pub(crate) fn field(&self) -> pb::Sequence {
        field(&self.positions[0], self.draw_rules, &self.moves)
    }

    /// The game after so many plies. Where the players went on past an automatic draw, as they do
    /// at a real board, it starts again from there.
    pub(crate) fn game_at(&self, plies: usize) -> Result<Game> {
        let start = |ply: usize| {
            Game::new(self.positions[ply].clone(), self.draw_rules).map_err(refuse("position_over"))
        };
        blocking_if(self.positions.iter().any(Position::is_costly), || {
            let mut game = start(0)?;
            for (ply, played) in self.moves[..plies].iter().enumerate() {
                game.play(played.clone());
                if game.outcome().is_some() && ply + 1 < self.moves.len() {
                    game = start(ply + 1)?;
                }
            }
            Ok(game)
        })
    }
}

pub(crate) fn field(start: &Position, draw_rules: DrawRules, moves: &[Move]) -> pb::Sequence {
    let terms = types::Terms {
        variant: start.variant().id().to_owned(),
        fen: Some(start.fen()),
        clock: None,
        draw_rules: Some(draw_rules.to_string()),
    };
    let moves = moves.iter().map(|played| notation::show(start.variant(), played)).collect();
    pb::Sequence { terms: Some(terms), moves }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    pub(crate) fn russian(fen: &str, moves: &str) -> Result<Sequence> {
        let terms =
            types::Terms { variant: "russian".into(), fen: Some(fen.into()), ..Default::default() };
        let played = |text: &str| types::Move {
            path: text.split('-').map(Into::into).collect(),
            ..Default::default()
        };
        let moves = moves.split_whitespace().map(played).collect();
        Sequence::new(pb::Sequence { terms: Some(terms), moves })
    }

    const KINGS: &str = "W:WKc1,a3:BKb8,h8";
    const CIRCLE: &str = "c1-d2 b8-a7 d2-c1 a7-b8 ";

    #[test]
    fn play_may_go_on_past_an_automatic_draw_or_end_in_it() {
        assert!(russian(KINGS, &CIRCLE.repeat(2)).unwrap().game_at(8).unwrap().outcome().is_some());
        let longer = russian(KINGS, &format!("{}a3-b4", CIRCLE.repeat(2))).unwrap();
        for ply in 0..=9 {
            let game = longer.game_at(ply).unwrap();
            assert!(game.outcome().is_none() && *game.position() == longer.positions()[ply]);
        }
    }

    #[test]
    fn an_illegal_move_is_refused_with_its_ply_and_rule() {
        let error = russian("W:Wc3,a1:Be5,h8", "c3-d4 h8-g7").err().unwrap();
        assert!(error.code == "capture_required" && error.detail.starts_with("Ply 2:"), "{error}");
    }

    #[test]
    fn a_sequence_has_a_limit() {
        let longest = CIRCLE.repeat(MAX_PLIES / 4);
        assert!(russian(KINGS, &longest).is_ok());
        assert_eq!(russian(KINGS, &(longest + "a3-b4")).err().unwrap().code, "game_too_long");
    }
}
