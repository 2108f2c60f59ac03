//! The search knows what the moves before it have done to the draw rules.

use damka_rules::{DrawRules, Game, Kind, Reason, Side};
use damka_search::plies_to_end;

use crate::setup::{choose_at_level, forces_win, game_from, play, written};

const THREE_KINGS_AGAINST_ONE: &str = "W:WK29,K30,K31:BK1";

#[test]
fn the_side_behind_takes_a_third_repetition() {
    let mut game = game_from("english", THREE_KINGS_AGAINST_ONE);
    play(&mut game, "29-25 1-6 25-29 6-1 29-25 1-6 25-29");
    let choice = choose_at_level(&game, 9, 0);
    assert_eq!((written(&game, &choice).as_str(), choice.score()), ("6-1", 0));
}

#[test]
fn a_second_occurrence_is_no_draw() {
    let mut game = game_from("english", THREE_KINGS_AGAINST_ONE);
    play(&mut game, "29-25 1-6 25-29");
    assert!(choose_at_level(&game, 9, 0).score() < -50);
}

#[test]
fn the_side_ahead_avoids_a_third_repetition() {
    let mut game = game_from("english", "B:WK25,K30,K31:BK1");
    play(&mut game, "1-6 25-29 6-1 29-25 1-6 25-29 6-1");
    for seed in 0..10 {
        let choice = choose_at_level(&game, 5, seed);
        assert!(written(&game, &choice) != "29-25" && choice.score() > 50, "{choice:?}");
    }
}

/// Makes quiet moves of kings, never to an earlier position, until a count has `plies` left.
fn shuffle_until(game: &mut Game, plies: u32) {
    let mut seen = vec![game.position().clone()];
    while game.nearest_draw().expect("a count is running").plies > plies {
        let position = game.position();
        let quiet = game.legal_moves().into_iter().find(|played| {
            let next = position.after(played);
            position.piece_at(played.from()).is_some_and(|piece| piece.kind == Kind::King)
                && !seen.contains(&next)
                && !next.legal_moves()[0].is_capture()
        });
        game.play(quiet.expect("a king has a quiet move")).expect("the move is legal");
        seen.push(game.position().clone());
    }
}

const FOUR_KINGS_AGAINST_ONE: &str = "W:WKa1,Kc1,Ke1,Kg1:BKb8";

#[test]
fn a_lost_ending_is_a_draw_when_its_count_is_nearly_out() {
    let mut game = game_from("russian", FOUR_KINGS_AGAINST_ONE);
    shuffle_until(&mut game, 1);
    assert_eq!(game.nearest_draw().unwrap().reason, Reason::Ending);
    assert_eq!(choose_at_level(&game, 9, 0).score(), 0);

    let afresh = Game::new(game.position().clone(), DrawRules::House).unwrap();
    // The 16,000 nodes of level 9 are too few to see that four kings beat one, but level 10 sees it.
    assert!(choose_at_level(&afresh, 10, 0).score() < -50);
}

#[test]
fn a_sacrifice_that_stops_the_count_wins_beyond_it() {
    let mut game = game_from("russian", FOUR_KINGS_AGAINST_ONE);
    shuffle_until(&mut game, 2);
    let plies = plies_to_end(choose_at_level(&game, 9, 0).score()).expect("a forced win");
    assert!(plies > 2 && forces_win(&game, Side::White, plies));
}

#[test]
fn the_side_ahead_does_not_let_the_idle_count_run_out() {
    let mut game = game_from("czech", "W:WKa1,Kc1,Ke1,Kg1,h2:BKb8");
    shuffle_until(&mut game, 2);
    game.play(choose_at_level(&game, 9, 0).best().clone()).expect("the move is legal");
    game.play(choose_at_level(&game, 9, 0).best().clone()).expect("the move is legal");
    assert_eq!(game.outcome(), None);
}

#[test]
fn king_against_king_is_scored_as_a_draw() {
    assert_eq!(choose_at_level(&game_from("international", "W:WK47:BK1"), 9, 0).score(), 0);
}
