//! Positions with so many routes that the generator skips most of them.
//!
//! The rows of `crowded.tsv` come from a search that skips none.

use damka_rules::{
    Rule, pdn,
    work::{self, POSITION_STEPS, QUICK_STEPS},
};

use crate::{
    notation::{find, names, position},
    reference::Reference,
    vectors::rows,
};

const CROWDED: &str = include_str!("../data/crowded.tsv");
const WORST: &str =
    "W:WK1,K6,K45,K50:BK4,K7,K9,K10,K13,K18,K21,K22,K25,K27,K29,K30,K34,K36-40,K43,K47";

#[test]
fn skipping_routes_changes_neither_the_moves_nor_the_route_shown() {
    for row in rows(CROWDED) {
        let position = position(row[0], row[1]);
        let legal = position.legal_moves();
        assert_eq!(legal.len().to_string(), row[2], "{position:?}");
        assert_eq!(position.perft(1), Ok(legal.len() as u64), "{position:?}");
        let last = legal.last().expect("a move");
        assert_eq!(names(&position, last.path()).join("x"), row[3]);
        assert_eq!(find(&position, row[3]).as_ref(), Ok(last));
        assert!(position.is_legal(last), "{position:?}");
    }
}

#[test]
fn a_long_capture_that_stops_one_jump_early_is_unfinished() {
    for row in rows(CROWDED) {
        let (cut_short, _) = row[3].rsplit_once('x').expect("a capture");
        let refusal = find(&position(row[0], row[1]), cut_short).unwrap_err();
        assert_eq!(refusal.rule(), Rule::CaptureUnfinished, "{cut_short}");
        assert_eq!(refusal.candidates().len().to_string(), row[2]);
    }
}

#[test]
fn four_frisian_kings_can_take_a_whole_army_in_108_ways() {
    let legal = position("frisian", WORST).legal_moves();
    assert_eq!(legal.len(), 108);
    assert!(legal.iter().all(|capture| capture.captures().len() == 20));
}

#[test]
fn a_route_that_joins_an_earlier_one_still_finds_its_move() {
    let fen = "W:WK46:BK4,K10,K11,K18,K19,K22,K25,K26,K27,K29,K30,K34,K41";
    let position = position("frisian", fen);
    let routes = Reference::new(&position).routes();
    assert!(routes.len() > position.legal_moves().len());
    for route in routes.iter().rev().step_by(routes.len().div_ceil(40)) {
        let found = position.find_path(&route.path).expect("a legal route");
        assert!(route.victims.iter().all(|victim| found.captures().contains(victim)));
        let some_stops = [route.path[0], route.path[2], route.path[4], found.to()];
        assert!(position.matching_moves(&some_stops).contains(&found), "{route:?}");
    }
}

#[test]
fn every_search_ends_soon_after_its_limit_and_the_next_is_whole() {
    let worst = position("frisian", WORST);
    let file = format!("[GameType \"40\"]\n[FEN \"{WORST}\"]\n1. 1x2 *\n").repeat(50);
    let searches: [&dyn Fn(); 4] = [
        &|| drop(worst.legal_moves()),
        &|| drop(worst.perft(1)),
        &|| drop(find(&worst, "1x2")),
        &|| pdn::read_games(file.as_bytes(), None).for_each(drop),
    ];
    for search in searches {
        let cut = work::within(QUICK_STEPS, search);
        assert!(cut.result.is_none() && cut.steps < 2 * QUICK_STEPS, "{cut:?}");
    }
    let nested = work::within(QUICK_STEPS, || work::within(u64::MAX, searches[0]));
    assert!(nested.result.is_none() && nested.steps < 2 * QUICK_STEPS, "{nested:?}");
    assert_eq!(worst.variant().start().legal_moves().len(), 9);
}

#[test]
fn a_recorded_capture_is_found_and_written_without_the_search() {
    for row in rows(CROWDED) {
        let position = position(row[0], row[1]);
        let path: Vec<_> = row[3].split('x').collect();
        let recorded = work::within(QUICK_STEPS, || position.recorded_move(&path)).result;
        let recorded = recorded.flatten().expect("a move within the limit");
        assert_eq!(Ok(&recorded), find(&position, row[3]).as_ref());
        let written = work::within(POSITION_STEPS, || position.notation_path(&recorded));
        assert!(written.steps < 2 * QUICK_STEPS, "{written:?}");
        assert_eq!(position.find_path(&written.result.unwrap()), Ok(recorded));
        assert_eq!(position.recorded_move(&path[..path.len() - 1]), None);
    }
}
