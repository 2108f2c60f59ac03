use std::collections::HashSet;

use damka_pairing::{
    Board, Colour, Outcome, Player,
    arena::{Sheet, Waiting, pair},
};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};

fn waiting(player: Player, last_opponent: Option<Player>) -> Waiting {
    Waiting { player, rank: player + 1, sheet: Sheet { last_opponent, ..Sheet::default() } }
}

fn pairs(boards: &[Board]) -> Vec<(Player, Player)> {
    boards
        .iter()
        .map(|board| (board.white.min(board.black), board.white.max(board.black)))
        .collect()
}

#[test]
fn two_wins_running_double_the_points_up_to_the_first_game_not_won() {
    let (win, by_forfeit) = (Outcome::Won(Colour::White), Outcome::Forfeit(Some(Colour::White)));
    let mut sheet = Sheet::default();
    let games = [
        win,
        by_forfeit,
        win,
        win,
        by_forfeit,
        Outcome::Draw,
        win,
        win,
        Outcome::Forfeit(None),
        win,
    ];
    assert_eq!(
        games.map(|outcome| sheet.add(1, Colour::White, outcome)),
        [2, 2, 2, 4, 2, 2, 2, 2, 0, 2]
    );
    assert_eq!(sheet.points, 20);
}

#[test]
fn neighbours_meet_and_the_last_to_come_waits() {
    let queue = [40, 0, 41, 2, 1].map(|player| waiting(player, None));
    assert_eq!(pairs(&pair(&queue, 50, |_, _| true)), [(0, 2), (40, 41)]);
}

#[test]
fn the_last_opponent_is_met_again_only_when_nobody_else_is_there() {
    let queue = [waiting(0, Some(1)), waiting(1, Some(0))];
    assert_eq!(pair(&queue, 3, |_, _| true), []);
    assert_eq!(pairs(&pair(&queue, 2, |_, _| true)), [(0, 1)]);
    assert_eq!(pair(&queue, 2, |_, _| false), []);
}

#[test]
fn white_goes_to_the_one_who_has_had_it_less() {
    for owed in 0..2 {
        let mut queue = [waiting(0, None), waiting(1, None)];
        queue[owed].sheet.colour_lead = -1;
        assert_eq!(pair(&queue, 2, |_, _| true)[0].white, owed);
    }
}

#[test]
fn no_two_who_could_meet_are_both_left_waiting() {
    for seed in 0..300 {
        let mut random = StdRng::seed_from_u64(seed);
        let size = random.random_range(3..200);
        let mut queue: Vec<Waiting> =
            (0..size).map(|player| waiting(player, Some(player ^ 1))).collect();
        queue.shuffle(&mut random);
        let modulus = random.random_range(2..9);
        let may_meet = |a: Player, b: Player| !(a + b).is_multiple_of(modulus);
        let allowed = |a: Player, b: Player| a != b && a != b ^ 1 && may_meet(a, b);

        let mut left: HashSet<Player> = (0..size).collect();
        for (a, b) in pairs(&pair(&queue, size, may_meet)) {
            assert!(allowed(a, b) && left.remove(&a) && left.remove(&b), "seed {seed}");
        }
        assert!(left.iter().all(|&a| left.iter().all(|&b| !allowed(a, b))), "seed {seed}");
    }
}
