//! Every automatic draw, one ply before its limit, at it and after it.

use damka_rules::{
    DrawCountdown, DrawRules, Game, Kind, Move, Outcome, Position, Reason, Side, Square, Variant,
};

use crate::notation::{game, play, position};

fn draw(reason: Reason) -> Option<Outcome> {
    Some(Outcome { winner: None, reason })
}

fn countdown(reason: Reason, plies: u32) -> Option<DrawCountdown> {
    Some(DrawCountdown { reason, plies })
}

fn on_long_diagonal(position: &Position, square: Square) -> bool {
    let (column, row) = position.variant().board().coordinates(square).expect("a square");
    column == row || column + row == 7
}

/// Whether a move suits the `play` column of `draws.tsv`.
fn suits(style: &str, ply: usize, before: &Position, legal: &Move) -> bool {
    let row = |square| before.variant().board().coordinates(square).map(|(_, row)| row);
    let by_man = before.piece_at(legal.from()).is_some_and(|piece| piece.kind == Kind::Man);
    let advances = by_man && row(legal.from()) != row(legal.to());
    let has_man =
        before.pieces().any(|(_, piece)| piece.kind == Kind::Man && piece.side == before.turn());
    let has_king =
        before.pieces().any(|(_, piece)| piece.kind == Kind::King && piece.side == before.turn());
    match style {
        "idle" => !advances,
        // Often enough that the idle count never gets near its limit.
        "advancing" => !has_king || advances == (has_man && ply % 20 == 2),
        "on_diagonal" => before.turn() == Side::White || on_long_diagonal(before, legal.to()),
        "off_diagonal" => !on_long_diagonal(before, legal.to()),
        _ => panic!("no style of play is called {style}"),
    }
}

/// Extends `line` to `plies` moves with no capture, crowning, win or repeated position.
fn mark_time(style: &str, plies: usize, seen: &mut Vec<Position>, line: &mut Vec<Move>) -> bool {
    let before = seen[seen.len() - 1].clone();
    if before.legal_moves().first().is_none_or(Move::is_capture) {
        return false;
    }
    if line.len() == plies {
        return true;
    }
    for (legal, after) in before.successors() {
        if legal.crowns() || seen.contains(&after) || !suits(style, line.len(), &before, &legal) {
            continue;
        }
        seen.push(after);
        line.push(legal);
        if mark_time(style, plies, seen, line) {
            return true;
        }
        seen.pop();
        line.pop();
    }
    false
}

fn marking_time(start: &Position, style: &str, plies: usize) -> Vec<Move> {
    let mut line = Vec::new();
    assert!(
        mark_time(style, plies, &mut vec![start.clone()], &mut line),
        "{start:?} has no such line"
    );
    line
}

#[test]
fn each_count_draws_exactly_at_its_limit() {
    for row in include_str!("../data/draws.tsv").lines().skip(1) {
        let cells: Vec<&str> = row.split('\t').collect();
        let start = position(cells[0], cells[2]);
        let reason = if cells[4] == "ending" { Reason::Ending } else { Reason::NoProgress };
        let limit = 2 * cells[5].parse::<usize>().unwrap();
        let line = marking_time(&start, cells[3], limit + 1);

        let mut game = Game::new(start, cells[1].parse().unwrap()).unwrap();
        for (ply, legal) in (1..).zip(line) {
            game.play(legal).expect("the move is legal");
            assert_eq!(game.moves().len(), ply, "{row}");
            assert_eq!(game.outcome(), draw(reason).filter(|_| ply >= limit), "ply {ply} of {row}");
            assert_eq!(game.legal_moves().is_empty(), ply >= limit, "ply {ply} of {row}");
            if ply + 1 >= limit {
                let expected = countdown(reason, 1).filter(|_| ply < limit);
                assert_eq!(game.nearest_draw(), expected, "ply {ply} of {row}");
            }
        }
    }
}

#[test]
fn repetition_draws_at_the_occurrence_that_the_variant_names() {
    for variant in Variant::all()
        .iter()
        .filter(|variant| variant.id() != "breakthrough" && variant.is_for_two())
    {
        let (fen, cycle) = match variant.id() {
            "turkish" | "armenian" | "dameo" => ("W:WKa1,Kb1:BKg8,Kh8", "a1-a2 h8-h7 a2-a1 h7-h8"),
            "english" | "pool" => ("W:WK30,K31:BK2,K3", "30-25 3-7 25-30 7-3"),
            "italian" | "spanish" | "portuguese" => ("W:WK30,K31:BK2,K3", "31-28 2-6 28-31 6-2"),
            "altai" => ("W:W46,Y52:B11,Y17", "46-47 11-12 47-46 12-11"),
            "hexdame" => ("W:WKb1,Kc1:BKg9,Kh9", "b1-c2 h9-g8 c2-b1 g8-h9"),
            "hourglass" | "lakes" | "diamond" => ("W:WKg1:BKd10", "g1-h2 d10-c9 h2-g1 c9-d10"),
            "canadian" => ("W:WK68,K69:BK1,K2", "68-61 1-7 61-68 7-1"),
            _ if variant.board().is_numbered() => ("W:WK47,K48:BK1,K3", "47-41 1-6 41-47 6-1"),
            _ => ("W:WKc1,Ke1:BKd8,Kf8", "c1-b2 d8-c7 b2-c1 c7-d8"),
        };
        let limit = match variant.id() {
            "frisian" | "frysk" => usize::MAX,
            "italian" => 12,
            _ => 8,
        };
        for rules in [DrawRules::House, DrawRules::Federation] {
            let mut game = Game::new(position(variant.id(), fen), rules).unwrap();
            for (ply, written) in (1..=20).zip(cycle.split(' ').cycle()) {
                play(&mut game, written);
                let expected = draw(Reason::Repetition).filter(|_| ply >= limit);
                assert_eq!(game.outcome(), expected, "{variant} at ply {ply}");
            }
        }
    }
}

#[test]
fn on_hexagons_each_of_a_mans_three_steps_advances() {
    for step in ["c2-c3", "c2-d3", "c2-d2"] {
        let game = game("hexdame", "W:WKa1,c2:BKh9", &format!("a1-a2 h9-g9 {step}"));
        assert_eq!(game.nearest_draw(), countdown(Reason::NoProgress, 50), "{step}");
    }
}

#[test]
fn the_same_pieces_with_the_other_side_to_move_are_no_repetition() {
    // White takes three moves to come back, so the start recurs once with each side to move.
    let moves = "c1-b2 d8-c7 b2-a3 c7-d8 a3-c1 d8-c7 c1-b2 c7-d8 b2-c1";
    assert_eq!(game("czech", "W:WKc1,Kg1:BKd8,Kb8", moves).outcome(), None);
}

#[test]
fn turkish_is_drawn_as_soon_as_each_side_has_one_piece() {
    let mut game = game("turkish", "W:WKa1:Ba4,h7", "");
    assert_eq!(game.outcome(), None);
    play(&mut game, "a1xa5");
    assert_eq!(game.outcome(), draw(Reason::Ending));
    play(&mut game, "h7-g7");
    assert_eq!(game.outcome(), draw(Reason::Ending));
}

#[test]
fn turkish_one_against_one_goes_on_if_the_side_to_move_can_capture() {
    let mut game = game("turkish", "W:Wd3:Bd4,Kh5", "d3xd5");
    assert_eq!(game.outcome(), None);
    play(&mut game, "h5xa5");
    assert_eq!(game.outcome().unwrap().winner, Some(Side::Black));
}

#[test]
fn a_move_that_wins_at_the_limit_still_wins() {
    let mut game = game("dameo", "W:WKa1:BKg8", "a1-a2 g8-g7 a2-g2");
    assert_eq!(game.nearest_draw(), countdown(Reason::Ending, 1));
    play(&mut game, "g7xg1");
    assert_eq!(
        game.outcome(),
        Some(Outcome { winner: Some(Side::Black), reason: Reason::NoPieces })
    );
}

#[test]
fn an_advance_or_a_capture_restarts_the_idle_count() {
    let mut game = game("czech", "W:WKc1,g1:BKd8,b8,a7", "c1-b2 d8-c7");
    assert_eq!(game.nearest_draw(), countdown(Reason::NoProgress, 28));
    play(&mut game, "g1-f2");
    assert_eq!(game.nearest_draw(), countdown(Reason::NoProgress, 30));
    play(&mut game, "c7-e5");
    assert_eq!(game.nearest_draw(), countdown(Reason::NoProgress, 29));
    play(&mut game, "b2xh8");
    assert_eq!(game.nearest_draw(), countdown(Reason::NoProgress, 30));
}

#[test]
fn english_house_rules_restart_at_a_crowning_but_not_at_an_advance() {
    let start = position("english", "W:W9,K30:BK4,12");
    for (rules, after_advance) in [(DrawRules::House, 78), (DrawRules::Federation, 79)] {
        let mut game = Game::new(start.clone(), rules).unwrap();
        play(&mut game, "9-5 4-8");
        assert_eq!(game.nearest_draw(), countdown(Reason::NoProgress, after_advance));
        play(&mut game, "5-1");
        assert_eq!(game.nearest_draw(), countdown(Reason::NoProgress, 80));
    }
}

#[test]
fn an_ending_counts_from_the_move_that_brings_it_about() {
    let mut game = game("international", "B:WK49,K50,K48,12:BK1", "");
    assert_eq!(game.nearest_draw(), countdown(Reason::NoProgress, 50));
    play(&mut game, "1x18");
    assert_eq!(game.nearest_draw(), countdown(Reason::Ending, 10));
}

#[test]
fn a_crowning_does_not_restart_an_ending_that_still_holds() {
    let game = game("international", "W:W10,K49,K50:BK1", "49-43 1-7 10-4");
    assert_eq!(game.nearest_draw(), countdown(Reason::Ending, 7));
}

#[test]
fn a_capture_within_one_clause_does_not_restart_it() {
    let mut game =
        Game::new(position("international", "W:W17,K49:BK1"), DrawRules::Federation).unwrap();
    play(&mut game, "17-12 1x18");
    assert_eq!(game.nearest_draw(), countdown(Reason::Ending, 8));
}

#[test]
fn a_crowning_restarts_the_russian_count_of_unchanged_material() {
    let mut game = game("russian", "W:WKc1,a7:BKh4", "c1-a3 h4-e1");
    assert_eq!(game.nearest_draw(), countdown(Reason::Ending, 8));
    play(&mut game, "a7-b8");
    assert_eq!(game.nearest_draw(), countdown(Reason::Ending, 10));
}

#[test]
fn leaving_the_long_diagonal_starts_its_count_afresh() {
    let mut game = game("russian", "W:WKc1,Kg1,a3:BKh8", "g1-h2 h8-g7");
    assert_eq!(game.nearest_draw(), countdown(Reason::Ending, 8));
    play(&mut game, "h2-g1 g7-f8");
    assert_eq!(game.nearest_draw(), countdown(Reason::NoProgress, 26));
    play(&mut game, "g1-a7 f8-g7");
    assert_eq!(game.nearest_draw(), countdown(Reason::Ending, 10));
}

#[test]
fn the_spanish_count_starts_on_the_long_diagonal_and_goes_on_off_it() {
    let mut game = game("spanish", "W:WK2,K3,K4:BK30", "");
    assert_eq!(game.nearest_draw(), countdown(Reason::NoProgress, 40));
    play(&mut game, "2-5");
    assert_eq!(game.nearest_draw(), countdown(Reason::Ending, 24));
    play(&mut game, "30-26 5-2");
    assert_eq!(game.nearest_draw(), countdown(Reason::Ending, 22));
}

#[test]
fn breakthrough_has_no_draws() {
    assert_eq!(game("breakthrough", "W:W31-50:B1-20", "32-28").nearest_draw(), None);
}

#[test]
fn only_international_and_english_offer_a_choice_of_draw_rules() {
    let offering = Variant::all().iter().filter(|variant| variant.has_draw_rules_choice());
    assert_eq!(offering.map(Variant::id).collect::<Vec<_>>(), ["international", "english"]);
}
