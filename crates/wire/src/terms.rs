//! Reading the terms that a user or another service sends.

use damka_game::{Terms, draw_rules, set_up};
use damka_proto::types::v1 as pb;
use damka_rules::{DrawRules, Game, Side, Variant};
use damka_runtime::Result;

use crate::{
    convert::{IntoTyped, show},
    move_cache::CachedMoves,
};

/// The variant that some terms name.
pub fn variant_of(terms: &pb::Terms) -> Result<Variant> {
    Ok(damka_game::variant(&terms.variant, terms.board.as_deref())?)
}

/// Terms that name a variant, and leave all else to the defaults.
pub fn terms(variant: &Variant) -> pb::Terms {
    let board = variant.custom_board().map(ToString::to_string);
    pb::Terms { variant: variant.id().to_owned(), board, ..Default::default() }
}

/// Refuses terms that no game can be played on. Call it through a [`Meter`](crate::Meter).
pub fn check_terms(terms: &pb::Terms, default_draw_rules: DrawRules) -> Result<Terms> {
    let start = set_up(&variant_of(terms)?, terms.fen.as_deref(), &CachedMoves)?;
    let draw_rules = draw_rules(terms.draw_rules.as_deref())?.unwrap_or(default_draw_rules);
    let even = Terms::new(&start, terms.time_control.typed()?, draw_rules)?;
    Ok(match terms.odds.clone().typed()? {
        Some(odds) => even.with_odds(odds)?,
        None => even,
    })
}

/// The game of terms that have been accepted before, ready for its first move.
pub fn game(terms: &pb::Terms) -> Result<Game> {
    let mut terms = terms.clone();
    terms.draw_rules.get_or_insert_with(|| DrawRules::House.to_string());
    Ok(terms.typed::<Terms>()?.new_board()?)
}

/// All that the engine needs of a game: a start, and the moves from it. Nothing before a
/// withdrawal has a bearing on what follows, so it starts from the last.
pub fn question(game: &Game) -> (pb::Terms, Vec<pb::Move>) {
    let (variant, from) = (game.variant(), game.last_withdrawal().unwrap_or(0));
    let fen = game.position_at(from).map(|start| start.fen());
    let moves = game.moves()[from..].iter().map(|played| show(variant, played)).collect();
    (pb::Terms { fen, draw_rules: Some(game.draw_rules().to_string()), ..terms(variant) }, moves)
}

/// The side that a game's creator asks for, or else one drawn by lot.
pub fn own_side(sides: &[Side], wanted: Option<&str>) -> Result<Side> {
    Ok(damka_game::own_side(sides, wanted, rand::random::<u32>() as usize)?)
}

#[cfg(test)]
mod tests {
    use damka_game::variant;

    use super::*;

    #[test]
    fn a_set_up_with_too_many_moves_is_refused() {
        let altai = variant("altai", None).unwrap();
        let fen = "W:WY27:BY1,19,20,21,22,23,26,28,30,33,34,35,36,37,40,42";
        assert_eq!(set_up(&altai, Some(fen), &CachedMoves).unwrap_err().code, "too_many_moves");
    }

    #[test]
    fn the_engine_is_asked_from_the_last_withdrawal_on() {
        let mut game = Game::new(variant("trio", None).unwrap().start(), DrawRules::House).unwrap();
        let play = |game: &mut Game| game.play_legal(game.position().legal_moves().remove(0));
        play(&mut game);
        game.withdraw(Side::White);
        let start = game.position().fen();
        play(&mut game);
        let (terms, moves) = question(&game);
        assert_eq!((terms.fen, moves.len()), (Some(start), 1));
    }

    #[test]
    fn terms_carry_a_board_that_is_not_built_in() {
        let small = variant("Small one", Some("#b.b\r\no.o.\r\n.o.o\r\nw.w#\r\n")).unwrap();
        let sent = terms(&small);
        assert_eq!((&*sent.variant, variant_of(&sent).unwrap()), ("small-one", small));
        assert_eq!(variant("small-one", None).unwrap_err().code, "unknown_variant");
    }
}
