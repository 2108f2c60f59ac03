//! What only shatra has, beyond its vectors.

use damka_rules::{
    DrawRules, FenError, Game, Outcome, Position, Reason, SetupError, Side,
    pdn::{Record, read_games},
};

use crate::notation::{find, game, position, variant};

#[test]
fn capturing_the_biy_wins_whatever_else_is_left() {
    let game = game("altai", "W:W35,Y53:B1-9,Y28", "35x21");
    assert_eq!(
        game.outcome(),
        Some(Outcome { winner: Some(Side::White), reason: Reason::BiyCaptured })
    );
    assert_eq!(game.position().legal_moves(), []);
}

#[test]
fn a_game_starts_only_with_one_biy_on_each_side() {
    for fen in ["W:W35:BY10", "W:WY53:B11"] {
        let over = Game::new(position("altai", fen), DrawRules::House).unwrap_err();
        assert_eq!(over.reason, Reason::BiyCaptured, "{fen}");
    }
    let fault = |id, fen| Position::from_fen(&variant(id), fen).unwrap_err();
    assert_eq!(
        fault("altai", "W:WY52-53:BY10"),
        FenError::Illegal(SetupError::SecondBiy(Side::White))
    );
    assert_eq!(fault("international", "W:WY32:B1"), FenError::Illegal(SetupError::AbsentBiy));
}

#[test]
fn a_drop_and_a_jump_to_one_cell_are_two_moves_that_both_read_back() {
    const FEN: &str = "W:WY53:BY10,49";
    assert!(find(&position("altai", FEN), "53-42").unwrap().is_capture());
    assert!(!find(&position("altai", FEN), "53-53-42").unwrap().is_capture());
    for written in ["53x42", "53-53-42"] {
        let game = game("altai", FEN, written);
        let pdn = Record::from_game(&game).to_string();
        let read = read_games(pdn.as_bytes(), None).next().unwrap().unwrap();
        assert!(pdn.contains(written) && read.main_line().eq(game.moves()), "{pdn}");
    }
}

#[test]
fn dropping_a_reserve_advances_and_dropping_the_biy_does_not() {
    for (drop, plies) in [("54-40", 100), ("53-40", 97)] {
        let game = game("altai", "W:W46,Y53,54:BY10,11", &format!("46-47 11-12 {drop}"));
        assert_eq!(game.nearest_draw().unwrap().plies, plies, "{drop}");
    }
}

#[test]
fn a_biy_and_a_batyr_that_change_places_make_another_position() {
    let hash = |fen| position("altai", fen).hash();
    assert_ne!(hash("W:WY46,K47:BY10"), hash("W:WK46,Y47:BY10"));
}
