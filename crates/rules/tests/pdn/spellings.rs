//! Games as people type them read like clean ones.

use crate::samples::{INTERNATIONAL, RUSSIAN, all, legality, moves, movetext, notes, one};

#[test]
fn numeric_moves_read_however_they_are_typed() {
    for text in [
        "32-28 19-23 28x19 14x23 37-32 10-14",
        "1.32-28 19-23 2.28x19 14x23 3.37-32 10-14",
        "01. 32-28 19-23 02. 28:19 14:23 03. 37-32 10-14",
        "1 32-28 19-23 2 28X19 14×23 3 37-32 10-14",
        "1. 32–28 19—23 2. 28−19 14‑23 3. 37 - 32 10-\n14",
        "1. 32-28 1... 19-23 2 . 28х19 2. ... 14x23 3… 37-32. .. 10-14.",
        "1.\u{a0}32-28,\t19-23, 2. 28 x 19, 14x23, 3. 37-32, 10-14\x1a",
        "7. 32-28 19-23 7. 28x19 14x23 37-32 99. 10-14 4.",
    ] {
        assert_eq!(movetext(&one(text)), INTERNATIONAL, "{text}");
    }
}

#[test]
fn algebraic_moves_read_however_they_are_typed() {
    for text in [
        "1. C3-D4 B6-C5 2. D4xB6 A7xC5 3. G3-H4 F6-E5",
        "1. c3d4 b6c5 2. d4b6 a7c5 3. g3h4 f6e5",
        "1. с3-d4 ь6-с5 2. d4хв6 а7:с5 3. g3-н4 f6-е5",
        "1. С3–D4 В6–С5 2. D4ХВ6 А7:С5 3. G3–Н4 F6–Е5",
        "[GameType \"25\"] 1. 22-18 9-14 2. 18x9 5x14 3. 24-20 11-15",
    ] {
        assert_eq!(movetext(&one(text)), RUSSIAN, "{text}");
    }
}

#[test]
fn squares_may_be_padded_with_a_zero_or_a_space() {
    let record = one("1. 32-28 17-21 2. 37-32 11-17 3. 41-37 06-11 4. 46-41  1- 6");
    assert_eq!(moves(&record)[5..], ["6-11", "46-41", "1-6"]);
}

#[test]
fn a_move_that_begins_like_a_result_is_a_move() {
    let record = one("[GameType \"20\"][FEN \"W:WK1:B5\"] 1. 1-18 5-10 1-1");
    assert_eq!(moves(&record), ["1-18", "5-10"]);
    assert_eq!(record.tag("Result"), Some("1-1"));
}

#[test]
fn every_result_ends_a_game() {
    let endings = ["*", "1-0", "0-1", "2-0", "0-2", "1-1", "0-0", "1/2-1/2", "½–½", "2 - 0", "0:1"];
    let file = endings.map(|ending| format!("{INTERNATIONAL} {ending}")).join(" ");
    let results = all(file).into_iter().map(|game| game.unwrap().tag("Result").map(String::from));
    let results: Vec<String> = results.map(Option::unwrap_or_default).collect();
    assert_eq!(results, ["", "2-0", "0-2", "2-0", "0-2", "1-1", "0-0", "1-1", "1-1", "2-0", "0-2"]);
}

#[test]
fn an_unusual_score_ends_a_game_where_it_repeats_the_tag() {
    for score in ["4-6", "1+ - 1-", "1 1/2 - 1/2"] {
        let game = format!("[Result \"{score}\"]\n{INTERNATIONAL} {score}\n");
        assert_eq!(legality(game.repeat(2)), [true, true], "{score}");
        assert_eq!(one(game).tag("Result"), Some(score));
        let dashed = format!("[Result \"{score}\"]\n{INTERNATIONAL} {}", score.replace('-', "–"));
        assert_eq!(movetext(&one(dashed)), INTERNATIONAL);
    }
}

#[test]
fn tags_open_the_next_game_even_without_a_result() {
    let games = all(format!("[Round \"1\"]{INTERNATIONAL}[Round \"2\"]\n[Round \"3\"] 31-27"));
    let plies: Vec<usize> = games.iter().flatten().map(|game| game.plies().count()).collect();
    assert_eq!(plies, [6, 0, 1]);
}

#[test]
fn a_line_that_starts_again_from_move_one_opens_the_next_game() {
    assert_eq!(legality([INTERNATIONAL; 3].join("\n")), [true; 3]);
    assert_eq!(legality(format!("1. 32-28 2. what\n\n{INTERNATIONAL}")), [false, true]);
    assert_eq!(legality("1. 32-28 (1. 31-27 19-23 2. 36-31)\n1... 19-23"), [true]);
    assert_eq!(legality(format!("{INTERNATIONAL} /FEN \"W:W40:B9\"/\n1. 40-34")), [true]);
}

#[test]
fn blank_lines_between_tags_do_not_split_a_game() {
    let record = one(format!("[Event \"a\"]\n\n[Site \"b\"]\n\n{INTERNATIONAL}"));
    assert_eq!(record.tags().collect::<Vec<_>>(), [("Event", "a"), ("Site", "b")]);
}

#[test]
fn text_before_the_first_tag_is_left_out_with_a_note() {
    let game = format!("[Event \"a\"]\n{INTERNATIONAL} *");
    for title in [
        "Club games\n",
        "12-15 May 2020, Riga\n",
        "1. Round one (of 2-3\n=====\n\n",
        "25.11.2000\n",
        "[Draft] Anna - Boris 2-0\n",
        "Партии клуба ",
    ] {
        let record = one(format!("{title}{game}"));
        assert_eq!(record.to_string(), one(&game).to_string(), "{title}");
        assert!(notes(&record)[0].contains("no game"), "{title}");
    }
}

#[test]
fn text_between_and_after_games_is_left_out_with_a_note() {
    let games = all(format!("{INTERNATIONAL} *\nGame two\n{INTERNATIONAL} *\nSent by\nAnna"));
    assert_eq!(games.len(), 2);
    assert_eq!(
        notes(games[1].as_ref().unwrap()),
        [
            "2: \"Game two\" belongs to no game and is left out.",
            "4: 2 lines from \"Sent by\" on belong to no game and are left out."
        ]
    );
}

#[test]
fn a_file_without_moves_or_tags_has_no_games() {
    for text in ["", " \n\n", "\u{feff}", "Nothing here.", "* *", "% a remark"] {
        assert!(all(text).is_empty(), "{text}");
    }
}

#[test]
fn tag_values_read_however_they_are_quoted() {
    for (tag, value) in [
        (r#"[Site "a \"b\" \\ c"]"#, r#"a "b" \ c"#),
        (r#"[Site "The "Crown" inn"]"#, r#"The "Crown" inn"#),
        (r#"[Site "C:\Games\"]"#, r"C:\Games\"),
        (r#"[ site  "a ] {b" ]"#, "a ] {b"),
        ("[Site “Riga”]", "Riga"),
        ("[Site \"two\nlines\"]", "two lines"),
    ] {
        let record = one(format!("{tag}\n{INTERNATIONAL}"));
        assert_eq!(record.tags().collect::<Vec<_>>(), [("Site", value)]);
    }
}

#[test]
fn a_repeated_tag_becomes_a_comment() {
    let record = one("[Event \"a\"][Annotator \"b\"][Annotator \"c\"] 32-28");
    assert_eq!(record.tag("Annotator"), Some("b"));
    assert_eq!(movetext(&record), "{Annotator: c} 1. 32-28");
    assert_eq!(notes(&record), ["1: A second Annotator tag becomes a comment."]);
}

#[test]
fn a_fen_reads_however_it_is_typed() {
    for fen in ["W:Wc3,Ke1:Bb8", "W:WС3,Ке1:Bв8.", "W:B1:W22,K31", "?:Wc3,Ke1:Bb8:H0:F1"] {
        let record = one(format!("[GameType \"25\"][FEN \"{fen}\"] 1. c3-d4"));
        assert_eq!(record.start(), one("[FEN \"W:Wc3,Ke1:Bb8\"] c3-d4").start(), "{fen}");
    }
}

#[test]
fn an_unknown_turn_is_that_of_the_first_move() {
    assert_eq!(movetext(&one("[FEN \"?:W40:B10\"] 10-15")), "1... 10-15");
    assert!(notes(&one("[FEN \"?:W40:B10\"] *"))[0].contains("whose turn"));
}

#[test]
fn an_empty_diagram_is_a_position() {
    assert_eq!(one("[FEN \"W::.\"] *").start().pieces().count(), 0);
}
