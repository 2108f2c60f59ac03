//! Results, in the several ways that they are written.

use super::game_type;
use super::notation::is_dash;
use crate::{Side, Variant};

/// How a game ended, as far as its `Result` tag says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// This side won.
    Win(Side),
    /// Nobody won.
    Draw,
    /// The game goes on, was abandoned, or its result is not known.
    Unfinished,
}

/// An unusual score is compared with the text at every token, so it has to be short.
const MAX_SCORE_BYTES: usize = 32;

const DRAW: &str = "1/2-1/2";

/// Each spelling, and the one that is kept. None begins with one that is listed before it.
const SPELLINGS: [(&str, &str); 13] = [
    ("1-0-0", "1-0-0"),
    ("0-1-0", "0-1-0"),
    ("0-0-1", "0-0-1"),
    ("1-0", "1-0"),
    ("0-1", "0-1"),
    ("2-0", "2-0"),
    ("0-2", "0-2"),
    ("1-1", "1-1"),
    ("0-0", "0-0"),
    (DRAW, DRAW),
    ("½-½", DRAW),
    ("0.5-0.5", DRAW),
    ("0,5-0,5", DRAW),
];

impl Ending {
    /// Reads any spelling. The first score is that of the side that moves first in the variant.
    pub(super) fn read(text: &str, variant: &Variant) -> Option<Self> {
        let text = text.trim();
        if text == "*" {
            return Some(Self::Unfinished);
        }
        let winner = match (scan(text)?, variant.sides().len()) {
            ((DRAW | "1-1", ""), _) => return Some(Self::Draw),
            (("1-0" | "2-0", ""), 2) | (("1-0-0", ""), 3) => 0,
            (("0-1" | "0-2", ""), 2) | (("0-1-0", ""), 3) => 1,
            (("0-0-1", ""), 3) => 2,
            _ => return None,
        };
        order_of_play(variant).nth(winner).map(Self::Win)
    }

    pub(super) fn write(self, variant: &Variant) -> String {
        let (win, draw) =
            if game_type::wins_two_points(variant) { ("2", "1-1") } else { ("1", DRAW) };
        match self {
            Self::Win(winner) => {
                let score = |side| if side == winner { win } else { "0" };
                order_of_play(variant).map(score).collect::<Vec<_>>().join("-")
            }
            Self::Draw => draw.to_owned(),
            Self::Unfinished => "*".to_owned(),
        }
    }
}

/// The sides in turn, from the one that opens the game.
pub(super) fn order_of_play(variant: &Variant) -> impl Iterator<Item = Side> {
    let (sides, first) = (variant.sides(), variant.start().turn());
    sides.iter().copied().cycle().skip_while(move |&side| side != first).take(sides.len())
}

/// Reads the result that opens `text` and returns the rest. `1-18` is a move, not `1-1`.
pub(super) fn scan(text: &str) -> Option<(&'static str, &str)> {
    if !text.starts_with(['0', '1', '2', '½']) {
        return None;
    }
    SPELLINGS.iter().find_map(|&(spelling, result)| {
        let rest = strip_spelling(text, spelling)?;
        (!rest.starts_with(char::is_alphanumeric)).then_some((result, rest))
    })
}

/// Strips a score from the start of `text`, whichever dash and spacing either has.
pub(super) fn strip_spelling<'a>(text: &'a str, spelling: &str) -> Option<&'a str> {
    spelling.chars().try_fold(text, |rest, character| match character {
        ' ' => Some(rest.trim_start_matches(' ')),
        _ if is_dash(character) => {
            let rest = rest.trim_start_matches(' ').strip_prefix(|c| is_dash(c) || c == ':')?;
            Some(rest.trim_start_matches(' '))
        }
        _ => rest.strip_prefix(character),
    })
}

/// A score from a tournament with its own points, such as `4-6` or `1+ - 1-`.
pub(super) fn is_unusual_score(text: &str) -> bool {
    text.len() <= MAX_SCORE_BYTES
        && text.contains(is_dash)
        && text.contains(|c: char| c.is_ascii_digit())
        && !matches!(scan(text), Some((_, "")))
}
