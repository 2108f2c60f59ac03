//! A start and the moves played from it, checked against the rules.

use damka_game::{LegalMoves, rule_errors};
use damka_proto::{coach::v1 as pb, types::v1 as types};
use damka_rules::{DrawRules, Game, Move, Position, Side, Variant};
use damka_runtime::{Error, Required, Result};
use damka_types::Refusal;
use damka_wire::CachedMoves;

use crate::move_paths;

const MAX_PLIES: usize = 1000;

pub(crate) struct Sequence {
    draw_rules: DrawRules,
    /// There is one more than there are moves. None has the sides that have withdrawn by then.
    positions: Vec<Position>,
    moves: Vec<Move>,
    /// Each has its number of plies. A withdrawal before the first move is part of the start.
    withdrawals: Vec<(usize, Side)>,
}

impl Sequence {
    /// Call it through a [`Meter`](damka_wire::Meter). Every position is then within its bound.
    pub(crate) fn new(pb::Sequence { terms, moves, withdrawals }: pb::Sequence) -> Result<Self> {
        if moves.len() > MAX_PLIES {
            return Err(Refusal::TooManyPlies { max: MAX_PLIES }.into());
        }
        let terms = terms.required()?;
        let start = damka_wire::set_up(&damka_wire::variant_of(&terms)?, terms.fen.as_deref())?;
        let mut sequence = Self {
            draw_rules: damka_wire::draw_rules(&terms)?.unwrap_or(DrawRules::House),
            positions: vec![start],
            moves: Vec::new(),
            withdrawals: Vec::new(),
        };
        let mut withdrawals = withdrawals.iter().peekable();
        for ply in 0..=moves.len() {
            while let Some(next) = withdrawals.next_if(|next| next.plies as usize == ply) {
                sequence.withdraw(&next.side)?;
            }
            let before = &sequence.positions[ply];
            CachedMoves.of_new(before)?;
            let Some(types::Move { path, .. }) = moves.get(ply) else { break };
            let played =
                CachedMoves.find(before, path).map_err(|error| move_paths::illegal(&error, ply))?;
            sequence.positions.push(before.after(&played));
            sequence.moves.push(played);
        }
        withdrawals.next().map_or(Ok(sequence), |_| Err(invalid_withdrawal()))
    }

    fn withdraw(&mut self, side: &str) -> Result<()> {
        let (ply, side) = (self.moves.len(), side.parse().map_err(|_| invalid_withdrawal())?);
        let game = Game::new(self.positions[ply].clone(), self.draw_rules);
        let mut game = game.map_err(|_| invalid_withdrawal())?;
        game.withdraw(side);
        game.last_withdrawal().ok_or_else(invalid_withdrawal)?;
        self.positions[ply] = game.position().clone();
        self.withdrawals.extend((ply > 0).then_some((ply, side)));
        Ok(())
    }

    /// Whether a side withdrew after so many plies.
    pub(crate) fn has_withdrawal(&self, plies: usize) -> bool {
        self.withdrawals.iter().any(|(after, _)| *after == plies)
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

    /// The message is the same however the game's moves and position were written.
    pub(crate) fn field(&self) -> pb::Sequence {
        let (fen, draw_rules) = (Some(self.positions[0].fen()), Some(self.draw_rules.to_string()));
        let withdrawal = |&(plies, side): &(usize, Side)| types::Withdrawal {
            side: side.to_string(),
            plies: plies as u32,
        };
        pb::Sequence {
            terms: Some(types::Terms { fen, draw_rules, ..damka_wire::terms(self.variant()) }),
            moves: self.moves.iter().map(|it| damka_wire::show(self.variant(), it)).collect(),
            withdrawals: self.withdrawals.iter().map(withdrawal).collect(),
        }
    }

    /// The game after so many plies. Where the players went on past an automatic draw, as they do
    /// at a real board, it starts again from there.
    pub(crate) fn game_at(&self, plies: usize) -> Result<Game> {
        let start = |ply: usize| {
            Game::new(self.positions[ply].clone(), self.draw_rules)
                .map_err(rule_errors::position_over)
        };
        let mut game = start(0)?;
        for (ply, played) in self.moves[..plies].iter().enumerate() {
            game.play_legal(played.clone());
            let withdrawn = self.withdrawals.iter().filter(|(after, _)| *after == ply + 1);
            withdrawn.for_each(|(_, side)| game.withdraw(*side));
            if game.outcome().is_some() && ply + 1 < self.moves.len() {
                game = start(ply + 1)?;
            }
        }
        Ok(game)
    }
}

fn invalid_withdrawal() -> Error {
    Refusal::InvalidWithdrawal.into()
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
        Sequence::new(pb::Sequence { terms: Some(terms), moves, withdrawals: Vec::new() })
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
