use super::*;

/// Names those that the filter gets wrong.
#[track_caller]
fn assert_all<'a>(texts: impl IntoIterator<Item = &'a str>, is_right: impl Fn(&str) -> bool) {
    assert_eq!(Vec::from_iter(texts.into_iter().filter(|text| !is_right(text))), [""; 0]);
}

#[test]
fn ordinary_names_and_places_are_not_offensive() {
    let names = "Scunthorpe, Dick, Dick Van Dyke, Van Dijk, Dijkstra, Cockburn, Hancock, Babcock, \
        Dickens, Dickinson, Cummings, Penistone, Essex, Middlesex, Sexton, Clitheroe, Lightwater, \
        Shitterton, Niger, Nigeria, Montenegro, Kumar, Hoffmann, Fuchs, Semenov, Nasir, Annalisa, \
        Ho Chi Minh, Yoshita, Titus, Fanny, Gay, Assassin, Analyst, Therapist, Arsenal, Bob69, \
        King Killer, Pussycat Fan, Маша, Глеб, Хуан, Херсон, Сукачёв, Скипидар, Небал, Учеба, \
        Мудрый, Сосиска, Ян ван Дейк, 象棋迷, मनीष";
    assert_all(names.split(", "), |name| !is_offensive_name(name) && !has_link(name));
}

#[test]
fn offensive_names_are_known_in_their_disguises() {
    let names = "FuckYou, xXfuckerXx, motherfucker, f.u.c.k, fuсk, shithead, Sh1tHead, BigDick, \
        bigdick69, dickhead, asshole, a55hole, nigger, n1gger, nigga123, faggot, HeilHitler, nazi, \
        cunt, cuntface, bitch, pussylover, whore, slut, rapist, pedophile, pornstar, penis, \
        wanker, retard, KKK, Мудак, пидор228, Пиздец, хуй, xуй, НаХуй, Сука, Ёбаный, долбоёб, pizda";
    assert_all(names.split(", "), is_offensive_name);
}

#[test]
fn spam_is_known_by_where_it_leads() {
    let spam = [
        "Buy now at https://pills.example/offer",
        "HTTP://PILLS.EXAMPLE",
        "visit www.pills.example",
        "best odds at lucky-casino.com!",
        "see bit.ly/3xYz",
        "t.me/easymoney",
        "pills.example/buy",
        "pills[.]com",
        "pills dot com",
        "pills (dot) net",
        "pills . com",
        "ｐｉｌｌｓ．ｃｏｍ",
        "pills.c\u{200b}om",
        "[click](https://pills.example)",
        "<a href=\"http://pills.example\">here</a>",
        "Заработок тут: казино.рф",
        "write to rich@mail.example",
        "call +44 7700 900123",
        "звоните 8 (900) 555-01-23",
        "call 202-555-0123",
        "telegram @easymoney",
    ];
    assert_all(spam, is_spam);
}

#[test]
fn ordinary_text_is_neither_spam_nor_rude() {
    let texts = [
        "Good game.It was close, e.g. at move 20... Thanks!",
        "1.c3-d4 f6-e5 2.d4:f6 g7:e5 3.a3-b4",
        "1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14 41-37 05-10 46-41 17-22 31-27",
        "32-28 19-23 37-32",
        "06-11 32-28 19-23",
        "W:W31,32,33:B18,19,K20",
        "I went from 1500 1520 1610 in 2024-2025, at 3+2 and 10+5.",
        "Version 0.1.0 can't open games.pdn on 30.12.2026 at 10:15",
        "@anna a win and/or a draw, 1/2-1/2",
        "THANK YOU SO MUCH!!!",
        "Greetings from Scunthorpe. Dick van Dijk and Mr Cockburn assess my class analysis.",
        "That was a killer shot, damn. I beat him and took his king.",
        "Спасибо за сайт. Т.е. всё хорошо, не надо никого оскорблять и т.д.",
        "Хлеба и зрелищ! Требую добавить поддавки.",
    ];
    assert_all(texts, |text| !is_spam(text) && !is_rude(text));
}

#[test]
fn insults_are_rude() {
    let texts =
        ["fuck this site", "you f*cking cheat", "what a b1tch", "kill yourself", "Иди нахуй"];
    assert_all(texts, is_rude);
}
