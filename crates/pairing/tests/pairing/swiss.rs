use std::cmp::Reverse;

use damka_pairing::{
    BadRound, Board, Bye, Cell, Colour, Crosstable, Outcome, Player, Round, WIN,
    swiss::{self, MAX_PLAYERS, MAX_ROUNDS, Unpairable},
};

use crate::event::Event;

/// The rules once more, written from their description and not from the pairing's code.
struct Referee<'a> {
    table: &'a Crosstable,
    event: &'a Event,
}

/// What is wrong with a pairing, the worst first: the byes that its bye has had, the boards that
/// break the rule on colours, the players below its bye, and the squares of the gaps in points.
type Faults = (usize, usize, usize, u32);

impl Referee<'_> {
    fn may_meet(&self, a: Player, b: Player) -> bool {
        let met = self
            .table
            .row(a)
            .iter()
            .any(|cell| cell.played().is_some_and(|(opponent, _)| opponent == b));
        !met && !self.event.forbidden.contains(&(a, b)) && !self.event.forbidden.contains(&(b, a))
    }

    fn may_have(&self, player: Player, colour: Colour) -> bool {
        let had: Vec<Colour> =
            self.table.row(player).iter().filter_map(|cell| Some(cell.played()?.1)).collect();
        let lead: i32 = had.iter().map(|&had| if had == colour { 1 } else { -1 }).sum();
        // A player whose colours were broken before may be unable to keep both rules.
        lead <= -2 || (lead < 2 && !had.ends_with(&[colour, colour]))
    }

    fn keeps_colours(&self, white: Player, black: Player) -> bool {
        self.may_have(white, Colour::White) && self.may_have(black, Colour::Black)
    }

    fn faults(&self, pairs: &[(Player, Player)], bye: Option<Player>) -> Faults {
        let standing = |player: Player| {
            (self.table.points(player), self.table.rating(player), Reverse(player))
        };
        let free_win = |cell: &&Cell| cell.played().is_none() && cell.points() == WIN;
        (
            bye.map_or(0, |bye| self.table.row(bye).iter().filter(free_win).count()),
            pairs
                .iter()
                .filter(|&&(a, b)| !self.keeps_colours(a, b) && !self.keeps_colours(b, a))
                .count(),
            bye.map_or(0, |bye| {
                self.event.present.iter().filter(|&&other| standing(other) < standing(bye)).count()
            }),
            pairs
                .iter()
                .map(|&(a, b)| self.table.points(a).abs_diff(self.table.points(b)).pow(2))
                .sum(),
        )
    }

    /// The faults of the best of all the legal pairings, found by trying each one.
    fn best(
        &self,
        left: &[Player],
        pairs: &mut Vec<(Player, Player)>,
        bye: Option<Player>,
    ) -> Option<Faults> {
        let Some((&first, rest)) = left.split_first() else { return Some(self.faults(pairs, bye)) };
        let mut found =
            vec![if left.len() % 2 == 1 { self.best(rest, pairs, Some(first)) } else { None }];
        for &second in rest.iter().filter(|&&second| self.may_meet(first, second)) {
            let others: Vec<Player> =
                rest.iter().copied().filter(|&other| other != second).collect();
            pairs.push((first, second));
            found.push(self.best(&others, pairs, bye));
            pairs.pop();
        }
        found.into_iter().flatten().min()
    }

    /// Checks the rules that always hold, and returns the round's faults.
    fn check(&self, round: &Round) -> Faults {
        let pairs: Vec<_> = round.boards.iter().map(|board| (board.white, board.black)).collect();
        let bye = round.byes.first().map(|&(player, _)| player);
        let mut named: Vec<Player> = pairs.iter().flat_map(|&(a, b)| [a, b]).chain(bye).collect();
        named.sort_unstable();
        assert_eq!(named, self.event.present, "everybody who is present is named once");
        for &(white, black) in &pairs {
            assert!(self.may_meet(white, black));
            assert!(self.keeps_colours(white, black) || !self.keeps_colours(black, white));
        }
        self.faults(&pairs, bye)
    }
}

#[test]
fn a_small_field_has_the_best_legal_pairing_whenever_there_is_one() {
    let (mut dead_ends, mut second_byes, mut broken_colours) = (0, 0, 0);
    for seed in 0..3_000 {
        let mut event = Event::new(seed, 2 + seed as usize % 7, 0.3);
        while event.present.len() < 10 {
            let table = event.table();
            let referee = Referee { table: &table, event: &event };
            let best = referee.best(&event.present, &mut Vec::new(), None);
            match swiss::pair(&table, &event.present, &event.forbidden) {
                Ok(round) => {
                    let faults = referee.check(&round);
                    assert_eq!(Some(faults), best, "seed {seed}, round {}", table.rounds() + 1);
                    second_byes += faults.0;
                    broken_colours += faults.1;
                    event.play(round);
                }
                Err(why) => {
                    let expected = if event.present.len() < 2 {
                        Unpairable::TooFewPlayers
                    } else {
                        Unpairable::NoLegalPairing
                    };
                    assert_eq!(why, expected, "seed {seed}");
                    assert!(event.present.len() < 2 || best.is_none(), "seed {seed} has a pairing");
                    dead_ends += 1;
                    break;
                }
            }
        }
    }
    assert!(
        dead_ends > 1_000 && second_byes > 10 && broken_colours > 10,
        "the events reach the hard cases"
    );
}

#[test]
fn a_field_of_the_usual_size_never_needs_a_second_bye_or_a_broken_colour() {
    for seed in 0..200 {
        let mut event = Event::new(seed, 24 + seed as usize % 30, 0.5);
        for _ in 0..9 {
            let table = event.table();
            let round = swiss::pair(&table, &event.present, &event.forbidden).unwrap();
            let (byes, colours, ..) = Referee { table: &table, event: &event }.check(&round);
            assert_eq!((byes, colours), (0, 0), "seed {seed}");
            event.play(round);
        }
    }
}

fn boards(round: &Round) -> Vec<(Player, Player)> {
    round.boards.iter().map(|board| (board.white, board.black)).collect()
}

#[test]
fn the_top_half_meets_the_bottom_half_and_then_the_winners_meet() {
    let ratings: Vec<_> = (0..9).map(|player| Some(2000 - 10 * player)).collect();
    let everybody: Vec<Player> = (0..9).collect();
    let mut first =
        swiss::pair(&Crosstable::new(ratings.clone(), &[]).unwrap(), &everybody, &[]).unwrap();
    assert_eq!(boards(&first), [(0, 4), (5, 1), (2, 6), (7, 3)]);
    assert_eq!(first.byes, [(8, Bye::Paired)]);

    for board in &mut first.boards {
        board.outcome = Some(Outcome::Won(if board.white < board.black {
            Colour::White
        } else {
            Colour::Black
        }));
    }
    let second =
        swiss::pair(&Crosstable::new(ratings, &[first]).unwrap(), &everybody[..8], &[]).unwrap();
    assert_eq!(boards(&second), [(3, 0), (1, 2), (4, 7), (6, 5)]);
}

#[test]
fn two_who_were_paired_but_did_not_play_may_be_paired_again() {
    let after = |outcome| {
        let round = Round {
            boards: vec![Board { white: 0, black: 1, outcome: Some(outcome) }],
            byes: vec![],
        };
        swiss::pair(&Crosstable::new(vec![None; 2], &[round]).unwrap(), &[0, 1], &[])
            .map(|round| boards(&round))
    };
    assert_eq!(after(Outcome::Forfeit(Some(Colour::White))), Ok(vec![(0, 1)]));
    assert_eq!(after(Outcome::Draw), Err(Unpairable::NoLegalPairing));
}

#[test]
fn too_many_players_or_rounds_are_refused() {
    let crowd: Vec<Player> = (0..=MAX_PLAYERS).collect();
    let table = Crosstable::new(vec![None; crowd.len()], &[]).unwrap();
    assert_eq!(swiss::pair(&table, &crowd, &[]), Err(Unpairable::TooManyPlayers));
    let table = Crosstable::new(vec![None; 2], &vec![Round::default(); MAX_ROUNDS]).unwrap();
    assert_eq!(swiss::pair(&table, &[0, 1], &[]), Err(Unpairable::TooManyRounds));
}

#[test]
fn a_round_that_names_a_stranger_or_one_player_twice_is_refused() {
    let with_bye = |player| {
        let round = Round {
            boards: vec![Board::new(0, Colour::White, 1)],
            byes: vec![(player, Bye::Half)],
        };
        Crosstable::new(vec![None; 2], &[round]).unwrap_err()
    };
    assert_eq!(with_bye(2), BadRound::Unknown { round: 1, player: 2 });
    assert_eq!(with_bye(1), BadRound::Twice { round: 1, player: 1 });
}
