//! Three sides: going out, withdrawing, and how the game ends.

use damka_rules::{
    Departure, DrawRules, Game, Outcome, Reason, Side,
    pdn::{Ending, Record, read_games},
};

use crate::notation::{game, play, position, variant};

fn out(side: Side, plies: usize, reason: Option<Reason>) -> Departure {
    Departure { side, plies, reason }
}

#[test]
fn each_side_is_turned_to_the_bottom_by_its_rotation() {
    let (trio, corners) = (variant("trio"), ["a1", "e9", "i5"]);
    let board = trio.board();
    for (&side, corner) in trio.sides().iter().zip(corners) {
        let cell = board.cells().iter().find(|cell| cell.square == board.square(corner)).unwrap();
        let (x, y) = (cell.x - board.width() / 2.0, cell.y - board.height() / 2.0);
        let (sin, cos) = f32::from(trio.rotation(side)).to_radians().sin_cos();
        assert!((x * sin + y * cos - 4.0).abs() < 0.01, "{side}");
    }
}

#[test]
fn a_side_without_pieces_is_out_and_the_others_play_on() {
    let game = game("trio", "W:Wc3:Rd4:Bi5", "c3xe5");
    assert_eq!((game.position().fen().as_str(), game.outcome()), ("B:We5:R:Bi5", None));
    assert_eq!(game.departures(), [out(Side::Red, 1, Some(Reason::NoPieces))]);
}

/// Red's man is surrounded, and d4-e4 fills the last cell that it could jump to.
const HEMMED_IN: &str = "W:Wd1,e1,c2,d2,f2,e3,f3,d4,g4:Re2:Bi7";

#[test]
fn a_blocked_side_leaves_the_board_with_the_move_before() {
    let mut game = game("trio", HEMMED_IN, "d4-e4");
    assert_eq!(game.position().fen(), "B:Wd1,e1,c2,d2,f2,e3,f3,e4,g4:R:Bi7");
    assert_eq!(game.departures(), [out(Side::Red, 1, Some(Reason::NoMoves))]);
    game.undo();
    assert_eq!((game.position(), game.departures()), (&position("trio", HEMMED_IN), &[][..]));
}

#[test]
fn the_last_side_left_wins_by_how_the_last_rival_went() {
    for (fen, moves, reason) in [
        ("W:Wc3:Rd4:Bf6", "c3xe5xg7", Reason::NoPieces),
        (HEMMED_IN.trim_end_matches("i7"), "d4-e4", Reason::NoMoves),
    ] {
        let game = game("trio", fen, moves);
        assert_eq!(game.outcome(), Some(Outcome { winner: Some(Side::White), reason }));
        assert!(game.position().legal_moves().is_empty());
    }
}

#[test]
fn no_game_starts_with_one_side_or_with_a_mover_who_is_out() {
    for fen in ["W:Wa1:R:B", "R:Wa1:R:Bi5", "R:Wd1,e1,f2:Re2:Bi7"] {
        assert!(Game::new(position("trio", fen), DrawRules::House).is_err(), "{fen}");
    }
}

#[test]
fn a_withdrawal_passes_the_turn_only_if_it_was_that_sides() {
    for (side, fen) in [(Side::Red, "B:Wa2:R:Bi5"), (Side::Black, "R:Wa2:Re9:B")] {
        let mut game = game("trio", "W:Wa1:Re9:Bi5", "a1-a2");
        game.withdraw(side);
        game.withdraw(side);
        assert_eq!(game.position().fen(), fen);
        assert_eq!(game.departures(), [out(side, 1, None)]);
        assert_eq!(game.position_at(1).as_ref(), Some(game.position()));
        game.withdraw(Side::White);
        assert!(game.outcome().is_some_and(|outcome| outcome.winner.is_some()));
    }
}

#[test]
fn the_idle_count_is_of_moves_by_each_side_that_is_still_in() {
    let mut game = game("trio", "W:WKa1:RKc7:BKh4", "a1-b1");
    assert_eq!(game.nearest_draw().map(|draw| draw.plies), Some(74));
    game.withdraw(Side::Red);
    assert_eq!(game.nearest_draw().map(|draw| draw.plies), Some(50));
}

#[test]
fn the_third_occurrence_draws_for_all() {
    let circle = "a1-b1 c7-d8 h4-i5 b1-a1 d8-c7 i5-h4 ";
    let game = game("trio", "W:WKa1:RKc7:BKh4", &circle.repeat(2));
    assert_eq!(game.outcome(), Some(Outcome { winner: None, reason: Reason::Repetition }));
}

#[test]
fn a_record_sets_the_pieces_up_afresh_after_a_withdrawal_and_reads_back() {
    let mut game = game("trio", "W:Wa1:Re9:Bi5", "a1-a2 e9-e8");
    game.withdraw(Side::Black);
    play(&mut game, "a2-a3 e8-e7");
    let mut record = Record::from_game(&game);
    record.set_result(Ending::Win(Side::Red));
    let text = record.to_string();
    assert!(text.contains("1. a1-a2 e9-e8 /FEN \"W:Wa2:Re8:B\"/ 2. a2-a3 e8-e7 *"), "{text}");
    assert!(text.contains("[Result \"0-1-0\"]"), "{text}");
    assert_eq!(read_games(text.as_bytes(), None).next().unwrap().unwrap().to_string(), text);
}

#[test]
fn a_side_that_is_set_up_without_pieces_is_out_from_the_start() {
    let game = game("trio", "W:Wa1:Re9:B", "");
    assert_eq!(game.departures(), [out(Side::Black, 0, Some(Reason::NoPieces))]);
}
