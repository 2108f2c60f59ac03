use std::collections::HashSet;

use damka_pairing::{
    Colour, Crosstable, Player,
    round_robin::{Cycles, schedule},
};

#[test]
fn six_players_follow_the_published_berger_table() {
    let written: Vec<String> = schedule(&[1, 2, 3, 4, 5, 6], Cycles::Once)
        .iter()
        .map(|round| {
            round.boards.iter().map(|board| format!("{}-{} ", board.white, board.black)).collect()
        })
        .collect();
    assert_eq!(
        written,
        ["1-6 2-5 3-4 ", "6-4 5-3 1-2 ", "2-6 3-1 4-5 ", "6-5 1-4 2-3 ", "3-6 4-2 5-1 "]
    );
}

#[test]
fn everybody_meets_everybody_once_in_a_cycle_with_fair_colours() {
    for size in 2..=40 {
        for (cycles, times) in [(Cycles::Once, 1), (Cycles::Twice, 2)] {
            let players: Vec<Player> = (0..size).collect();
            let table = Crosstable::new(vec![None; size], &schedule(&players, cycles)).unwrap();
            assert_eq!(table.rounds(), times * (size.next_multiple_of(2) - 1));
            for player in players {
                let (opponents, colours): (Vec<_>, Vec<_>) =
                    table.row(player).iter().filter_map(|cell| cell.played()).unzip();
                assert_eq!(opponents.len(), times * (size - 1));
                for cycle in opponents.chunks(size - 1) {
                    assert_eq!(cycle.iter().collect::<HashSet<_>>().len(), size - 1);
                }
                let whites = colours.iter().filter(|&&colour| colour == Colour::White).count();
                assert!(
                    (2 * whites).abs_diff(colours.len()) <= 2 - times,
                    "{size} players, {cycles:?}"
                );
                let thrice = colours.windows(3).any(|run| run[0] == run[1] && run[1] == run[2]);
                assert!(!thrice, "{size} players, {cycles:?}: player {player} has {colours:?}");
            }
        }
    }
}

#[test]
fn one_player_has_no_rounds() {
    assert_eq!(schedule(&[0], Cycles::Twice), []);
}
