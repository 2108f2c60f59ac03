//! What the reader had to assume, change or leave out of a game that it could read.

use std::fmt;

use super::error::Error;
use crate::{Side, Variant};

/// A warning about a legal game. It displays without the line, like an [`Error`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub(super) line: u64,
    pub(super) remark: Remark,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Remark {
    Prose { lines: u64, text: String },
    Braces,
    Controls,
    RepeatedTag(String),
    Variation(String),
    ResultsDiffer { tag: String, ending: &'static str },
    TagOverruled { name: &'static str, value: String, variant: Variant },
    TurnAssumed(Side),
    SingleJump(String),
}

impl Note {
    pub(super) fn unplayable_variation(error: &Error) -> Self {
        let place = error.move_label().map(|label| format!("move {label}: ")).unwrap_or_default();
        Self { line: error.line(), remark: Remark::Variation(format!("{place}{}", error.fault())) }
    }

    /// The line that it is about, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.remark {
            Remark::Prose { lines: 1, text } => {
                write!(f, "\"{text}\" belongs to no game and is left out.")
            }
            Remark::Prose { lines, text } => {
                write!(f, "{lines} lines from \"{text}\" on belong to no game and are left out.")
            }
            Remark::Braces => f.write_str("Braces inside a comment become parentheses."),
            Remark::Controls => f.write_str("Control characters become spaces."),
            Remark::RepeatedTag(name) => write!(f, "A second {name} tag becomes a comment."),
            Remark::Variation(cause) => {
                write!(f, "A variation cannot be played and becomes a comment: {cause}")
            }
            Remark::ResultsDiffer { tag, ending } => {
                write!(f, "The moves end in {ending}, but the Result tag's \"{tag}\" is kept.")
            }
            Remark::TagOverruled { name, value, variant } => {
                write!(f, "The game is read as {variant}, and {name} \"{value}\" is left out.")
            }
            Remark::TurnAssumed(side) => {
                write!(f, "The FEN does not say whose turn it is. It is taken to be {side}'s.")
            }
            Remark::SingleJump(written) => {
                write!(f, "{written} is read as one jump, though a longer capture has those ends.")
            }
        }
    }
}
