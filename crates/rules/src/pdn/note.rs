//! What the reader had to assume, change or leave out of a game that it could read.

use std::fmt;

use super::error::Error;
use crate::{Coded, Param, Side, Variant};

/// A warning about a legal game. It displays without the line, like an [`Error`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub(super) line: u64,
    pub(super) kind: NoteKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum NoteKind {
    Prose { lines: u64, text: String },
    Braces,
    Controls,
    CodePage(&'static str),
    UndecodableBytes,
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
        Self { line: error.line(), kind: NoteKind::Variation { cause, params } }
    }

    /// The line that it is about, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }
}

impl Coded for Note {
    fn code(&self) -> &'static str {
        match self.kind {
            NoteKind::Prose { .. } => "pdn_text_outside_game",
            NoteKind::Braces => "pdn_braces_in_comment",
            NoteKind::Controls => "pdn_control_characters",
            NoteKind::CodePage(_) => "pdn_encoding_guessed",
            NoteKind::UndecodableBytes => "pdn_undecodable_bytes",
            NoteKind::RepeatedTag(_) => "pdn_repeated_tag",
            NoteKind::Variation { .. } => "pdn_unplayable_variation",
            NoteKind::ResultsDiffer { .. } => "pdn_results_differ",
            NoteKind::TagOverruled { .. } => "pdn_tag_overruled",
            NoteKind::TurnAssumed(_) => "pdn_turn_assumed",
            NoteKind::SingleJump(_) => "pdn_single_jump_assumed",
        }
    }

    fn params(&self) -> Vec<(&'static str, Param)> {
        match &self.kind {
            NoteKind::Prose { lines, text } => {
                vec![("lines", Param::Number(*lines)), ("text", Param::text(text))]
            }
            NoteKind::Braces | NoteKind::Controls | NoteKind::UndecodableBytes => Vec::new(),
            NoteKind::CodePage(name) => vec![("encoding", Param::text(name))],
            NoteKind::RepeatedTag(name) => vec![("tag", Param::text(name))],
            NoteKind::Variation { params, .. } => params.clone(),
            NoteKind::ResultsDiffer { tag, ending } => {
                vec![("text", Param::text(tag)), ("result", Param::text(ending))]
            }
            NoteKind::TagOverruled { name, value, variant } => vec![
                ("tag", Param::text(name)),
                ("text", Param::text(value)),
                ("variant", Param::text(variant)),
            ],
            NoteKind::TurnAssumed(side) => vec![("side", Param::text(side))],
            NoteKind::SingleJump(written) => vec![("move", Param::text(written))],
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.kind {
            NoteKind::Prose { lines: 1, text } => {
                write!(f, "\"{text}\" belongs to no game and is left out.")
            }
            NoteKind::Prose { lines, text } => {
                write!(f, "{lines} lines from \"{text}\" on belong to no game and are left out.")
            }
            NoteKind::Braces => f.write_str("Braces inside a comment become parentheses."),
            NoteKind::Controls => f.write_str("Control characters become spaces."),
            NoteKind::CodePage(name) => {
                write!(f, "The file is read as {name}. If names look wrong, save it as UTF-8.")
            }
            NoteKind::UndecodableBytes => {
                f.write_str("Bytes that are not text in the file's encoding become U+FFFD.")
            }
            NoteKind::RepeatedTag(name) => write!(f, "A second {name} tag becomes a comment."),
            NoteKind::Variation { cause, .. } => {
                write!(f, "A variation cannot be played and becomes a comment: {cause}")
            }
            NoteKind::ResultsDiffer { tag, ending } => {
                write!(f, "The moves end in {ending}, but the Result tag's \"{tag}\" is kept.")
            }
            NoteKind::TagOverruled { name, value, variant } => {
                write!(f, "The game is read as {variant}, and {name} \"{value}\" is left out.")
            }
            NoteKind::TurnAssumed(side) => {
                write!(f, "The FEN does not say whose turn it is. It is taken to be {side}'s.")
            }
            NoteKind::SingleJump(written) => {
                write!(f, "{written} is read as one jump, though a longer capture has those ends.")
            }
        }
    }
}
