//! Names that would pass for the site, its staff or its computer.

use damka_runtime::filter;
use unicode_normalization::char::is_combining_mark;

use super::look;

/// No name may have one of these as a word.
const ROLES: &str = "admin admins administrator administration moderator moderators sysop \
    sysadmin superadmin webmaster админ админы администратор администраторы администрация \
    модератор модераторы модерация модер сисадмин";
/// No name may be made of these alone, or of these and fillers. "Computer Club" is fine.
const SITE: &str = "computer damka system server support operator official mod mods moderation \
    deleted компьютер дамка система сервер поддержка поддержки техподдержка оператор удалён";
const FILLERS: &str = "the real site team staff help bot level user account player \
    сайт сайта команда служба бот уровень игрок пользователь";

pub(super) fn is_reserved(name: &str) -> bool {
    let words = filter::words(name);
    let is_site = |word: &String| is_among(word, SITE);
    // It is read as one word too, for "A.d.m.i.n", "AdMiN" and "M0derator_7".
    let joined: String = name.chars().filter(|c| c.is_alphanumeric()).collect();
    let wholes = [&joined, joined.trim_end_matches(char::is_numeric)];
    let spaced = name.split(|c: char| !c.is_alphanumeric());
    wholes.iter().any(|whole| is_among(whole, ROLES) || is_among(whole, SITE))
        || words.iter().map(String::as_str).chain(spaced).any(|word| is_among(word, ROLES))
        || (words.iter().any(is_site)
            && words.iter().all(|word| is_site(word) || is_among(word, FILLERS)))
}

fn is_among(word: &str, list: &str) -> bool {
    let forms = |word: &str| [word, &word.to_lowercase(), &word.to_uppercase()].map(rough_look);
    let seen = forms(word);
    let is_as_long = |listed: &&str| listed.chars().count().abs_diff(word.chars().count()) <= 2;
    list.split_whitespace().filter(is_as_long).flat_map(forms).any(|form| seen.contains(&form))
}

/// Coarser than the look that keeps two players' names apart: accents go, and digits are letters.
fn rough_look(word: &str) -> String {
    let letter = |c| match c {
        'i' => 'l',
        '3' => 'e',
        '4' => 'a',
        '5' => 's',
        '7' => 't',
        c => c,
    };
    look(word).chars().filter(|c| !is_combining_mark(*c)).map(letter).collect()
}
