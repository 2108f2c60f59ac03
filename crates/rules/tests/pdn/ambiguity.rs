//! Captures with the same start and end.

use damka_rules::{
    DrawRules, Game,
    pdn::{Fault, Record},
};

use crate::samples::{fault, moves, notes, one};

/// The king takes 13, 32 and 20, or 13, 37 and 20. One man is left, on 37 or on 32.
const TWO_WAYS: &str = "[GameType \"20\"][FEN \"W:WK4:B13,20,32,37\"]\n";

/// `f8:b4` takes one piece or four.
const ONE_OR_FOUR: &str =
    "[GameType \"25\"][FEN \"W:We3,g3,h4,a5,b2,h2,a3,Kf8:Bc5,e5,g5,g7,h8\"]\n";

#[test]
fn an_ambiguous_move_is_refused_with_its_candidates() {
    let error = fault(&format!("{TWO_WAYS}1. 4x15 *"));
    let Fault::Ambiguous(candidates) = error.fault() else { panic!("{error}") };
    let mut candidates = candidates.clone();
    candidates.sort();
    assert_eq!(candidates, ["4x27x38x15", "4x31x42x15"]);
    assert_eq!((error.line(), error.move_label()), (2, Some("1. 4x15")));
}

#[test]
fn the_rest_of_the_game_settles_an_ambiguous_move() {
    assert_eq!(moves(&one(format!("{TWO_WAYS}1. 4x15 37-41")))[0], "4x27x38x15");
    assert_eq!(moves(&one(format!("{TWO_WAYS}1. 4x15 32-37")))[0], "4x31x42x15");
}

#[test]
fn a_rest_that_fits_both_settles_nothing() {
    let game = "[GameType \"20\"][FEN \"W:WK4:B1,13,20,32,37\"] 1. 4x15 1-6";
    assert!(matches!(fault(game).fault(), Fault::Ambiguous(_)));
    assert_eq!(moves(&one(format!("{game} 2. 15-4 37-41")))[0], "4x27x38x15");
}

#[test]
fn a_fault_after_an_ambiguous_move_is_named_where_it_is() {
    for reply in ["37-41", "32-37"] {
        let error = fault(&format!("{TWO_WAYS}1. 4x15 {reply} 2. 15-16"));
        assert_eq!(error.move_label(), Some("2. 15-16"));
    }
}

#[test]
fn any_landing_square_that_tells_the_captures_apart_will_do() {
    assert_eq!(moves(&one(format!("{TWO_WAYS}1. 4x38x15"))), ["4x27x38x15"]);
}

#[test]
fn a_whole_path_is_shortened_where_the_ends_suffice() {
    let record = one("[GameType \"20\"][FEN \"W:W33:B19,28,18\"] 1. 33x22x13x24");
    assert_eq!(moves(&record), ["33x24"]);
}

#[test]
fn a_single_jump_has_no_longer_spelling_and_is_read_with_a_note() {
    let record = one(format!("{ONE_OR_FOUR}1. f8:b4"));
    assert_eq!(record.main_line().next().unwrap().captures().len(), 1);
    assert!(notes(&record)[0].contains("read as one jump"));
}

#[test]
fn an_export_says_which_capture_was_played() {
    for tags in [TWO_WAYS, ONE_OR_FOUR] {
        let start = one(tags).start().clone();
        for played in start.legal_moves() {
            let mut game = Game::new(start.clone(), DrawRules::House).unwrap();
            game.play(played.clone()).expect("the move is legal");
            assert!(one(Record::from_game(&game).to_string()).main_line().eq([&played]));
        }
    }
}
