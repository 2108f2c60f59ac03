//! Short seeded matches. The margins are wide, so that tuning does not upset them.

use damka_rules::Variant;

use crate::{
    arena::{Player, play_match},
    scene::{level, variant},
};

fn computer(number: u32) -> Player {
    Player::Computer(level(number))
}

#[test]
fn a_middle_level_crushes_random_play_in_every_variant() {
    for variant in Variant::all() {
        let tally = play_match(variant, computer(5), Player::Random, 6);
        assert!(tally.percent() >= 80, "{variant}: {tally:?}");
    }
}

#[test]
fn each_low_level_beats_the_one_below() {
    for number in 2..=5 {
        let tally = play_match(&variant("russian"), computer(number), computer(number - 1), 50);
        assert!(tally.percent() >= 60, "level {number}: {tally:?}");
    }
}

#[test]
fn level_one_beats_random_play() {
    let tally = play_match(&variant("russian"), computer(1), Player::Random, 200);
    assert!(tally.percent() >= 60, "{tally:?}");
}

#[test]
fn level_one_loses_to_a_player_who_only_avoids_losing_a_piece_at_once() {
    let tally = play_match(&variant("russian"), Player::Careful, computer(1), 200);
    assert!(tally.wins >= 120, "{tally:?}");
}
