//! Short seeded matches. The margins are wide, so that new weights do not upset them.

use damka_rules::Variant;
use damka_search::arena::{Match, Openings, Standing};

use crate::scene::{terms, variant};

fn result(terms: &Match) -> Standing {
    terms.play(|_, _| true).expect("both players are ours")
}

#[test]
fn a_middle_level_crushes_random_play_in_every_variant() {
    for variant in Variant::all() {
        let standing = result(&terms(variant, ["level:5", "random"], 6));
        assert!(standing.score() >= 0.8, "{variant}: {standing}");
    }
}

#[test]
fn the_weights_of_every_variant_beat_counting_pieces() {
    for variant in Variant::all().iter().filter(|variant| variant.is_for_two()) {
        let standing = result(&Match {
            openings: Openings::Unbalanced,
            ..terms(variant, ["best", "material"], 16)
        });
        assert!(standing.score() >= 0.65, "{variant}: {standing}");
    }
}

#[test]
fn each_low_level_beats_the_one_below() {
    for number in 2..=5 {
        let [upper, lower] = [number, number - 1].map(|number| format!("level:{number}"));
        let standing = result(&terms(&variant("russian"), [&upper, &lower], 100));
        assert!(standing.score() >= 0.65, "{upper}: {standing}");
    }
}

#[test]
fn level_one_beats_random_play() {
    let standing = result(&terms(&variant("russian"), ["level:1", "random"], 200));
    assert!(standing.score() >= 0.6, "{standing}");
}

#[test]
fn level_one_loses_to_a_player_who_only_avoids_losing_a_piece_at_once() {
    for id in ["russian", "international", "english"] {
        let standing = result(&terms(&variant(id), ["careful", "level:1"], 200));
        assert!(standing.wins >= 120, "{id}: {standing}");
    }
}
