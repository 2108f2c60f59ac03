//! Files read alike in whatever encoding and with whatever line ends they were saved.

use std::io::{self, Read};

use damka_rules::pdn::read_games;
use encoding_rs::{Encoding, KOI8_R, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

use crate::games::{RUSSIAN, all, fault, movetext, one};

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
fn unicode_reads_with_or_without_a_byte_order_mark() {
    let plain = game("Иванова 高 🙂");
    for text in [plain.clone(), format!("\u{feff}{plain}")] {
        for bytes in [utf16(&text, u16::to_le_bytes), utf16(&text, u16::to_be_bytes), text.into()] {
            assert_eq!(one(bytes).to_string(), one(&plain).to_string());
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
        (WINDOWS_1250, "Jiří Dvořák, Přerov"),
        (KOI8_R, "Иванова Анна Сергеевна"),
    ] {
        let bytes = encode(encoding, &game(name));
        let mut games = read_games(&bytes[..], None);
        assert_eq!(games.next().unwrap().unwrap().tag("White"), Some(name));
        assert!(games.guessed_encoding().is_some());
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
        assert_eq!(movetext(&one(encode(encoding, &text))), RUSSIAN, "{text}");
    }
}

#[test]
fn joined_files_may_differ_in_encoding() {
    let mut bytes = format!("\u{feff}{}", game("Иванова")).repeat(2).into_bytes();
    bytes.extend(encode(WINDOWS_1251, &game("Иванова")));
    let games = all(bytes);
    assert_eq!(
        games.iter().flatten().filter(|game| game.tag("White") == Some("Иванова")).count(),
        3
    );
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
        for bytes in [utf16(&text, u16::to_le_bytes), text.into()] {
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
    let mut games = read_games(&bytes[..], None);
    assert_eq!(movetext(&games.next().unwrap().unwrap()), "1. c3-d4 {\u{fffd}}");
    assert!(games.replaced_bytes());
}

#[test]
fn input_may_arrive_a_byte_at_a_time() {
    struct Drip<'a>(&'a [u8]);
    impl Read for Drip<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.by_ref().take(1).read(buffer)
        }
    }
    let bytes = utf16(&game("Иванова"), u16::to_be_bytes);
    let record = read_games(Drip(&bytes), None).next().unwrap().unwrap();
    assert_eq!(record.tag("White"), Some("Иванова"));
}
