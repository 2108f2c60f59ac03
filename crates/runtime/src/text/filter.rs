//! Tells spam and offensive words from ordinary text and names.
//!
//! It would rather miss than refuse what is ordinary, since whatever it misses can be reported.

mod offence;
mod spam;
#[cfg(test)]
mod tests;

use unicode_normalization::UnicodeNormalization;

pub use self::{
    offence::{is_offensive_name, is_rude},
    spam::{has_link, is_spam},
};

/// The runs of letters in a name, with "CamelCase" taken apart.
pub fn words(name: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    let mut last = ' ';
    for c in name.chars() {
        if !c.is_alphabetic() || (c.is_uppercase() && last.is_lowercase()) {
            words.push(String::new());
        }
        if let Some(word) = words.last_mut().filter(|_| c.is_alphabetic()) {
            word.push(c);
        }
        last = c;
    }
    words.retain(|word| !word.is_empty());
    words
}

/// In small letters of the usual width, without the invisible characters that would split a word.
fn plain(text: &str) -> String {
    let is_invisible = |c: &char| matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{feff}');
    text.nfkc().filter(|c| !is_invisible(c)).flat_map(char::to_lowercase).collect()
}

fn is_listed(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}
