//! The names that users go by.

mod reserved;

use damka_runtime::{Result, filter};
use damka_types::{Refusal, UserId};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_security::{
    GeneralSecurityProfile, general_security_profile::IdentifierType, skeleton,
};

const MIN_CHARS: usize = 3;
pub(crate) const MAX_CHARS: usize = 40;
const GUEST_PREFIX: &str = "Guest-";
/// The letters and digits after it. A guest has the first length that makes a free name.
pub(crate) const GUEST_NAME_LENGTHS: [usize; 3] = [4, 8, 12];
const ALIAS_PREFIX: &str = "Player-";
const ALIAS_DIGITS: u32 = 7;

/// A name that is fit to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Name(String);

impl Name {
    /// A name that somebody wants to register.
    pub(crate) fn chosen(text: &str) -> Result<Self> {
        let name = Self::parse(text)?;
        if name.is_guests() {
            return Err(Refusal::NameOfGuest { prefix: GUEST_PREFIX }.into());
        }
        Ok(name)
    }

    /// Only a new name is asked this, so an account that has such a name already keeps working.
    pub(crate) fn check_acceptable(&self) -> Result<()> {
        if self.looks_like_an_alias() || reserved::is_reserved(&self.0) {
            return Err(Refusal::ReservedName.into());
        }
        if filter::is_offensive_name(&self.0) || filter::has_link(&self.0) {
            return Err(Refusal::UnfitName.into());
        }
        Ok(())
    }

    /// A name to show in place of a chosen one. It has only digits to vary, so it says nothing.
    pub(crate) fn random_alias() -> Self {
        let number = rand::random_range(10u32.pow(ALIAS_DIGITS - 1)..10u32.pow(ALIAS_DIGITS));
        Self(format!("{ALIAS_PREFIX}{number}"))
    }

    /// The alias that this is in any case of letters, if it has the form of one.
    pub(crate) fn as_alias(&self) -> Option<String> {
        let number = self.key().strip_prefix(&ALIAS_PREFIX.to_lowercase())?.parse::<u32>().ok()?;
        Some(format!("{ALIAS_PREFIX}{number}")).filter(|alias| alias.len() == self.0.len())
    }

    fn looks_like_an_alias(&self) -> bool {
        // 0 and 1 look like o and l.
        let is_digit = |c: char| c.is_ascii_digit() || matches!(c, 'o' | 'l');
        let is_number =
            |rest: &str| rest.len() == ALIAS_DIGITS as usize && rest.chars().all(is_digit);
        self.looks().iter().any(|it| it.strip_prefix(&look(ALIAS_PREFIX)).is_some_and(is_number))
    }

    /// A guest's name. A longer one is the way out when the short one is taken.
    pub(crate) fn guest(user_id: &UserId, length: usize) -> Self {
        let tag = damka_runtime::id::derive(&["name", user_id]);
        Self(format!("{GUEST_PREFIX}{}", tag[..length].to_uppercase()))
    }

    /// Any name, a guest's too, as it might be typed.
    pub(crate) fn parse(text: &str) -> Result<Self> {
        // Normalising can make spaces, as it does of a lone accent, so it comes before trimming.
        let name = text.nfkc().collect::<String>().trim().to_owned();
        if !(MIN_CHARS..=MAX_CHARS).contains(&name.chars().count()) {
            return Err(Refusal::NameLength { min: MIN_CHARS, max: MAX_CHARS }.into());
        }
        let is_of_a_small_script =
            |c: char| c.identifier_type() == Some(IdentifierType::Limited_Use);
        let stray =
            name.split(' ').filter_map(|word| word.chars().next()).find(|&c| is_combining_mark(c));
        let is_allowed = |c: char| c == ' ' || c.identifier_allowed() || is_of_a_small_script(c);
        if let Some(odd) = name.chars().find(|&c| !is_allowed(c)).or(stray) {
            return Err(Refusal::NameCharacter { character: odd }.into());
        }
        if name.contains("  ") || !name.chars().any(char::is_alphanumeric) {
            return Err(Refusal::NameForm.into());
        }
        Ok(Self(name))
    }

    /// Names with one key are the same name.
    pub(crate) fn key(&self) -> String {
        key(&self.0)
    }

    /// How it looks as it is written, and in small letters, with every character replaced by the
    /// one that it could be taken for (UTS 39). It takes both, as I looks like l but i does not.
    pub(crate) fn looks(&self) -> [String; 2] {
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

/// The key of a name, or of its beginning.
pub(crate) fn key(text: &str) -> String {
    // Going through capitals also joins ß with ss, and the two sigmas.
    text.to_uppercase().to_lowercase().nfkc().collect()
}

fn look(text: &str) -> String {
    let look: String = skeleton(&skeleton(text).collect::<String>().to_lowercase()).collect();
    // A second dot on these is hidden by the first.
    look.replace("i\u{307}", "i").replace("j\u{307}", "j")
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

    fn refusal(name: &str) -> Option<String> {
        Name::chosen(name).unwrap().check_acceptable().err().map(|error| error.code.to_string())
    }

    #[test]
    fn names_that_pass_for_the_site_are_reserved() {
        let names = "Admin, ADMIN, AdMiN, Аdmin, Adm1n, 4dmin x, Ádmin, A.d.m.i.n, admin7, \
            Admin_Bob, SiteAdmin, Moderator, M0derator, Moderator Anna, Computer, C0mputer, \
            Cornputer, Computer level 3, The Computer, Damka, Damka Team, DamkaSupport, deleted, \
            Админ, AДМИН, Администратор, Модератор Оля, Moдepaтop, Компьютер, КОМПЬЮТЕР 5, \
            Служба поддержки Дамка, Player-1234567, player-1O34567";
        let passed =
            names.split(", ").filter(|name| refusal(name).as_deref() != Some("reserved_name"));
        assert_eq!(Vec::from_iter(passed), [""; 0]);
    }

    #[test]
    fn names_that_only_resemble_reserved_ones_are_free() {
        let names = "Badminton, Admiral, Computer Club, Damka Fan, Modest, Moderato, Player-1, \
            Player One, Adamina, Systema, Адмирал, Модерн, Компьютерщик, Дамка Оли, J.R. Writer";
        assert_eq!(
            Vec::from_iter(names.split(", ").filter(|name| refusal(name).is_some())),
            [""; 0]
        );
    }

    #[test]
    fn a_name_is_no_insult_and_no_advertisement() {
        for name in ["FuckYou", "Мудак", "cheap-pills.com"] {
            assert_eq!(refusal(name).as_deref(), Some("unfit_name"), "{name}");
        }
    }

    #[test]
    fn an_alias_is_found_in_any_case_and_cannot_be_registered() {
        let alias = Name::random_alias();
        let typed = Name::parse(&alias.as_str().to_uppercase()).unwrap();
        assert_eq!(typed.as_alias().as_deref(), Some(alias.as_str()));
        assert_eq!(refusal(alias.as_str()).as_deref(), Some("reserved_name"));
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
