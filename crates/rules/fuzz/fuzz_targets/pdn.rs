//! Any bytes are read without a panic, and each game that is written reads back as itself.

#![no_main]

use damka_rules::pdn::read_games;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for game in read_games(bytes, None) {
        let record = match game {
            Ok(record) => record,
            Err(error) => {
                assert!(!error.to_string().contains(char::is_control));
                continue;
            }
        };
        assert!(record.notes().iter().all(|note| !note.to_string().contains(char::is_control)));
        let written = record.to_string();
        let again: Vec<_> = read_games(written.as_bytes(), None).collect();
        let [Ok(again)] = &again[..] else { panic!("{written}\nreads as {again:?}") };
        assert_eq!(again.to_string(), written);
        assert!(again.main_line().eq(record.main_line()));
        assert_eq!(again.clock(0), record.clock(0));
    }
});
