//! Any text is refused with a reason, or is a position that can be written, read and played.

#![no_main]

use damka_rules::{Position, Variant};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for variant in Variant::all() {
        match Position::from_fen(variant, text) {
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
            Ok(position) => {
                assert_eq!(Position::from_fen(variant, &position.fen()).as_ref(), Ok(&position));
                if let Some(first) = position.legal_moves().first() {
                    // Compared as text, since FEN leaves out the count of a Frisian king's steps.
                    let after = position.after(first).fen();
                    assert_eq!(Position::from_fen(variant, &after).map(|it| it.fen()), Ok(after));
                }
            }
        }
    }
});
