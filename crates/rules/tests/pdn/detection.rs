//! Which rules a game is played by.

use damka_rules::{
    Side,
    pdn::{SAMPLE_GAMES, read_games},
};

use crate::samples::{ENGLISH, INTERNATIONAL, RUSSIAN, all, fault, notes, one, variant};

/// A man takes one piece where it could take two, and a man captures backward.
const ONLY_RUSSIAN: &str = "[FEN \"W:Wc3,h4:Bd4,f6,g3\"] 1. h4:f2 *\n";

/// A man declines a capture backward.
const ONLY_CZECH: &str = "[FEN \"W:Wh4:Bb8,g3\"] 1. h4-g5 *\n";

fn variants(file: &str) -> Vec<String> {
    let id = |game| match game {
        Ok(record) => damka_rules::pdn::Record::variant(&record).to_string(),
        Err(_) => "damaged".to_owned(),
    };
    all(file).into_iter().map(id).collect()
}

#[test]
fn a_game_without_tags_is_recognised_by_its_moves() {
    for (moves, id) in [
        (RUSSIAN, "russian"),
        (INTERNATIONAL, "international"),
        (ENGLISH, "english"),
        (ONLY_CZECH, "czech"),
        ("1. 21-17 12-15 2. 23-19 11-14", "italian"),
        ("1. 10-14 23-19 2. 14x23 28x19", "spanish"),
        ("1. 43-37 25-31", "canadian"),
        ("1. a3-a4 b6-b5", "turkish"),
        ("1. d4-d5 f6-f5", "hexdame"),
        ("1. a3-b4 j8-i7", "lakes"),
        ("1. j4-i5 a7-b6", "diamond"),
    ] {
        assert_eq!(one(moves).variant().id(), id, "{moves}");
    }
}

#[test]
fn the_choice_is_told_with_the_variants_that_fit_as_well() {
    let mut games = read_games(ENGLISH.as_bytes(), None);
    assert!(games.detected().is_empty());
    games.next();
    assert_eq!(games.detected(), [variant("english"), variant("pool")]);
}

#[test]
fn the_variant_that_fits_most_games_holds_for_the_file() {
    let file = [ONLY_RUSSIAN, ONLY_CZECH, RUSSIAN, " *\n", ONLY_CZECH].concat();
    assert_eq!(variants(&file), ["damaged", "czech", "czech", "czech"]);
    assert!(fault(&file).to_string().contains("legal as russian"));
}

#[test]
fn a_game_far_into_the_file_breaks_a_tie() {
    let file = "c3-d4 *\n".repeat(SAMPLE_GAMES + 5) + ONLY_CZECH + "c3-d4 *";
    assert_eq!(variants(&file)[SAMPLE_GAMES + 4..], ["russian", "czech", "czech"]);
}

#[test]
fn a_lone_damaged_game_is_judged_by_the_variant_that_gets_furthest() {
    let error = fault(&format!("{ENGLISH} 4. 11-12"));
    assert_eq!(error.variant(), Some(&variant("english")));
    assert_eq!(error.move_label(), Some("4. 11-12"));
}

#[test]
fn a_game_on_the_dark_squares_is_not_excused_by_a_variant_on_all_of_them() {
    let missed_capture = "1. c3-d4 f6-e5 2. a3-b4";
    assert_eq!(
        fault(missed_capture).to_string(),
        "game 1 (russian), move 2. a3-b4: Capturing is compulsory. Capture with the piece on d4."
    );
    assert_eq!(one(format!("{missed_capture} b6-b5")).variant().id(), "armenian");
}

#[test]
fn a_missed_capture_is_not_excused_by_a_board_with_a_hole_in_the_way() {
    let game = "[FEN \"W:WKa3:Be7\"] 1. a3-c1 *";
    assert!(fault(game).to_string().contains("Capturing is compulsory"));
    assert_eq!(one(format!("[Variant \"lakes\"] {game}")).variant().id(), "lakes");
}

#[test]
fn tagged_games_keep_their_own_variants_and_have_no_vote() {
    let tagged = format!("[GameType \"26\"] {RUSSIAN} *\n").repeat(2);
    let file = format!("{ENGLISH} *\n{tagged}[Variant \"Giveaway\"][GameType \"25\"] {RUSSIAN}");
    assert_eq!(variants(&file), ["english", "brazilian", "brazilian", "giveaway"]);
}

#[test]
fn the_number_of_a_game_type_is_enough() {
    let numbers = [20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 40, 96, 97, 98];
    let file = numbers.map(|number| format!("[GameType \"{number}\"] *\n")).concat();
    assert_eq!(
        variants(&file).join(" "),
        "international english italian pool spanish russian brazilian canadian portuguese czech \
         turkish frisian breakthrough frysk antidraughts"
    );
}

#[test]
fn pool_with_letters_starts_with_white() {
    let record = one(format!("[GameType \"23,W,8,8,A0,0\"] {RUSSIAN}"));
    assert_eq!((record.variant().id(), record.start().turn()), ("pool", Side::White));
    assert!(one(record.to_string()).main_line().eq(record.main_line()));
}

#[test]
fn a_variant_that_is_asked_for_overrules_the_tags_with_a_note() {
    let text = format!("[GameType \"20\"] {RUSSIAN}");
    let record = read_games(text.as_bytes(), Some(variant("czech"))).next().unwrap().unwrap();
    assert_eq!(record.variant().id(), "czech");
    assert_eq!(notes(&record), ["1: The game is read as czech, and GameType \"20\" is left out."]);
}

#[test]
fn an_unknown_variant_name_leaves_it_to_the_moves() {
    let record = one(format!("[Variant \"Standard\"] {INTERNATIONAL}"));
    assert_eq!(record.variant().id(), "international");
    assert!(notes(&record)[0].contains("Variant \"Standard\" is left out"));
}
