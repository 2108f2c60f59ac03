//! The names that users go by.

use damka_runtime::{Error, Result};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_security::{
    GeneralSecurityProfile, general_security_profile::IdentifierType, skeleton,
};

const MIN_CHARS: usize = 3;
const MAX_CHARS: usize = 40;
const GUEST_PREFIX: &str = "Guest-";

/// A name that is fit to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Name(String);

impl Name {
    /// A name that somebody wants to register.
    pub(crate) fn chosen(text: &str) -> Result<Self> {
        let name = Self::parse(text)?;
        if name.is_guests() {
            let detail = format!("Names that begin with {GUEST_PREFIX} are kept for guests.");
            return Err(Error::invalid("invalid_name", detail));
        }
        Ok(name)
    }

    /// A guest's name. A longer one is the way out when the short one is taken.
    pub(crate) fn guest(user_id: &str, length: usize) -> Self {
        let tag = damka_runtime::id::derive(&["name", user_id]);
        Self(format!("{GUEST_PREFIX}{}", tag[..length].to_uppercase()))
    }

    /// Any name, a guest's too, as it might be typed.
    pub(crate) fn parse(text: &str) -> Result<Self> {
        let refuse = |detail: String| Err(Error::invalid("invalid_name", detail));
        // Normalising can make spaces, as it does of a lone accent, so it comes before trimming.
        let name = text.nfkc().collect::<String>().trim().to_owned();
        if !(MIN_CHARS..=MAX_CHARS).contains(&name.chars().count()) {
            return refuse(format!("A name has {MIN_CHARS} to {MAX_CHARS} characters."));
        }
        let is_of_a_small_script =
            |c: char| c.identifier_type() == Some(IdentifierType::Limited_Use);
        let stray =
            name.split(' ').filter_map(|word| word.chars().next()).find(|&c| is_combining_mark(c));
        let is_allowed = |c: char| c == ' ' || c.identifier_allowed() || is_of_a_small_script(c);
        if let Some(odd) = name.chars().find(|&c| !is_allowed(c)).or(stray) {
            return refuse(format!(
                "A name can't contain {odd:?}. Use letters, digits, spaces and _ - . '"
            ));
        }
        if name.contains("  ") || !name.chars().any(char::is_alphanumeric) {
            return refuse("A name needs a letter or a digit, and no double spaces.".to_owned());
        }
        Ok(Self(name))
    }

    /// Names with one key are the same name.
    pub(crate) fn key(&self) -> String {
        // Going through capitals also joins ß with ss, and the two sigmas.
        self.0.to_uppercase().to_lowercase().nfkc().collect()
    }

    /// How it looks as it is written, and in small letters, with every character replaced by the
    /// one that it could be taken for (UTS 39). It takes both, as I looks like l but i does not.
    pub(crate) fn looks(&self) -> [String; 2] {
        let look = |text: &str| {
            let look: String =
                skeleton(&skeleton(text).collect::<String>().to_lowercase()).collect();
            // A second dot on these is hidden by the first.
            look.replace("i\u{307}", "i").replace("j\u{307}", "j")
        };
        [look(&self.0), look(&self.key())]
    }

    /// Whether it begins as guests' names do, or seems to.
    pub(crate) fn is_guests(&self) -> bool {
        self.looks().iter().any(|look| look.starts_with(&GUEST_PREFIX.to_lowercase()))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_may_be_in_any_script() {
        for name in ["bob", "Маша", "O'Neil jr.", "象棋迷", "user_1-a", "मनीष", "ᏣᎳᎩ"]
        {
            assert_eq!(Name::chosen(&format!(" {name}\n")).unwrap().as_str(), name);
        }
    }

    #[test]
    fn case_width_and_composition_make_no_new_name() {
        for (a, b) in
            [("МАША", "маша"), ("ｂｏｂ", "BOB"), ("José", "jose\u{301}"), ("Weiß", "WEISS")]
        {
            assert_eq!(Name::chosen(a).unwrap().key(), Name::chosen(b).unwrap().key());
        }
    }

    #[test]
    fn look_alikes_share_a_look_and_other_names_do_not() {
        let alike = |a, b| {
            let [a, b] = [a, b].map(|name| Name::chosen(name).unwrap().looks());
            a[0] == b[0] || a[1] == b[1]
        };
        for (a, b) in [
            ("paul", "раul"),
            ("paul", "PAUL"),
            ("paul", "pauI"),
            ("BOB", "В0В"),
            ("modern", "modem"),
            ("ivan", "i\u{307}van"),
        ] {
            assert!(alike(a, b), "{a} and {b}");
        }
        for (a, b) in [("mail", "mall"), ("Маша", "Masha"), ("user1", "user2"), ("Иван", "Йван")]
        {
            assert!(!alike(a, b), "{a} and {b}");
        }
    }

    #[test]
    fn short_long_invisible_and_reserved_names_are_refused() {
        let long = "a".repeat(41);
        for name in [
            "ab",
            &long,
            "a\u{200b}b",
            "ab\0c",
            "<b>x",
            "a/b",
            "...",
            "a  b",
            "guest-1",
            "Guеst-1",
            "´troll",
            "a ´b",
        ] {
            assert_eq!(Name::chosen(name).unwrap_err().code, "invalid_name", "{name:?}");
        }
    }
}
