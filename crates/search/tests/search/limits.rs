//! Levels, seeds, and the ways to end a search.

use std::{collections::HashSet, sync::atomic::AtomicBool, time::Duration};

use damka_rules::{DrawRules, Game, Position, Variant, work};
use damka_search::{DEFAULT_TABLE_BYTES, Engine, GameOver, Level, Limits, Time, Turn};

use crate::setup::{NodeClock, choose, choose_at_level, game_from, new_game, play, variant};

const TOP: Turn = Turn { level: Level::MAX, max_time: None, seed: 0 };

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
        assert_eq!(choose(&game, TOP, false), Err(GameOver));
    }
}

#[test]
fn no_time_or_a_raised_flag_still_yields_a_legal_move() {
    for game in Variant::all().iter().map(new_game) {
        for (max_time, stop) in [(Some(Duration::ZERO), false), (None, true)] {
            let choice = choose(&game, Turn { max_time, ..TOP }, stop).unwrap();
            assert!(game.position().is_legal(choice.best()));
            assert!(choice.nodes < FEW_NODES, "{choice:?}");
        }
    }
}

#[test]
fn a_time_limit_is_counted_on_the_clock_that_the_caller_gave() {
    let game = new_game(&variant("russian"));
    let limits = Limits { time: Some(Time::Fixed(Duration::from_millis(2))), ..Limits::default() };
    let found = Engine::new(1 << 16, &NodeClock).search(&game, &limits, &AtomicBool::new(false));
    // Ten readings use the time up, and the search spends one of them on its first result.
    assert_eq!(found.unwrap().nodes, 9 * 1024);
}

#[test]
fn a_time_cap_too_long_for_the_clock_is_no_cap() {
    let game = new_game(&variant("russian"));
    let turn = Turn { level: Level::new(6).unwrap(), max_time: Some(Duration::MAX), seed: 3 };
    assert_eq!(choose(&game, turn, false), Ok(choose_at_level(&game, 6, 3)));
}

#[test]
fn a_sole_move_gets_a_short_search_and_a_true_score() {
    // White has to take a man, and will still be three behind.
    let game = game_from("russian", "W:Wa1,c1,e1,g1,c3:Bd4,b8,d8,f8,h8,a7,c7,e7,h6");
    assert_eq!(game.legal_moves().len(), 1);
    let choice = choose_at_level(&game, 10, 0);
    assert!(choice.nodes <= 20_000 && choice.depth >= 6, "{choice:?}");
    assert!((-900..-150).contains(&choice.score()), "{choice:?}");
}

#[test]
fn the_same_seed_gives_the_same_choice() {
    let game = new_game(&variant("international"));
    for number in 1..=8 {
        assert_eq!(choose_at_level(&game, number, 42), choose_at_level(&game, number, 42));
    }
}

#[test]
fn games_vary_from_the_first_move() {
    for id in ["russian", "international", "english"] {
        let game = new_game(&variant(id));
        for number in [1, 5, 9] {
            let first: HashSet<_> =
                (0..12).map(|seed| choose_at_level(&game, number, seed).best().clone()).collect();
            assert!(first.len() > 1, "{id} at level {number}");
        }
    }
}

#[test]
fn after_the_opening_level_nine_leaves_nothing_to_chance() {
    let mut game = new_game(&variant("russian"));
    while game.moves().len() < 12 || game.legal_moves().len() < 3 {
        game.play(choose_at_level(&game, 5, 0).best().clone()).expect("the move is legal");
    }
    for seed in 1..6 {
        assert_eq!(choose_at_level(&game, 9, seed), choose_at_level(&game, 9, 0));
    }
}

#[test]
fn a_board_full_of_kings_stays_within_the_node_limit() {
    for (id, fen) in [("canadian", "W:WK43-72:BK1-30"), ("antidraughts", "W:WK31-50:BK1-20")] {
        let game = game_from(id, fen);
        let choice = choose_at_level(&game, 9, 0);
        assert!(game.position().is_legal(choice.best()) && choice.nodes <= 16_000, "{choice:?}");
    }
}

#[test]
fn several_lines_have_different_first_moves_and_can_be_played_out() {
    let limits = Limits { depth: Some(6), ..Limits::default() };
    for game in Variant::all().iter().map(new_game) {
        let mut depths = Vec::new();
        let report = |round: damka_search::Analysis| depths.push(round.depth);
        let analysis = Engine::new(1 << 16, &NodeClock)
            .analyse(&game, &limits, 3, &AtomicBool::new(false), report)
            .unwrap();
        assert_eq!(depths, [1, 2, 3, 4, 5, 6]);
        assert!(analysis.lines.is_sorted_by_key(|line| -line.score));
        let first: HashSet<_> = analysis.lines.iter().map(|line| &line.moves[0]).collect();
        assert_eq!(first.len(), game.legal_moves().len().min(3));
        for line in &analysis.lines {
            assert!(line.moves.len() > 2, "{line:?}");
            line.moves.iter().fold(game.position().clone(), |position, played| {
                assert!(position.is_legal(played));
                position.after(played)
            });
        }
    }
}

#[test]
fn several_lines_are_in_order_wherever_the_search_is_cut_short() {
    let game = new_game(&variant("russian"));
    for nodes in (1..2000).step_by(13) {
        let limits = Limits { nodes: Some(nodes), ..Limits::default() };
        let analysis = Engine::new(1 << 12, &NodeClock).analyse(
            &game,
            &limits,
            4,
            &AtomicBool::new(false),
            drop,
        );
        assert!(analysis.unwrap().lines.is_sorted_by_key(|line| -line.score), "{nodes} nodes");
    }
}

#[test]
fn a_search_that_comes_upon_crowded_boards_ends_there_with_a_legal_move() {
    let fen = "W:W6:BK2,K4,K9,K10,K13,K18,K21,K22,K25,K27,K29,K30,K34,K36-40,K43,K47";
    let start = Position::from_fen(&Variant::by_id("frisian").unwrap(), fen).unwrap();
    let game = Game::new(start, DrawRules::House).unwrap();
    let (limits, stop) = (Limits::default(), AtomicBool::new(false));
    let search = work::within(u64::MAX, || {
        Engine::new(DEFAULT_TABLE_BYTES, &NodeClock).search(&game, &limits, &stop)
    });
    assert!(game.position().is_legal(search.result.unwrap().unwrap().best()));
    assert!(search.steps < 20 * work::POSITION_STEPS, "{}", search.steps);
}
