//! The search for three sides.

use damka_search::{EVEN_AMONG_THREE, WIN};

use crate::setup::{choose_at_level, game_from, new_game, variant, written};

#[test]
fn it_finds_the_capture_that_leaves_it_alone() {
    let choice = choose_at_level(&game_from("trio", "W:Wc3,d3:Rd4:Bf6"), 4, 0);
    assert_eq!((choice.best().captures().len(), choice.score()), (2, WIN - 1));
}

#[test]
fn it_does_not_step_in_front_of_the_side_that_moves_after_the_next() {
    let game = game_from("trio", "W:We4:Re9:Bg5");
    for seed in 0..20 {
        assert_eq!(written(&game, &choose_at_level(&game, 5, seed)), "e4-e5");
    }
}

#[test]
fn each_side_has_its_own_score_and_equals_do_not_all_think_themselves_lost() {
    let scores = |game| [0, 1, 2].map(|seat| choose_at_level(&game, 9, 0).scores[seat].1);
    let even = scores(new_game(&variant("trio")));
    assert!(even.iter().all(|score| (score - EVEN_AMONG_THREE).abs() < 20), "{even:?}");
    let [white, red, black] = scores(game_from("trio", "W:Wa1:Re9,d8,f9:B"));
    assert!(white < -150 && red > 150 && black == -WIN, "{white} {red} {black}");
}
