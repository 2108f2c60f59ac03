//! The `GameType`, `Variant` and `BoardLayout` tags, and what else PDN fixes for each variant.

use super::tag::Tag;
use crate::Variant;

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

pub(super) fn field(value: &str, index: usize) -> Option<&str> {
    value.split(',').nth(index).map(str::trim)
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
