//! Shortens bad input, so that an error message can quote it.

/// Enough of some bad input to recognise it in an error message, however long it was.
pub fn excerpt(input: &str) -> String {
    const SHOWN: usize = 24;
    let mut shown: String = input.chars().take(SHOWN).flat_map(char::escape_debug).collect();
    if input.chars().nth(SHOWN).is_some() {
        shown.push('…');
    }
    shown
}
