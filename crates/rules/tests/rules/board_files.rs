//! Boards drawn as text, and what is said of a bad one.

use damka_rules::{BoardFault, BoardFile, BoardFileError};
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
