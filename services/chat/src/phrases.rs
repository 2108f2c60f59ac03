//! The set phrases, which are all that can be said or heard in child mode, and between a guest and
//! a stranger. A client may show each in its own language, by id.

pub(crate) const PHRASES: [(&str, &str); 10] = [
    ("hello", "Hello!"),
    ("good_luck", "Good luck!"),
    ("good_move", "Good move!"),
    ("oops", "Oops!"),
    ("thank_you", "Thank you!"),
    ("good_game", "Good game!"),
    ("play_again", "Shall we play again?"),
    ("yes", "Yes!"),
    ("no_thanks", "No, thank you."),
    ("goodbye", "Goodbye!"),
];

pub(crate) fn id_of(text: &str) -> Option<&'static str> {
    PHRASES.iter().find(|(_, phrase)| *phrase == text).map(|(id, _)| *id)
}

/// The id and the text of what a house bot says to a phrase, if it says anything.
pub(crate) fn answer_to(phrase_id: &str) -> Option<(&'static str, &'static str)> {
    let answer = match phrase_id {
        "hello" | "good_luck" | "good_game" | "goodbye" => phrase_id,
        "good_move" => "thank_you",
        "play_again" => "yes",
        _ => return None,
    };
    PHRASES.into_iter().find(|(id, _)| *id == answer)
}
