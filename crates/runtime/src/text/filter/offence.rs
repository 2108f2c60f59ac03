//! Offensive words. rustrict sees through odd spellings, but also finds a word inside Kumar,
//! Hoffmann and Dijkstra. So its find counts only if it is the whole of a word, or nearly.

use rustrict::{Censor, Type};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{is_listed, plain, words};

/// Names of people and places that rustrict takes, whole, for an offence.
const REAL_NAMES: &str = "adolf aðólf anais annus boner bonner cock cocks coon coons cumming \
    cummings dego dick dicks dijck dijk dik dikke dyk dyke dykes fuchs guntur hoek hoes horný \
    houdijk hymen kiaan kike kilian kock kok kokk kumer kumlinge kummer kuntz lecchi millinge \
    niger nigg phuc tiit tiits titu wang willy";
/// What is put before or after such a word to make a name of it. It makes "Dick" one too.
const TRIMMINGS: &str = "big huge fat my your ur x xx xxx face head hole lover licker eater sucker \
    star girl boy bag lord master king you u off me";
const ENDINGS: &str = "s es ed er ers ing y";
/// These are in no name by chance, wherever they stand. Some are Russian in Latin letters.
const ANYWHERE: &str = "fuck nigger faggot hitler asshole cocksuck pizd blyad blyat nahuy nahui \
    пизд долбоеб гитлер";
/// rustrict knows little Russian. A word offends if it is one of the first list, or begins with one
/// of the second, perhaps after a prefix.
const RUSSIAN_WORDS: &str = "бля блять сука суки сучка жопа мразь хер педик нацист фашист";
const RUSSIAN_ROOTS: &str = "хуй хуев хуес хует хуел хуен хуеп хуил хуин хуяр хуяч хуяк ебат ебан \
    ебал ебаш ебис ебл ебну ебок ебуч ебыр ебет бляд пидор пидар пидр мудак мудач мудил мудозвон \
    гандон гондон залуп шлюх говн дроч ублюд педофил";
const RUSSIAN_PREFIXES: &str = "а вы до за на ни о от отъ по при про разъ съ у";

/// Whether a name insults or is obscene.
pub fn is_offensive_name(name: &str) -> bool {
    // It is read as one word too, for "f.u.c.k" and "Big Dick".
    let joined: String = name.chars().filter(|c| c.is_alphanumeric()).collect();
    let letters = |word: &str| word.chars().count();
    let parts = words(name);
    let is_split = parts.iter().all(|word| letters(word) < 3)
        || parts.iter().any(|word| is_listed(&plain(word), TRIMMINGS));
    has_offensive_word(name)
        || parts.iter().any(|word| offends(word))
        || (is_split && offends(&joined))
}

/// Whether a text has an offensive word, or wishes somebody harm.
pub fn is_rude(text: &str) -> bool {
    let latin: String = text.chars().filter(char::is_ascii).collect();
    has_offensive_word(text) || Censor::from_str(&latin).analyze().is(Type::MEAN & Type::SEVERE)
}

fn has_offensive_word(text: &str) -> bool {
    plain(text).split(|c: char| !c.is_alphanumeric() && !"*$@".contains(c)).any(offends)
}

fn offends(word: &str) -> bool {
    let word = plain(word).replace('ё', "е");
    let word = word.trim_end_matches(char::is_numeric);
    let latin = word.chars().filter(char::is_ascii_alphabetic).count();
    let is_cyrillic = word.chars().any(|c| ('а'..='я').contains(&c));
    ANYWHERE.split_whitespace().any(|part| word.contains(part))
        || (is_cyrillic && offends_in_russian(word))
        // It would read any other script as the Latin letters that it resembles.
        || (latin >= 3 && offends_in_english(word))
}

fn offends_in_english(word: &str) -> bool {
    let is_real = is_listed(word, REAL_NAMES);
    let word: String = word.nfd().filter(|c| !is_combining_mark(*c)).collect();
    if is_real || is_listed(&word, REAL_NAMES) {
        return false;
    }
    let offence = (Type::PROFANE | Type::OFFENSIVE | Type::SEXUAL) & Type::MODERATE_OR_HIGHER;
    let censored = Censor::from_str(&word)
        .with_censor_threshold(offence)
        .with_censor_first_character_threshold(offence)
        .with_censor_replacement('#')
        .censor();
    let (Some((before, _)), Some((_, after))) =
        (censored.split_once('#'), censored.rsplit_once('#'))
    else {
        return false;
    };
    let found = word.strip_prefix(before).and_then(|rest| rest.strip_suffix(after));
    // A find of three letters or a real name with an ending is as likely a surname: Titus, Dicker.
    let takes_ending = found.is_some_and(|it| it.len() > 3 && !is_listed(it, REAL_NAMES));
    let is_trimming = |part: &str| part.is_empty() || is_listed(part, TRIMMINGS);
    is_trimming(before) && (is_trimming(after) || (takes_ending && is_listed(after, ENDINGS)))
}

fn offends_in_russian(word: &str) -> bool {
    let cyrillic = |c| {
        let mut pairs = "aceopxykm03".chars().zip("асеорхукмоз".chars());
        pairs.find(|(look_alike, _)| *look_alike == c).map_or(c, |(_, letter)| letter)
    };
    let word: String = word.chars().map(cyrillic).collect();
    let prefixes = RUSSIAN_PREFIXES.split_whitespace().chain([""]);
    let mut stems = prefixes.filter_map(|prefix| word.strip_prefix(prefix));
    is_listed(&word, RUSSIAN_WORDS)
        || stems.any(|stem| RUSSIAN_ROOTS.split_whitespace().any(|root| stem.starts_with(root)))
}
