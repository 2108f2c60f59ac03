//! Boards drawn as text, and what is said of a bad one.

use damka_rules::{BoardFault, BoardFile, BoardFileError, DrawRules, Game, Variant, pdn};
use proptest::{prelude::*, test_runner::RngSeed};

/// A slash stands for the end of a line.
fn read(rows: &str) -> Result<BoardFile, BoardFileError> {
    BoardFile::read(&rows.replace('/', "\n"))
}

#[test]
fn each_fault_is_named_with_its_line() {
    let unequal =
        |column, other_line, other_column| BoardFault::Unequal { column, other_line, other_column };
    for (rows, line, fault) in [
        ("", 1, BoardFault::Height),
        (".b.b/o.o./.w.w", 3, BoardFault::Height),
        (&".o.o/o.o./".repeat(6), 11, BoardFault::Height),
        (".b./o.o/.o./w.w", 1, BoardFault::Width),
        (".b.b.b.b.b.b", 1, BoardFault::Width),
        (".b.b/o.o/.o.o/w.w.", 2, BoardFault::Ragged(4)),
        (".b.b/o.o.//.o.o/w.w.", 3, BoardFault::Ragged(4)),
        ("//.b.b/o.о./.o.o/w.w.", 4, BoardFault::UnknownSign('о', 3)),
        ("bb.b/o.o./.o.o/w.w.", 1, BoardFault::Colour(1)),
        (".b.b/o.../.o.o/w.w.", 2, BoardFault::Colour(3)),
        (".b.b/b.o./.o.o/w.w.", 2, unequal(1, 3, 4)),
        ("/#b.b/o.o./.o.o/w.w.", 2, unequal(1, 5, 4)),
        (".b.w/o.o./.o.o/b.w.", 1, BoardFault::Crowned(4)),
        (".#.b/o.o./.o.o/w.#.", 2, BoardFault::DeadEnd(1)),
        (".b.b/b.b./.w.w/w.w.", 3, BoardFault::NoFirstStep),
        (".o.o/o.o./.o.o/o.o.", 4, BoardFault::NoFirstStep),
    ] {
        assert_eq!(read(rows), Err(BoardFileError { line, fault }), "{rows}");
    }
}

#[test]
fn what_editors_add_around_a_drawing_changes_nothing() {
    let plain = read(".b.b/o.o./.o.o/w.w.").unwrap();
    assert_eq!(read("\u{feff}\r/  .b.b \r/\to.o.\r/.o.o\r/w.w.\r/\r/"), Ok(plain));
}

#[test]
fn a_board_may_be_oblong_odd_or_mirrored() {
    for rows in
        ["b.b./.o.o/o.o./.w.w", "b.b.b/.o.o./o.o.o/.o.o./w.w.w", ".b.b.b/o.o.o./.o.o.o/w.w.w."]
    {
        assert_eq!(read(rows).err(), None, "{rows}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_a_board_or_a_fault_on_one_of_its_lines(rows in "((\\.[bo#]){2}/([wo#]\\.){2}/|[wbo.#é ]{0,12}/){0,7}") {
        if let Err(error) = read(&rows) {
            prop_assert!((1..=rows.split('/').count()).contains(&error.line), "{error}");
        }
    }
}

const SMALL: &str = ".b.b/o.o./.o.o/w.w.";

#[test]
fn a_custom_variant_is_its_name_and_its_board() {
    let custom = |name, rows| Variant::custom(name, &read(rows).unwrap());
    let small = custom("Малая доска", SMALL).unwrap();
    assert_eq!((small.id(), small.name()), ("малая-доска", "Малая доска"));
    assert_eq!(custom("малая-доска", SMALL).as_ref(), Ok(&small));
    assert_ne!(custom("малая-доска", "b.b./.o.o/o.o./.w.w"), Ok(small));
    for name in ["", "-a", "a/b", "a\"", &"a".repeat(33)] {
        assert!(custom(name, SMALL).is_err(), "{name}");
    }
}

#[test]
fn a_record_carries_a_custom_board() {
    let small = Variant::custom("small", &read(SMALL).unwrap()).unwrap();
    let mut game = Game::new(small.start(), DrawRules::House).unwrap();
    crate::notation::play(&mut game, "a1-b2 d4-c3");
    let text = pdn::Record::from_game(&game).to_string();
    assert!(text.contains(&format!("[Variant \"small\"]\n[BoardLayout \"{SMALL}\"]")), "{text}");
    let first = |text: &str| pdn::read_games(text.as_bytes(), None).next().unwrap();
    let record = first(&text).unwrap();
    assert_eq!(
        (record.variant(), record.notes(), record.to_string()),
        (&small, &[][..], text.clone())
    );
    let error = first(&text.replace("w.w.", "w.w?")).unwrap_err();
    assert!(error.to_string().contains("Row 4: '?' in column 4"), "{error}");
}
