//! What the reader had to assume, change or leave out of a game that it could read.

use std::fmt;

use super::error::Error;
use crate::{Coded, Param, Side, Variant};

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
    Variation { cause: String, params: Vec<(&'static str, Param)> },
    ResultsDiffer { tag: String, ending: &'static str },
    TagOverruled { name: &'static str, value: String, variant: Variant },
    TurnAssumed(Side),
    SingleJump(String),
}

impl Note {
    pub(super) fn unplayable_variation(error: &Error) -> Self {
        let place = error.move_label().map(|label| format!("move {label}: ")).unwrap_or_default();
        let mut params = error.fault().params();
        params.push(("cause", Param::text(error.code())));
        params.extend(error.move_label().map(|label| ("move", Param::text(label))));
        let cause = format!("{place}{}", error.fault());
        Self { line: error.line(), remark: Remark::Variation { cause, params } }
    }

    /// The line that it is about, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }
}

impl Coded for Note {
    fn code(&self) -> &'static str {
        match self.remark {
            Remark::Prose { .. } => "pdn_text_outside_game",
            Remark::Braces => "pdn_braces_in_comment",
            Remark::Controls => "pdn_control_characters",
            Remark::RepeatedTag(_) => "pdn_repeated_tag",
            Remark::Variation { .. } => "pdn_unplayable_variation",
            Remark::ResultsDiffer { .. } => "pdn_results_differ",
            Remark::TagOverruled { .. } => "pdn_tag_overruled",
            Remark::TurnAssumed(_) => "pdn_turn_assumed",
            Remark::SingleJump(_) => "pdn_single_jump_assumed",
        }
    }

    fn params(&self) -> Vec<(&'static str, Param)> {
        match &self.remark {
            Remark::Prose { lines, text } => {
                vec![("lines", Param::Number(*lines)), ("text", Param::text(text))]
            }
            Remark::Braces | Remark::Controls => Vec::new(),
            Remark::RepeatedTag(name) => vec![("tag", Param::text(name))],
            Remark::Variation { params, .. } => params.clone(),
            Remark::ResultsDiffer { tag, ending } => {
                vec![("text", Param::text(tag)), ("result", Param::text(ending))]
            }
            Remark::TagOverruled { name, value, variant } => vec![
                ("tag", Param::text(name)),
                ("text", Param::text(value)),
                ("variant", Param::text(variant)),
            ],
            Remark::TurnAssumed(side) => vec![("side", Param::text(side))],
            Remark::SingleJump(written) => vec![("move", Param::text(written))],
        }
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
            Remark::Variation { cause, .. } => {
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
