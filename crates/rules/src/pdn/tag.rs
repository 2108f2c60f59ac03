//! Tag pairs: reading them as they are found, and writing them so that text stays text.

use std::fmt;

use super::error::Fault;

/// A name and its value, such as `[Event "Club night"]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tag {
    pub(super) name: String,
    pub(super) value: String,
}

impl Tag {
    /// Makes any name an identifier, and any value a single line.
    pub(super) fn new(name: &str, value: &str) -> Self {
        let mut name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        if !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
            name.insert(0, 'X');
        }
        name[..1].make_ascii_uppercase();
        Self { name, value: value.replace(is_control, " ") }
    }

    pub(super) fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// Whether it decides how the moves are read.
    pub(super) fn sets_rules(&self) -> bool {
        self.is("GameType") || self.is("Variant") || self.is("FEN") || self.is("BoardLayout")
    }

    /// Reads the tag that opens `text`, if one does, and returns the rest.
    pub(super) fn scan(text: &str) -> Option<(Result<Self, Fault>, &str)> {
        let (name, quote, body) = head(text)?;
        let mut escaped = false;
        // In `"C:\Games\"]` the last backslash escapes nothing.
        let mut escaped_end = None;
        let mut stop = body.len();
        for (index, character) in body.char_indices() {
            let after = &body[index + character.len_utf8()..];
            if character == '\n' && (after.starts_with(['[', '\n']) || escaped_end.is_some()) {
                stop = index;
                break;
            }
            if (character == '"' || (quote != '"' && is_quote(character)))
                && let Some(rest) = after.trim_start().strip_prefix(']')
            {
                if !escaped {
                    return Some((Ok(Self::new(name, &unescape(&body[..index]))), rest));
                }
                escaped_end = Some((index, rest));
            }
            escaped = character == '\\' && !escaped;
        }
        Some(match escaped_end {
            Some((index, rest)) => (Ok(Self::new(name, &unescape(&body[..index]))), rest),
            None => (Err(Fault::UnclosedTag), &body[stop..]),
        })
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = self.value.replace('\\', r"\\").replace('"', "\\\"");
        // The standard knows only `\"`, so its readers would take `\\"` for an open string.
        let guard = if ends_in_backslash(&value) { " " } else { "" };
        write!(f, "[{} \"{value}{guard}\"]", self.name)
    }
}

pub(super) fn starts_with_tag(text: &str) -> bool {
    head(text).is_some()
}

/// Splits `[Name "` from what follows.
fn head(text: &str) -> Option<(&str, char, &str)> {
    let text = text.strip_prefix('[')?.trim_start();
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let name = &text[..text.len() - rest.len()];
    let mut chars = rest.trim_start().chars();
    let quote = chars.next().filter(|&c| is_quote(c) && !name.is_empty())?;
    Some((name, quote, chars.as_str()))
}

/// Word processors curl quotes.
fn is_quote(character: char) -> bool {
    matches!(character, '"' | '“' | '”' | '„' | '«' | '»')
}

fn unescape(text: &str) -> String {
    let text = text.strip_suffix(' ').filter(|text| ends_in_backslash(text)).unwrap_or(text);
    let mut value = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(character) = chars.next() {
        let escaped = chars.next_if(|next| character == '\\' && matches!(next, '\\' | '"'));
        value.push(escaped.unwrap_or(character));
    }
    value
}

fn ends_in_backslash(text: &str) -> bool {
    text.trim_end_matches(' ').ends_with('\\')
}

/// Whatever a terminal would obey or an editor would break a line at.
pub(super) fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}' | '\u{2029}')
}
