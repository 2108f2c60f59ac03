//! A damaged game is named by line and move, and spoils no other.

use std::io::{self, Read};

use damka_rules::pdn::{Fault, read_games};

use crate::samples::{INTERNATIONAL, all, fault, legality};

#[test]
fn each_fault_is_named_and_the_games_around_it_are_read() {
    let sound = format!("[Event \"a\"]\n{INTERNATIONAL} {{fine}} *\n");
    for (damaged, line, message) in [
        ("1. 32-28 19-23\n2. 37-32 *", 5, "move 2. 37-32: Capturing is compulsory."),
        ("32-28 19-23 28x19\n13-18", 5, "move 2... 13-18: Capturing is compulsory."),
        ("1. 32-28 19-53 *", 4, "move 1... 19-53: There is no playable square \"53\""),
        ("1. 32-28 19-23\n2. 28x 14x23 *", 5, "move 2"),
        ("1. 32-28 19 23 *", 4, "move 1: \"19\" is not a move"),
        ("1. 32-28 resigns", 4, "move 1: \"resigns\" is not a move"),
        ("1. 32-28 {open\n19-23 *", 4, "comment that opens here is not closed"),
        ("1. 32-28 } *", 4, "closes no comment"),
        ("1. 32-28 (1. 31-27\n19-23 *", 4, "variation that opens here is not closed"),
        ("1. 32-28 ) *", 4, "closes no variation"),
        ("[Site \"open\n[Round \"1\"]\n1. 32-28 *", 4, "tag is not closed"),
        ("[Site Riga]\n[Round \"1\"]\n1. 32-28 *", 4, "not a tag"),
        ("[FEN \"W:W4:B49\"] *", 4, "crowning row"),
        ("[FEN \"W:W40:B9\"][FEN \"W:W41:B9\"] *", 4, "two different FEN tags"),
        ("[GameType \"31\"] *", 4, "GameType \"31\" is not a variant"),
        ("[GameType \"25,W,10,8,A0,0\"] *", 4, "is not a variant"),
        ("1. 32-28 /FEN \"W:W99:B1\"/ *", 4, "no playable square \"99\""),
    ] {
        let file = format!("{sound}[Event \"b\"]\n{damaged}\n{sound}");
        assert_eq!(legality(&file), [true, false, true], "{damaged}");
        let error = fault(&file);
        assert_eq!((error.game(), error.line()), (2, line), "{damaged}");
        assert!(error.to_string().contains(message), "{error}");
    }
}

#[test]
fn a_damaged_game_without_tags_is_not_taken_for_prose() {
    for damaged in ["1. 32-2x 19-23 2. 28x19 14x23", "1. 32-28 oh dear no", "1. 32-288", "{open"] {
        assert_eq!(legality(format!("{INTERNATIONAL} *\n{damaged} *")), [true, false], "{damaged}");
    }
}

#[test]
fn a_damaged_game_without_tags_ends_at_its_result() {
    for ending in [" *", "*", " 2-0"] {
        let file = format!("1. 32-28 what 19-23{ending}\n{INTERNATIONAL}");
        assert_eq!(legality(file), [false, true], "{ending}");
    }
}

#[test]
fn a_message_repeats_no_control_characters() {
    let message = fault("[Event \"a\"] 1. 32-28 \x1b]0;title\x07").to_string();
    assert!(message.contains("is not a move") && !message.contains(char::is_control), "{message}");
}

#[test]
fn play_goes_on_after_an_automatic_draw() {
    let shuffle = "46-41 1-6 41-46 6-1 ".repeat(30);
    assert_eq!(legality(format!("[GameType \"20\"][FEN \"W:WK46:BK1\"] {shuffle}")), [true]);
}

#[test]
fn a_failing_input_ends_the_games_and_passes_off_no_half_game() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk is gone"))
        }
    }
    let text = format!("{INTERNATIONAL} *\n1. 32-28");
    let games: Vec<_> = read_games(text.as_bytes().chain(Broken), None).collect();
    let [Ok(_), Err(error)] = &games[..] else { panic!("{games:?}") };
    assert!(matches!(error.fault(), Fault::Io(_)));
    assert!(error.to_string().contains("the disk is gone"));
}

#[test]
fn a_file_cut_anywhere_keeps_the_games_before_the_cut() {
    let first = format!("[Event \"a\"]\n{INTERNATIONAL} *\n");
    let second = "[Event \"é\"]\n1. 32-28! $1 {a} (1. 31-27) /FEN \"B:W40:B9\"/ 9-13 1/2-1/2";
    let file = first.clone() + second;
    for cut in first.len()..=file.len() {
        let games = all(&file.as_bytes()[..cut]);
        assert!(games.len() <= 2, "{cut}");
        assert_eq!(games[0].as_ref().unwrap().plies().count(), 6, "{cut}");
    }
}
