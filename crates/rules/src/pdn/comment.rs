//! Comments: finding where one ends, and holding text that cannot end one.

use std::fmt;

use super::error::Fault;
use super::limits::MAX_TOKEN_BYTES;
use super::tag::{is_control, starts_with_tag};

/// How far past its first `}` a comment with braces inside may close.
const NESTED_BYTES: usize = 1024;

/// Text that is safe between braces. It may hold commands such as `[%clk 0:04:58]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment(String);

impl Comment {
    /// PDN has no escapes in comments, so braces become parentheses. Text too long to be read
    /// back as one comment becomes several, and blank text none.
    pub(super) fn from_text(text: &str) -> Vec<Self> {
        let text = clean(text);
        if text.len() + "{}".len() > MAX_TOKEN_BYTES {
            let middle = text.floor_char_boundary(text.len() / 2);
            let space = text[..middle].rfind(' ').filter(|&space| space > middle / 2);
            let (first, second) = text.split_at(space.unwrap_or(middle));
            return [first, second].into_iter().flat_map(Self::from_text).collect();
        }
        if text.is_empty() { Vec::new() } else { vec![Self(text)] }
    }

    /// The text between the braces.
    pub fn text(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Comment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{}}}", self.0)
    }
}

fn clean(text: &str) -> String {
    let mut clean = String::with_capacity(text.len());
    for line in text.lines() {
        // Many programs cut a file into games, or drop lines, by these first characters.
        if line.starts_with(['[', '%']) {
            clean.push(' ');
        }
        let line = line.trim_end_matches(|c: char| c.is_whitespace() || is_control(c));
        clean.extend(line.chars().map(|character| match character {
            '{' => '(',
            '}' => ')',
            _ if is_control(character) => ' ',
            _ => character,
        }));
        clean.push('\n');
    }
    clean.trim().to_owned()
}

/// Reads the comment whose opening brace came just before `body`, and returns the rest.
///
/// A comment that lacks its closing brace gives up at the next game's tags.
pub(super) fn scan(body: &str) -> (Result<&str, Fault>, &str) {
    let mut next_game = None;
    let mut inner = 0;
    for (index, mark) in body.match_indices(['{', '}', '\n']) {
        match mark {
            "}" => {
                let end = index + nested_end(&body[index..], inner).unwrap_or(0);
                return (Ok(&body[..end]), &body[end + 1..]);
            }
            "{" if next_game.is_some() => break,
            "{" => inner += 1,
            _ if next_game.is_none() && opens_tag_line(&body[index..]) => next_game = Some(index),
            _ => {}
        }
    }
    (Err(Fault::UnclosedComment), &body[next_game.unwrap_or(body.len())..])
}

/// The standard ends a comment at the first `}`, but where the braces balance they were nested.
fn nested_end(text: &str, mut inner: usize) -> Option<usize> {
    let text = &text[..text.floor_char_boundary(NESTED_BYTES)];
    for (index, mark) in text.match_indices(['{', '}', '\n']) {
        match mark {
            "}" if inner == 0 => return Some(index),
            "}" => inner -= 1,
            "{" => inner += 1,
            _ if opens_tag_line(&text[index..]) => break,
            _ => {}
        }
    }
    None
}

fn opens_tag_line(from_line_end: &str) -> bool {
    starts_with_tag(from_line_end[1..].trim_start_matches([' ', '\t']))
}
