//! Forced wins: finding them, measuring them and bringing them home.

use damka_rules::{Side, Variant};
use damka_search::{WIN, plies_to_end};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::setup::{choose_at_level, forces_win, game_from, new_game, written};

/// Level 9 finds every result within three plies. Level 7 may miss one, but it never claims a
/// wrong one.
#[test]
fn short_forced_results_agree_with_trying_every_move() {
    const PLIES: u32 = 3;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(5);
    for variant in Variant::all().iter().filter(|variant| variant.is_for_two()) {
        let mut forced = 0;
        while forced < 6 {
            let mut game = new_game(variant);
            while let Some(played) = game.legal_moves().choose(&mut random) {
                game.play(played.clone()).expect("the move is legal");
            }
            for _ in 0..PLIES + 1 {
                game.undo();
                let mover = game.position().turn();
                let expected = (1..=PLIES).find_map(|plies| {
                    let score = WIN - plies as i32;
                    let win = forces_win(&game, mover, plies).then_some(score);
                    win.or_else(|| forces_win(&game, mover.opponent(), plies).then_some(-score))
                });
                let found = |number| {
                    let score = choose_at_level(&game, number, 0).score();
                    plies_to_end(score).filter(|&plies| plies <= PLIES).map(|_| score)
                };
                assert_eq!(found(9), expected, "{:?}", game.position());
                assert!([None, expected].contains(&found(7)), "{:?}", game.position());
                forced += u32::from(expected.is_some());
            }
        }
    }
}

#[test]
fn a_man_is_given_to_win_two() {
    let game = game_from("international", "W:W32,37,41,48,49:B2,3,4,21,23");
    let choice = choose_at_level(&game, 9, 0);
    assert_eq!(written(&game, &choice), "32-27");
    assert!(choice.score() > 10, "{choice:?}");
}

#[test]
fn even_the_lowest_level_takes_a_win_in_one() {
    let game = game_from("breakthrough", "W:W6,45,48:B20,24");
    for seed in 0..20 {
        let choice = choose_at_level(&game, 1, seed);
        assert_eq!((written(&game, &choice).as_str(), choice.score()), ("6-1", WIN - 1));
    }
}

#[test]
fn a_large_lead_is_turned_into_a_win_within_the_draw_counts() {
    for (id, fen) in [
        ("english", "W:WK29,K30:BK1"),
        ("english", "W:W29,30,31,32:BK1,K5"),
        ("italian", "W:WK29,K30,K31:BK4"),
        ("russian", "W:Wa1,c1,e1,g1,b2,d2:Bb8,d8,f8"),
        ("russian", "W:WKa1,Kc1,Ke1,Kg1:BKb8"),
        ("international", "W:WK46,K47,K48,K49,K50:BK1"),
        ("international", "W:W41-50:B1-5"),
        ("frisian", "W:WK46,K47,K48:BK1"),
        ("turkish", "W:Wa2,b2,c2,d2,e2,f2:Bc7,f7"),
        ("dameo", "W:WKa1,Kb1,Kc1:BKh7"),
    ] {
        let mut game = game_from(id, fen);
        while game.outcome().is_none() {
            let number = if game.position().turn() == Side::White { 9 } else { 7 };
            game.play(choose_at_level(&game, number, 0).best().clone()).expect("the move is legal");
        }
        assert_eq!(game.outcome().unwrap().winner, Some(Side::White), "{id} {fen}");
    }
}
