//! Whatever is written reads back as itself.

use std::time::Duration;

use damka_rules::{
    DrawRules, Game, Kind, Piece, Position, Setup, Variant,
    pdn::{Ending, Record},
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed},
};

use crate::samples::{INTERNATIONAL, all, one};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() }
}

fn play(start: Position, choices: &[Index]) -> Option<Game> {
    let mut game = Game::new(start, DrawRules::House).ok()?;
    for choice in choices {
        let legal = game.legal_moves();
        if !legal.is_empty() {
            game.play(choice.get(&legal).clone()).expect("the move is legal");
        }
    }
    Some(game)
}

/// Scattered kings are what make captures ambiguous.
fn scatter(variant: &Variant, squares: &[Index]) -> Option<Position> {
    let mut free: Vec<_> = variant.board().squares().collect();
    let pieces = squares.iter().zip(variant.sides().iter().cycle()).map(|(square, &side)| {
        (free.swap_remove(square.index(free.len())), Piece { side, kind: Kind::King })
    });
    let biys = if variant.goal() == damka_rules::Goal::CaptureBiy { 2 } else { 0 };
    let pieces = pieces.enumerate().map(|(index, (square, piece))| {
        (square, if index < biys { Piece { kind: Kind::Biy, ..piece } } else { piece })
    });
    let setup = Setup { turn: *squares[0].get(variant.sides()), pieces: pieces.collect() };
    Position::from_setup(variant, &setup).ok()
}

#[track_caller]
fn assert_reads_back(game: &Game) {
    let mut record = Record::from_game(game);
    let clocks =
        (0..game.moves().len()).step_by(3).map(|ply| (ply, Duration::from_secs(ply as u64 * 61)));
    clocks.clone().for_each(|(ply, left)| record.set_clock(ply, left));
    let written = record.to_string();
    let read = one(&written);
    assert_eq!(Some(read.start()), game.position_at(0).as_ref(), "{written}");
    assert!(read.main_line().eq(game.moves()), "{written}");
    assert!(clocks.into_iter().all(|(ply, left)| read.clock(ply) == Some(left)), "{written}");
    let ending = game.outcome().map(|outcome| outcome.winner.map_or(Ending::Draw, Ending::Win));
    assert_eq!(read.result(), Some(ending.unwrap_or(Ending::Unfinished)), "{written}");
    assert_eq!(read.to_string(), written);
}

/// Text made of the pieces that mean something in PDN.
fn pieces_of_pdn() -> impl Strategy<Value = String> {
    const PIECES: &[&str] = &[
        "\"",
        "\\",
        "[",
        "]",
        "\"]",
        "{",
        "}",
        "(",
        ")",
        "\n",
        "\r",
        " ",
        " ",
        "%",
        "*",
        "/",
        "!",
        "$1",
        "1.",
        "...",
        "2-0",
        "32-28 ",
        "31-27 ",
        "19-23 ",
        "[Event \"",
        "[Site \"a\"]",
        "я",
        "”",
        "\0",
        "\u{feff}",
        "\u{85}",
        "/FEN \"B::\"/",
    ];
    vec(select(PIECES), 0..16).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_game_in_any_variant_reads_back(choices in vec(any::<Index>(), 0..200)) {
        for variant in Variant::all() {
            assert_reads_back(&play(variant.start(), &choices).unwrap());
        }
    }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn a_game_of_many_kings_reads_back(
        squares in vec(any::<Index>(), 6..18),
        choices in vec(any::<Index>(), 12),
    ) {
        let starts = Variant::all().iter().filter_map(|variant| scatter(variant, &squares));
        let games: Vec<Game> = starts.filter_map(|start| play(start, &choices)).collect();
        prop_assert!(games.len() > Variant::all().len() / 2);
        games.iter().for_each(assert_reads_back);
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_text_breaks_out_of_a_tag_or_comment(name in pieces_of_pdn(), text in pieces_of_pdn()) {
        let mut record = one(format!("[GameType \"20\"] {INTERNATIONAL}"));
        record.set_tag("White", &text);
        record.set_tag(&format!("Z{name}"), &name);
        record.add_comment(2, &text);
        let read = one(record.to_string());
        prop_assert!(read.tags().eq(record.tags()));
        prop_assert_eq!(read.nodes(), record.nodes());
    }

    #[test]
    fn tidying_twice_is_tidying_once(text in pieces_of_pdn()) {
        for record in all(format!("31-26 * {text}")).into_iter().flatten() {
            let read = one(record.to_string());
            prop_assert_eq!(read.to_string(), record.to_string());
            prop_assert!(read.notes().is_empty());
        }
    }
}
