//! A refused move says which rule forbids it and which pieces could move.

use std::collections::BTreeSet;

use damka_rules::{MAX_PATH_LEN, Rule};

use crate::notation::{find, game, names, paths, play, position, variant};

const REFUSALS: &str = include_str!("../data/refusals.tsv");

#[test]
fn each_refusal_names_its_rule_and_the_pieces_that_can_move() {
    for row in REFUSALS.lines().skip(1) {
        let cells: Vec<&str> = row.split('\t').collect();
        let position = position(cells[0], cells[1]);
        let refusal = find(&position, cells[2]).expect_err(row);
        assert_eq!(refusal.code(), cells[3], "{row}");
        assert_eq!(
            names(&position, refusal.pieces()).join(","),
            cells[4].trim_matches('-'),
            "{row}"
        );
    }
}

#[test]
fn every_rule_has_an_example() {
    let codes: BTreeSet<_> = REFUSALS.lines().filter_map(|row| row.split('\t').nth(3)).collect();
    let without: Vec<_> = Rule::ALL.iter().filter(|rule| !codes.contains(rule.code())).collect();
    // This one needs earlier moves, so it is tested below.
    assert_eq!(without, [&Rule::KingStepLimit]);
}

const THREE_KING_STEPS: &str = "46-41 1-6 41-47 6-11 47-42 11-16";

#[test]
fn a_frisian_king_may_not_take_a_fourth_step_in_a_row() {
    let mut game = game("frisian", "W:WK46,49:B1", THREE_KING_STEPS);
    let refusal = find(game.position(), "42-47").unwrap_err();
    assert_eq!(refusal.rule(), Rule::KingStepLimit);
    assert_eq!(names(game.position(), refusal.pieces()), ["49"]);

    play(&mut game, "49-44 16-21");
    assert!(find(game.position(), "42-47").is_ok(), "a move by another piece clears the count");
}

#[test]
fn a_frisian_king_without_men_moves_as_often_as_it_likes() {
    let game = game("frisian", "W:WK46,K49:B1", THREE_KING_STEPS);
    assert!(find(game.position(), "42-47").is_ok());
}

#[test]
fn a_refusal_says_what_to_do_instead() {
    let position = position("russian", "W:Wc3,e3,g3:Bd2");
    let refusal = find(&position, "g3-h4").unwrap_err();
    assert_eq!(refusal.to_string(), "Capturing is compulsory. Capture with the piece on c3 or e3.");
    assert_eq!(paths(&position, refusal.candidates()), ["c3xe1", "e3xc1"]);
}

#[test]
fn a_path_of_any_length_gets_a_short_answer() {
    let position = position("russian", "W:Wc3:Bh8");
    for length in [0, MAX_PATH_LEN + 1] {
        assert_eq!(
            position.find_move(&vec!["c3"; length]).unwrap_err().rule(),
            Rule::MalformedPath
        );
    }
    let refusal = position.find_move(&["c3", &"\n".repeat(10_000)]).unwrap_err().to_string();
    assert!(refusal.len() < 120 && !refusal.contains('\n'), "{refusal}");
}

#[test]
fn a_square_of_another_board_is_unknown() {
    let foreign: Vec<_> = variant("canadian").board().squares().rev().take(2).collect();
    let refusal = position("russian", "W:Wc3:Bh8").find_path(&foreign).unwrap_err();
    assert_eq!(refusal.rule(), Rule::UnknownSquare);
}
