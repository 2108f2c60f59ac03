//! Every limit holds exactly, is named when it is passed, and spares the next game.

use std::io::{self, Read};

use damka_rules::pdn::{
    MAX_DEPTH, MAX_GAME_BYTES, MAX_TAGS, MAX_TOKEN_BYTES, SAMPLE_GAMES, read_games,
};

use crate::samples::{fault, legality, one};

#[track_caller]
fn holds(limit: usize, game: impl Fn(usize) -> String) {
    let file = |size| format!("[GameType \"20\"]{}\n\n[GameType \"20\"] 32-28 *", game(size));
    assert_eq!(legality(file(limit)), [true, true]);
    for size in [limit + 1, limit * 3] {
        assert_eq!(legality(file(size)), [false, true], "{size}");
        let message = fault(&file(size)).to_string();
        assert!(message.contains(&format!("limit of {limit}")), "{message}");
    }
}

#[test]
fn variations_nest_to_a_limit() {
    holds(MAX_DEPTH, |depth| format!("32-28 {}{}", "(31-27 ".repeat(depth), ")".repeat(depth)));
}

#[test]
fn a_comment_has_a_limit() {
    holds(MAX_TOKEN_BYTES, |bytes| format!("32-28 {{{}}}", "x".repeat(bytes - 2)));
}

#[test]
fn a_tag_has_a_limit() {
    holds(MAX_TOKEN_BYTES, |bytes| format!("[A \"{}\"] 32-28", "x".repeat(bytes - 6)));
}

#[test]
fn the_number_of_tags_has_a_limit() {
    holds(MAX_TAGS, |count| (1..count).map(|index| format!("[A{index} \"x\"]")).collect());
}

#[test]
fn a_game_has_a_limit() {
    holds(MAX_GAME_BYTES, |bytes| {
        let left = bytes - "[GameType \"20\"]32-28".len();
        let comment = format!("{{{}}}", "x".repeat(998));
        format!("32-28 {}{}", comment.repeat(left / 1000), ".".repeat(left % 1000))
    });
}

#[test]
fn a_comment_too_long_to_read_back_is_written_as_several() {
    let mut record = one("32-28");
    record.add_comment(0, &"слово ".repeat(MAX_TOKEN_BYTES / 4));
    assert_eq!(one(record.to_string()).to_string().matches("слово").count(), MAX_TOKEN_BYTES / 4);
}

/// One game over and over, counting the bytes that were asked for.
struct Endless {
    game: &'static [u8],
    served: usize,
}

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        for byte in buffer.iter_mut() {
            *byte = self.game[self.served % self.game.len()];
            self.served += 1;
        }
        Ok(buffer.len())
    }
}

#[test]
fn the_reader_stays_a_bounded_way_ahead_of_its_games() {
    for game in [&b"1. 32-28 19-23 *\n"[..], b"1. 32-28 19-23 * "] {
        let mut input = Endless { game, served: 0 };
        let count = 20 * SAMPLE_GAMES;
        assert!(read_games(&mut input, None).take(count).all(|game| game.is_ok()));
        assert!(input.served < count * game.len() + 3 * MAX_TOKEN_BYTES);
    }
}
