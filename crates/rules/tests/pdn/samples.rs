//! Sample games, and ways to look at what the reader made of them.

use damka_rules::{
    Variant,
    pdn::{Error, Ply, Record, read_games},
};

pub(crate) const INTERNATIONAL: &str = "1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14";
pub(crate) const RUSSIAN: &str = "1. c3-d4 b6-c5 2. d4:b6 a7:c5 3. g3-h4 f6-e5";
pub(crate) const ENGLISH: &str = "1. 11-15 22-18 2. 15x22 25x18 3. 8-11 29-25";

pub(crate) fn variant(id: &str) -> Variant {
    Variant::by_id(id).unwrap_or_else(|error| panic!("{error}"))
}

pub(crate) fn all(input: impl AsRef<[u8]>) -> Vec<Result<Record, Error>> {
    read_games(input.as_ref(), None).collect()
}

#[track_caller]
pub(crate) fn one(input: impl AsRef<[u8]>) -> Record {
    match <[_; 1]>::try_from(all(&input)) {
        Ok([Ok(record)]) => record,
        other => panic!("{}\nreads as {other:?}", String::from_utf8_lossy(input.as_ref())),
    }
}

/// The fault of the only damaged game.
#[track_caller]
pub(crate) fn fault(input: &str) -> Error {
    let errors: Vec<Error> = all(input).into_iter().filter_map(Result::err).collect();
    match <[_; 1]>::try_from(errors) {
        Ok([error]) => error,
        Err(errors) => panic!("{input}\nhas the faults {errors:?}"),
    }
}

pub(crate) fn legality(input: impl AsRef<[u8]>) -> Vec<bool> {
    all(input).iter().map(Result::is_ok).collect()
}

pub(crate) fn moves(record: &Record) -> Vec<String> {
    record.plies().map(Ply::notation).collect()
}

pub(crate) fn notes(record: &Record) -> Vec<String> {
    record.notes().iter().map(|note| format!("{}: {note}", note.line())).collect()
}

/// What is written between the tags and the star, on one line.
pub(crate) fn movetext(record: &Record) -> String {
    let written = record.to_string();
    let (_, text) = written.split_once("\n\n").expect("a blank line follows the tags");
    text.trim_end().trim_end_matches('*').trim_end().replace('\n', " ")
}
