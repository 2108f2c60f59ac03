//! Levels, seeds, and the ways to end a search.

use std::{collections::HashSet, sync::atomic::AtomicBool, time::Duration};

use damka_rules::Variant;
use damka_search::{GameOver, Level, Limits, choose_move};

use crate::scene::{game_from, new_game, play, think, variant};

const TOP: Limits = Limits { level: Level::MAX, max_time: None, seed: 0 };

/// Far less than the top level searches when left alone.
const FEW_NODES: u64 = 2_000;

#[test]
fn the_levels_are_one_to_ten() {
    assert!((1..=10).all(|number| Level::new(number).map(Level::get) == Ok(number)));
    for number in [0, 11, 257, u32::MAX] {
        let sentence = format!("There is no level {number}. Choose one from 1 to 10.");
        assert_eq!(Level::new(number).unwrap_err().to_string(), sentence);
    }
}

#[test]
fn a_won_or_drawn_game_has_no_move_to_choose() {
    let mut won = game_from("russian", "W:Wc3:Bd4");
    play(&mut won, "c3-e5");
    let mut drawn = game_from("english", "W:WK29:BK4");
    play(&mut drawn, &"29-25 4-8 25-29 8-4 ".repeat(2));
    for game in [won, drawn] {
        assert_eq!(choose_move(&game, TOP, &AtomicBool::new(false)), Err(GameOver));
    }
}

#[test]
fn no_time_or_a_raised_flag_still_yields_a_legal_move() {
    for game in Variant::all().iter().map(new_game) {
        for (max_time, stop) in [(Some(Duration::ZERO), false), (None, true)] {
            let limits = Limits { max_time, ..TOP };
            let choice = choose_move(&game, limits, &AtomicBool::new(stop)).unwrap();
            assert!(game.position().is_legal(&choice.best));
            assert!(choice.nodes < FEW_NODES, "{choice:?}");
        }
    }
}

#[test]
fn a_time_cap_too_long_for_the_clock_is_no_cap() {
    let game = new_game(&variant("russian"));
    let limits = Limits { level: Level::new(6).unwrap(), max_time: Some(Duration::MAX), seed: 3 };
    assert_eq!(choose_move(&game, limits, &AtomicBool::new(false)), Ok(think(&game, 6, 3)));
}

#[test]
fn a_sole_move_gets_a_short_search_and_a_true_score() {
    // White has to take a man, and will still be three behind.
    let game = game_from("russian", "W:Wa1,c1,e1,g1,c3:Bd4,b8,d8,f8,h8,a7,c7,e7,h6");
    assert_eq!(game.legal_moves().len(), 1);
    let choice = think(&game, 10, 0);
    assert!(choice.nodes <= 20_000 && choice.depth >= 6, "{choice:?}");
    assert!((-900..-200).contains(&choice.score), "{choice:?}");
}

#[test]
fn the_same_seed_gives_the_same_choice() {
    let game = new_game(&variant("international"));
    for number in 1..=8 {
        assert_eq!(think(&game, number, 42), think(&game, number, 42));
    }
}

#[test]
fn games_vary_from_the_first_move() {
    for id in ["russian", "international", "english"] {
        let game = new_game(&variant(id));
        for number in [1, 5, 8] {
            let first: HashSet<_> = (0..12).map(|seed| think(&game, number, seed).best).collect();
            assert!(first.len() > 1, "{id} at level {number}");
        }
    }
}

#[test]
fn after_the_opening_level_eight_leaves_nothing_to_chance() {
    let mut game = new_game(&variant("russian"));
    while game.moves().len() < 12 || game.legal_moves().len() < 3 {
        game.play(think(&game, 5, 0).best);
    }
    for seed in 1..6 {
        assert_eq!(think(&game, 8, seed), think(&game, 8, 0));
    }
}

#[test]
fn a_board_full_of_kings_stays_within_the_node_limit() {
    for (id, fen) in [("canadian", "W:WK43-72:BK1-30"), ("antidraughts", "W:WK31-50:BK1-20")] {
        let game = game_from(id, fen);
        let choice = think(&game, 8, 0);
        assert!(game.position().is_legal(&choice.best) && choice.nodes <= 50_000, "{choice:?}");
    }
}
