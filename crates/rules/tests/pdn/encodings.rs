//! Files read alike in whatever encoding and with whatever line ends they were saved.

use std::io::{self, Read};

use damka_rules::{Coded, pdn::read_games};
use encoding_rs::{Encoding, KOI8_R, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

use crate::samples::{RUSSIAN, all, fault, movetext, notes, one};

fn game(white: &str) -> String {
    format!("[White \"{white}\"]\n\n{RUSSIAN} *\n")
}

fn encode(encoding: &'static Encoding, text: &str) -> Vec<u8> {
    let (bytes, _, lossy) = encoding.encode(text);
    assert!(!lossy);
    bytes.into_owned()
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn utf_8_reads_as_it_is_and_any_unicode_after_a_byte_order_mark() {
    let plain = game("Иванова 高 🙂");
    let marked = format!("\u{feff}{plain}");
    let wide = [u16::to_le_bytes, u16::to_be_bytes].map(|unit| utf16(&marked, unit));
    for bytes in wide.into_iter().chain([plain.into(), marked.into()]) {
        let record = one(bytes);
        assert_eq!((record.tag("White"), record.notes()), (Some("Иванова 高 🙂"), &[][..]));
    }
}

#[test]
fn utf_16_without_a_byte_order_mark_yields_no_game() {
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        for name in ["Anna", "Иванова"] {
            assert!(all(utf16(&game(name), unit)).iter().all(Result::is_err));
        }
    }
}

#[test]
fn the_first_byte_that_is_not_ascii_may_come_anywhere_in_a_large_file() {
    let filler = format!("[White \"A\"] {{{}}} c3-d4 *\n", "plain ".repeat(1000)).repeat(500);
    let block_end = filler.len().next_multiple_of(64 * 1024) - filler.len() + 64 * 1024;
    for (encoding, name) in
        [(UTF_8, "Иванова Анна"), (WINDOWS_1251, "Иванова Анна"), (WINDOWS_1252, "René Müller")]
    {
        for padding in [0, block_end - 12, block_end - 9, block_end - 8] {
            let games =
                all(encode(encoding, &format!("{filler}{}{}", " ".repeat(padding), game(name))));
            assert_eq!(games[500].as_ref().unwrap().tag("White"), Some(name), "{padding}");
        }
    }
}

#[test]
fn a_code_page_is_guessed_and_named() {
    for (encoding, name) in [
        (WINDOWS_1251, "Иванова Анна"),
        (WINDOWS_1251, "Петров"),
        (WINDOWS_1252, "René Müller"),
        (WINDOWS_1252, "João Conceição"),
        (WINDOWS_1252, "12° OPEN 3° TURNO"),
        (WINDOWS_1252, &"69° ASSOLUTO 1° TURNO ".repeat(50)),
        (WINDOWS_1250, "Jiří Dvořák, Přerov"),
        (KOI8_R, "Иванова Анна Сергеевна"),
    ] {
        let record = one(encode(encoding, &game(name)));
        assert_eq!(record.tag("White"), Some(name));
        assert_eq!(record.notes()[0].code(), "pdn_encoding_guessed");
    }
}

#[test]
fn look_alike_squares_and_dashes_read_in_a_code_page() {
    for (encoding, text) in [
        (WINDOWS_1251, RUSSIAN.replace('c', "с")),
        (WINDOWS_1251, RUSSIAN.replace('e', "е")),
        (WINDOWS_1251, RUSSIAN.replace('b', "в")),
        (WINDOWS_1251, RUSSIAN.replace(':', "х")),
        (WINDOWS_1252, RUSSIAN.replace('-', "–")),
        (WINDOWS_1252, RUSSIAN.replace(':', "×").replace(' ', "\u{a0}")),
    ] {
        let tag =
            if encoding == WINDOWS_1251 { "[White \"Иванова Анна\"]\n" } else { "" };
        assert_eq!(movetext(&one(encode(encoding, &format!("{tag}{text}")))), RUSSIAN, "{text}");
    }
}

#[test]
fn look_alike_squares_with_no_russian_word_to_guess_from_are_refused() {
    let games = all(encode(WINDOWS_1251, &game("Anna").replace("c5", "с5")));
    assert_eq!(games[0].as_ref().unwrap_err().code(), "pdn_not_a_move");
}

#[test]
fn joined_files_that_differ_in_encoding_get_a_warning() {
    let warnings = |first: &str| {
        let games = all([first.as_bytes(), &encode(WINDOWS_1251, &game("Иванова"))].concat());
        games.iter().flatten().flat_map(notes).collect::<Vec<_>>()
    };
    let replaced = ["4: Bytes that are not text in the file's encoding become U+FFFD."];
    assert_eq!(warnings(&format!("\u{feff}{}", game("Иванова"))), replaced);
    assert_eq!(warnings(&(game("Иванова") + &" ".repeat(200_000))), replaced);
    assert!(warnings(&game("Иванова"))[0].ends_with("If names look wrong, save it as UTF-8."));
}

#[test]
fn every_kind_of_line_end_counts_as_one_line() {
    for end in ["\n", "\r\n", "\r"] {
        let text = "% remark\n[Event \"a\"]\n\n1. c3-d4 {x\ny}\nb6-b4".replace('\n', end);
        assert_eq!(fault(&text).line(), 6, "{end:?}");
    }
}

#[test]
fn no_character_or_line_end_is_split_between_blocks() {
    let game = "[White \"Иванова 🙂\"]\r\nc3-d4 *\r\n";
    for padding in 0..game.len() {
        let text = " ".repeat(65_530 - padding) + &game.repeat(2) + "c3-d4 b6-b4";
        for bytes in [utf16(&format!("\u{feff}{text}"), u16::to_le_bytes), text.into()] {
            let games = all(bytes);
            assert!(
                games[..2].iter().all(|it| it.as_ref().unwrap().tag("White") == Some("Иванова 🙂"))
            );
            assert_eq!(games[2].as_ref().unwrap_err().line(), 5);
        }
    }
}

#[test]
fn bytes_that_are_not_text_are_reported() {
    let mut bytes = utf16("\u{feff}c3-d4 {", u16::to_le_bytes);
    bytes.extend([0x00, 0xd8, b'}', 0]);
    let record = one(bytes);
    assert_eq!(movetext(&record), "1. c3-d4 {\u{fffd}}");
    assert_eq!(record.notes()[0].code(), "pdn_undecodable_bytes");
}

#[test]
fn input_may_arrive_a_byte_at_a_time() {
    struct Drip<'a>(&'a [u8]);
    impl Read for Drip<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.by_ref().take(1).read(buffer)
        }
    }
    let bytes = utf16(&format!("\u{feff}{}", game("Иванова")), u16::to_be_bytes);
    let record = read_games(Drip(&bytes), None).next().unwrap().unwrap();
    assert_eq!(record.tag("White"), Some("Иванова"));
}
