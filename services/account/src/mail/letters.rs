//! What an email says. It holds nothing that another user wrote, not even a name.

use std::{collections::HashMap, sync::LazyLock};

use damka_types::NotificationKind;
use serde::Deserialize;

use crate::settings::Switch;

const DEFAULT_LANGUAGE: &str = "en";

/// By language. All but the English are model-translated.
static WORDS: LazyLock<HashMap<&str, Words>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("letters.json")).expect("a test has read them")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Words {
    /// Each of these three is a subject and a body.
    confirmation: [String; 2],
    recovery: [String; 2],
    reminder: [String; 2],
    turn: String,
    time: String,
    challenge: String,
    message: String,
    friends: String,
    clubs: String,
    fair_play: String,
}

#[derive(Clone, Copy)]
pub(crate) enum Letter<'a> {
    Confirmation {
        ticket: &'a str,
    },
    Recovery {
        ticket: &'a str,
    },
    /// Of unread notifications.
    Reminder(&'a [NotificationKind]),
}

/// The language of this tag, or English if there are no letters in it.
pub(crate) fn language(tag: &str) -> &'static str {
    WORDS.get_key_value(tag).map_or(DEFAULT_LANGUAGE, |(known, _)| known)
}

impl Letter<'_> {
    /// The subject and the body. A ticket follows a `#`, so that it reaches no proxy's log.
    pub(super) fn write(self, tag: &str, name: &str, site: &str, url: &str) -> (String, String) {
        let words = &WORDS[language(tag)];
        let ([subject, body], link, news) = match self {
            Self::Confirmation { ticket } => {
                (&words.confirmation, format!("{url}/email#{ticket}"), Vec::new())
            }
            Self::Recovery { ticket } => {
                (&words.recovery, format!("{url}/recover#{ticket}"), Vec::new())
            }
            Self::Reminder(kinds) => {
                let mut switches = Vec::from_iter(kinds.iter().map(|kind| Switch::of(*kind)));
                switches.sort_unstable();
                switches.dedup();
                (
                    &words.reminder,
                    url.to_owned(),
                    switches.into_iter().map(|it| words.line(it)).collect(),
                )
            }
        };
        let fill = |text: &str| {
            let text = text.replace("{link}", &link).replace("{news}", &news.join("\n"));
            text.replace("{site}", site).replace("{name}", name)
        };
        (fill(subject), fill(body))
    }
}

impl Words {
    fn line(&self, switch: Option<Switch>) -> &str {
        match switch {
            Some(Switch::YourTurn) => &self.turn,
            Some(Switch::LowTime) => &self.time,
            Some(Switch::Challenges) => &self.challenge,
            Some(Switch::Messages) => &self.message,
            Some(Switch::Friends) => &self.friends,
            Some(Switch::Clubs) => &self.clubs,
            None => &self.fair_play,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_of_the_client_has_every_letter_with_its_link() {
        let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/locales"));
        for tag in folders.unwrap().map(|folder| folder.unwrap().file_name().into_string().unwrap())
        {
            assert_eq!(language(&tag), tag);
            let kinds = [NotificationKind::Message, NotificationKind::Marked];
            for letter in [
                Letter::Confirmation { ticket: "t" },
                Letter::Recovery { ticket: "t" },
                Letter::Reminder(&kinds),
            ] {
                let (subject, body) = letter.write(&tag, "Ann", "Club", "https://club.example");
                assert!(subject.contains("Club") && body.contains("Ann"), "{tag}");
                assert!(body.contains("\nhttps://club.example") && !body.contains('{'), "{body}");
            }
        }
    }
}
