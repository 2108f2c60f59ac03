//! Spam has to lead its reader somewhere, so it is known by its link, address or number.

use linkify::{Link, LinkFinder, LinkKind};

use super::{is_listed, plain};

/// The endings that make "name.ending" a link with no scheme or path. Those that are common words,
/// such as `it` and `no`, are left out: "Good game.It was close" only lacks a space.
const ENDINGS: &str = "com net org info biz io co me ly gg cc tv ws xyz top site online club shop \
    store app dev link click live vip bet casino pro icu fun space website tech tk ml ga cf gq pw \
    ru su ua kz uz uk de fr nl pl br cn eu";
/// linkify knows only endings in Latin letters.
const CYRILLIC_ENDINGS: [&str; 3] = [".рф", ".ру", ".ком"];
/// Ways to write a dot that a filter is meant to miss.
const HIDDEN_DOTS: [&str; 10] =
    ["[.]", "(.)", "{.}", "[dot]", "(dot)", " dot ", " точка ", "(точка)", " . ", "。"];
const MESSENGERS: &str = "telegram tg whatsapp viber snapchat instagram insta discord onlyfans \
    телеграм телеграме телеграмм телега телеге тг ватсап вайбер инстаграм инста";
const PHONE_DIGITS: std::ops::RangeInclusive<usize> = 10..=15;

/// Whether it has a link, a mail address, a phone number or a messenger's handle.
pub fn is_spam(text: &str) -> bool {
    let text = plain(text);
    let dotted = HIDDEN_DOTS.iter().fold(text.clone(), |text, hidden| {
        text.replace(&format!(" {hidden} "), ".").replace(hidden, ".")
    });
    has_link(&dotted) || has_phone_number(&text) || has_handle(&text)
}

/// Whether it has a web or mail address.
pub fn has_link(text: &str) -> bool {
    let text = CYRILLIC_ENDINGS.iter().fold(plain(text), |text, end| text.replace(end, ".ru"));
    LinkFinder::new().url_must_have_scheme(false).links(&text).any(|link| is_meant(&link))
}

/// Without a scheme, linkify takes any two words with a dot between them for a link.
fn is_meant(link: &Link) -> bool {
    let text = link.as_str();
    let (host, path) = text.split_once(['/', '?', ':']).unwrap_or((text, ""));
    let ending = host.rsplit('.').next().unwrap_or_default();
    let has_path = !path.is_empty() && ending.chars().all(char::is_alphabetic);
    *link.kind() == LinkKind::Email
        || text.contains("://")
        || host.starts_with("www.")
        || is_listed(ending, ENDINGS)
        || (has_path && text[host.len()..].starts_with('/'))
}

/// Moves ("32-28 19-23"), dates and lists of ratings have as many digits, but are grouped otherwise.
fn has_phone_number(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_digit() && !" +-()".contains(c)).any(|run| {
        let run = run.trim_matches([' ', '-', ')']);
        let groups = run.split(|c: char| !c.is_ascii_digit()).filter(|group| !group.is_empty());
        let groups: Vec<_> = groups.map(str::len).collect();
        let is_dialled = run.starts_with('+')
            || (run.starts_with('0') && !(run.contains('-') && run.contains(' ')))
            || matches!(groups[..], [_] | [3, 3, 4] | [1, 3, 3, 4] | [1, 3, 3, 2, 2] | [1, 3, 7]);
        let has_ratings = run.matches('+').count() > 1;
        is_dialled && !has_ratings && PHONE_DIGITS.contains(&groups.iter().sum())
    })
}

/// A bare "@name" is only a way to address somebody.
fn has_handle(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphanumeric());
    text.contains('@') && words.any(|word| is_listed(word, MESSENGERS))
}
