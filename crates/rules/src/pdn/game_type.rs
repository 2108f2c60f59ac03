//! The `GameType`, `Variant` and `BoardLayout` tags, and what else PDN fixes for each variant.

use super::draft::Draft;
use super::error::{Error, Fault};
use super::tag::Tag;
use crate::{BoardFile, Side, Variant, excerpt};

/// The standard's types: number, first mover, width, height, notation and mirroring.
const STANDARD: [(&str, &str); 12] = [
    ("international", "20,W,10,10,N2,0"),
    ("english", "21,B,8,8,N1,0"),
    ("italian", "22,W,8,8,N2,1"),
    ("pool", "23,B,8,8,N1,0"),
    ("spanish", "24,W,8,8,N1,1"),
    ("russian", "25,W,8,8,A0,0"),
    ("brazilian", "26,W,8,8,A0,0"),
    ("canadian", "27,W,12,12,N2,0"),
    ("portuguese", "28,W,8,8,N1,1"),
    ("czech", "29,W,8,8,A0,0"),
    ("turkish", "30,W,8,8,A0,0"),
    ("frisian", "40,W,10,10,N2,0"),
];

/// The numbers that lidraughts gives its own variants.
const LIDRAUGHTS: [(&str, &str); 3] =
    [("breakthrough", "96"), ("frysk", "97"), ("antidraughts", "98")];

/// The variant that a game's tags name, if they name one.
pub(super) fn declared(draft: &Draft) -> Result<Option<Variant>, Error> {
    if let Some((line, rows)) = draft.tag("BoardLayout") {
        let fault = |fault| Error::new(draft.ordinal, line, fault);
        let file = BoardFile::read(&rows.replace('/', "\n"));
        let file = file.map_err(|error| fault(Fault::BoardLayout(error)))?;
        let name = draft.tag("Variant").map_or("custom", |(_, name)| name);
        return Variant::custom(name, &file)
            .map(Some)
            .map_err(|error| fault(Fault::BoardName(error)));
    }
    // The Variant tag is the more exact: Giveaway is often filed under Russian's number.
    if let Some(variant) = draft.tag("Variant").and_then(|(_, name)| by_name(name)) {
        return Ok(Some(variant));
    }
    match draft.tag("GameType") {
        None | Some((_, "?")) => Ok(None),
        Some((line, value)) => by_type(value)
            .map(Some)
            .ok_or_else(|| Error::new(draft.ordinal, line, Fault::GameType(excerpt(value)))),
    }
}

pub(super) fn by_name(name: &str) -> Option<Variant> {
    let is_named = |variant: &&Variant| {
        variant.id().eq_ignore_ascii_case(name) || variant.name().eq_ignore_ascii_case(name)
    };
    Variant::all().iter().find(is_named).cloned()
}

/// The notation and mirroring fields are often wrong in real files, so only the size is checked.
pub(super) fn by_type(value: &str) -> Option<Variant> {
    let has_number = |known: &str| field(known, 0) == field(value, 0);
    let (id, known) = STANDARD.iter().chain(&LIDRAUGHTS).find(|(_, known)| has_number(known))?;
    let agrees = |index| field(value, index).zip(field(known, index)).is_none_or(|(a, b)| a == b);
    Variant::by_id(id).ok().filter(|_| agrees(2) && agrees(3))
}

fn field(value: &str, index: usize) -> Option<&str> {
    value.split(',').nth(index).map(str::trim)
}

/// White, for Pool as it is played outside America: the standard's `23,W,8,8,A0,0`.
pub(super) fn first_mover(draft: &Draft, variant: &Variant) -> Option<Side> {
    let (_, value) = draft.tag("GameType")?;
    let is_unified = variant.id() == "pool"
        && field(value, 1) == Some("W")
        && field(value, 4).is_some_and(|notation| notation.starts_with('A'));
    is_unified.then_some(Side::White)
}

/// The tags that tell a reader the variant.
pub(super) fn tags(variant: &Variant) -> impl Iterator<Item = Tag> {
    let find = |table: &[(&str, &str)]| {
        let (_, value) = table.iter().find(|(id, _)| *id == variant.id())?;
        Some(Tag::new("GameType", value))
    };
    let named = Some(Tag::new("Variant", variant.id()));
    match (variant.custom_board(), find(&STANDARD)) {
        (Some(file), _) => {
            [named, Some(Tag::new("BoardLayout", &file.to_string().replace('\n', "/")))]
        }
        (None, Some(standard)) => [Some(standard), None],
        (None, None) => [find(&LIDRAUGHTS), named],
    }
    .into_iter()
    .flatten()
}

pub(super) fn capture_sign(variant: &Variant) -> &'static str {
    if matches!(variant.id(), "russian" | "giveaway" | "diagonal") { ":" } else { "x" }
}

pub(super) fn wins_two_points(variant: &Variant) -> bool {
    matches!(variant.id(), "international" | "canadian")
}
