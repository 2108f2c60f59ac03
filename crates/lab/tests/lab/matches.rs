//! The referee of a match.

use std::collections::HashSet;

use damka_lab::matches::{Match, Openings, Player};
use damka_rules::pdn::{Record, read_games};

use crate::setup::{terms, variant};

fn records(terms: &Match) -> Vec<Record> {
    let mut records = Vec::new();
    let keep = |pair: &[damka_lab::matches::MatchGame; 2], _: &_| {
        records.extend(pair.iter().map(|game| game.record.clone()));
        true
    };
    terms.play(keep).expect("both players come");
    records
}

fn unbalanced() -> Match {
    Match {
        openings: Openings::Unbalanced,
        ..terms(&variant("russian"), ["level:3", "careful"], 12)
    }
}

#[test]
fn each_opening_is_played_twice_with_the_sides_swapped() {
    let (records, mut openings) = (records(&unbalanced()), HashSet::new());
    for [first, second] in records.as_chunks().0 {
        assert!(first.main_line().take(4).eq(second.main_line().take(4)));
        assert_eq!((first.tag("White"), second.tag("White")), (Some("level:3"), Some("careful")));
        openings.insert(first.main_line().take(4).collect::<Vec<_>>());
    }
    assert_eq!(openings.len(), 6);
}

#[test]
fn the_games_follow_from_the_seed_whatever_the_threads_and_read_back_as_pdn() {
    let text = |terms: &Match| {
        records(terms).iter().map(|record| format!("{record}\n")).collect::<String>()
    };
    let pdn = text(&unbalanced());
    assert_eq!(text(&Match { threads: 3.try_into().unwrap(), ..unbalanced() }), pdn);
    assert_ne!(text(&Match { seed: 2, ..unbalanced() }), pdn);
    assert_eq!(read_games(pdn.as_bytes(), None).flatten().count(), 12);
}

#[test]
fn a_player_that_cannot_be_had_is_named() {
    for player in ["hub:/no/such/engine", "weights:/no/such/file"] {
        let error =
            terms(&variant("russian"), ["random", player], 2).play(|_, _| true).unwrap_err();
        assert!(error.to_string().starts_with(&format!("{player} cannot play.")), "{error}");
    }
    for text in ["", "level:0", "level", "hub:", "hub:'open", "best:1", "Scan"] {
        assert!(text.parse::<Player>().is_err(), "{text}");
    }
}

#[cfg(unix)]
#[test]
fn an_illegal_move_an_error_or_an_exit_forfeits_only_that_game() {
    for (answer, cause) in [
        ("echo done move=1-2", "is not legal"),
        ("echo error message=no", "said"),
        ("exit", "exited"),
    ] {
        let script = format!(
            "while read a b; do case $a in hub) echo wait;; init) echo ready;; go) {answer};; esac; done"
        );
        let terms = terms(&variant("russian"), ["random", &format!("hub:sh -c '{script}'")], 4);
        let standing = terms
            .play(|pair, _| pair.iter().all(|game| game.forfeit.as_ref().unwrap().contains(cause)));
        let standing = standing.unwrap();
        assert_eq!((standing.wins, standing.forfeits), (4, [0, 4]), "{answer}");
    }
}
