use damka_api::Move;
use serde_json::{Value, json};

use super::*;
use crate::{client::Frame, observation::MoveHash};

const MOVES: [&str; 4] = ["c3-d4", "f6-g5", "d4-c5", "b6-d4"];

fn ply(text: &str) -> Value {
    json!({"path": text.split('-').collect::<Vec<_>>(), "captures": []})
}

fn game(moves: &[&str], winner: Option<&str>) -> Value {
    json!({
        "id": "g", "seq": moves.len() + 1, "revision": moves.len(), "turn": "white", "legal": [],
        "variant": "russian", "start_fen": "", "fen": "", "draw_offers": [], "out": [],
        "redoable_plies": 0, "draw_rules": "house", "created_at": "2026-01-01T00:00:00Z",
        "seats": [], "rated": true, "takebacks": false, "moves": moves.iter().map(|text| ply(text)).collect::<Vec<_>>(),
        "outcome": winner.map(|winner| json!({"winner": winner, "reason": "resignation"})),
    })
}

/// Somebody who was sent these seqs of the game, made all its moves, and then saw White win.
fn observation(seqs: &[usize]) -> Observation {
    let mut observation = Observation::new("g".into());
    let mut see = |frame: serde_json::Value| {
        observation.see(Frame::read(&frame.to_string()).unwrap().unwrap()).unwrap()
    };
    see(json!({"type": "game", "game": game(&[], None)}));
    for seq in seqs {
        see(json!({"type": "moved", "game": "g", "seq": seq, "revision": seq - 1, "turn": "white",
            "fen": "", "draw_offers": [], "out": [], "legal": [], "move": ply(MOVES[seq - 2])}));
    }
    see(json!({"type": "game", "game": game(&MOVES, Some("white"))}));
    let hash = |text| MoveHash::of(&serde_json::from_value::<Move>(ply(text)).unwrap());
    observation.acknowledged = (0..).zip(MOVES.map(hash)).collect();
    observation
}

fn check_game(stored: Option<Value>, observation: &Observation) -> (u64, Vec<Fault>) {
    let (mut audit, stored) =
        (Audit::default(), stored.map(|it| serde_json::from_value(it).unwrap()));
    games::check(&mut audit, "g", stored.as_ref(), &[observation]);
    (audit.lost_moves, audit.faults.into_keys().collect())
}

#[test]
fn a_game_must_be_stored_exactly_as_it_was_acknowledged() {
    let [a, b, c, d] = MOVES;
    let check = |stored| check_game(stored, &observation(&[2, 3, 4, 5]));
    let won = |moves: &[&str]| Some(game(moves, Some("white")));
    let lost = vec![Fault::LostMove, Fault::DifferentGame];
    assert_eq!(check(won(&MOVES)), (0, vec![]));
    assert_eq!(check(won(&[a, b, c])), (1, lost.clone()));
    assert_eq!(check(won(&[a, c, b, d])), (2, lost.clone()));
    assert_eq!(check(None), (4, lost));
    assert_eq!(check(won(&[a, b, c, d, d])), (0, vec![Fault::DifferentGame]));
    assert_eq!(check(Some(game(&MOVES, Some("black")))), (0, vec![Fault::DifferentGame]));
}

#[test]
fn a_snapshot_does_not_hide_a_frame_that_was_skipped_or_repeated() {
    for seqs in [&[2, 4, 5][..], &[2, 3, 3, 4, 5]] {
        let found = check_game(Some(game(&MOVES, Some("white"))), &observation(seqs));
        assert_eq!(found, (0, vec![Fault::DifferentGame, Fault::Disorder]));
    }
}

#[test]
fn a_game_whose_end_a_player_never_saw_is_stuck() {
    let waiting = Observation { outcome: None, ..observation(&[2, 3, 4, 5]) };
    assert_eq!(check_game(Some(game(&MOVES, None)), &waiting), (0, vec![Fault::StuckGame]));
}

#[test]
fn a_result_must_move_points_once_and_the_right_way() {
    let results = [("won", Some(true)), ("lost", Some(false)), ("drawn", None)];
    let results: Results = results.map(|(game, won)| (game.into(), won)).into();
    let check = |points: &[(&str, i32)], shown: i32| {
        let (mut audit, mut rating) = (Audit::default(), 1500);
        let change = |&(game, points): &(&str, i32)| {
            rating += points;
            damka_api::RatingChange {
                refunded: false,
                game: game.into(),
                rating,
                points,
                applied_at: Default::default(),
            }
        };
        let changes = points.iter().map(change).collect();
        let history = RatingHistory { changes, standing: Some((shown, points.len())) };
        ratings::check(&mut audit, "ann", &history, &results);
        audit.findings.into_iter().map(|finding| finding.detail).collect::<String>()
    };
    let (won, lost) = (("won", 20), ("lost", -22));
    assert_eq!(check(&[won, lost], 1498), "");
    assert_eq!(check(&[won, lost, ("drawn", 1)], 1499), "");
    assert_eq!(check(&[won], 1520), "ann: game lost moved no points.");
    assert_eq!(check(&[won, won, lost], 1518), "ann: game won moved points twice.");
    assert_eq!(check(&[won, ("lost", 22)], 1542), "ann: game lost moved points the wrong way.");
    assert_eq!(check(&[won, lost], 1518), "ann: the rating is not the sum of its changes.");
    assert_eq!(
        check(&[won, lost, ("x", 1)], 1499),
        "ann: game x moved points, and should not have."
    );
}

#[test]
fn a_correspondence_game_must_have_a_deadline_at_every_turn_and_never_reach_it() {
    let slow = |reason: &str| {
        let mut game = game(&MOVES, Some("white"));
        (game["days_per_move"], game["outcome"]["reason"]) = (json!(1), json!(reason));
        Some(game)
    };
    let without = observation(&[2, 3, 4, 5]);
    let with = Observation { lacked_deadline: false, ..without.clone() };
    assert_eq!(check_game(slow("resignation"), &with).1, []);
    assert_eq!(check_game(slow("resignation"), &without).1, [Fault::WrongDeadline]);
    assert!(check_game(slow("timeout"), &with).1.contains(&Fault::WrongDeadline));
}

#[test]
fn a_game_with_a_bot_must_move_the_practice_rating_once_and_no_other() {
    let white = damka_api::Side::White;
    let games = vec![("lost".into(), white, Some(false)), ("won".into(), white, Some(true))];
    let check = |changes: [_; 2], shown, has_other_rating| {
        let mut audit = Audit::default();
        let found =
            practice::Practice { changes: changes.into(), shown: Some(shown), has_other_rating };
        practice::check(&mut audit, "ann", &found, &games);
        audit.findings.into_iter().map(|finding| finding.detail).collect::<String>()
    };
    let both = [Some((1010, -10)), Some((1020, 20))];
    assert_eq!(check(both, (1010, 2), false), "");
    assert_eq!(
        check([None, both[1]], (1020, 1), false),
        "ann: game lost moved no practice points."
    );
    assert_eq!(
        check(both, (1000, 3), false),
        "ann: the practice rating is not the sum of its changes."
    );
    assert_eq!(
        check(both, (1010, 2), true),
        "ann: a game with a bot moved the rating between people."
    );
}
