use damka_pairing::{
    Board, Bye, Colour, Crosstable, Outcome, Player, Round,
    standings::{Standing, System, TieBreak, rank},
};

/// Reads rounds such as `1+2 3=4 5>6 7U`, with the players numbered from 1 and White first. After
/// `+`, `=` and `-` White won, drew and lost; `>` is White's win by forfeit, and `?` is in play.
/// `U` is the pairing's bye, and `H` a bye with a draw's points.
pub(crate) fn crosstable(ratings: Vec<Option<u32>>, rounds: &[&str]) -> Crosstable {
    let player = |number: &str| number.parse::<Player>().expect("a player's number") - 1;
    let read = |text: &&str| {
        let mut round = Round::default();
        for item in text.split(' ') {
            let sign = item.trim_matches(char::is_numeric);
            let (white, black) = item.split_once(sign).expect("a sign");
            let mut board = |outcome| {
                round.boards.push(Board { white: player(white), black: player(black), outcome })
            };
            match sign {
                "+" => board(Some(Outcome::Won(Colour::White))),
                "-" => board(Some(Outcome::Won(Colour::Black))),
                "=" => board(Some(Outcome::Draw)),
                ">" => board(Some(Outcome::Forfeit(Some(Colour::White)))),
                "?" => board(None),
                "U" => round.byes.push((player(white), Bye::Paired)),
                _ => round.byes.push((player(white), Bye::Half)),
            }
        }
        round
    };
    Crosstable::new(ratings, &rounds.iter().map(read).collect::<Vec<_>>())
        .expect("well-formed rounds")
}

fn order(standings: &[Standing]) -> Vec<(usize, Player)> {
    standings.iter().map(|standing| (standing.rank, standing.player + 1)).collect()
}

/// The tournament and the answers are from "Exercises in Tie-Breaking", which FIDE's Technical
/// Commission published in March 2024. They count 1 for a win, so ours are 2 and 4 times theirs.
#[test]
fn tie_breaks_agree_with_the_published_exercises() {
    let table = crosstable(
        vec![None; 16],
        &[
            "1+9 10-2 3=11 12-4 5-13 14+6 7+15 16=8",
            "13=1 2+7 6-3 15+5 8+14 9-10 11-16 4H 12U",
            "1=2 3+8 4+13 5+11 16+7 10-15 12>14 6U 9H",
            "15-1 2+16 4=3 7=5 6+10 8+13 11>9",
            "1=4 3=2 5+10 8-6 11+7 13-14 16+15 9U",
        ],
    );
    let check = |tie_break, scale: f64, answers: &[(Player, f64)]| {
        let standings = rank(&table, System::Swiss, &[tie_break]);
        for &(number, answer) in answers {
            let standing = standings.iter().find(|standing| standing.player + 1 == number).unwrap();
            assert_eq!(
                f64::from(standing.tie_breaks[0]),
                answer * scale,
                "{tie_break:?} of player {number}"
            );
        }
    };
    let solkoff =
        [(1, 12.5), (2, 13.0), (3, 15.5), (4, 15.0), (5, 8.5), (8, 13.5), (11, 13.5), (16, 12.5)];
    check(TieBreak::Solkoff, 2.0, &solkoff);
    check(
        TieBreak::TruncatedSolkoff,
        2.0,
        &[(1, 11.0), (3, 13.0), (4, 11.5), (5, 7.5), (7, 12.5), (8, 12.0), (9, 7.5)],
    );
    check(
        TieBreak::TruncatedSolkoff,
        2.0,
        &[(11, 12.0), (12, 9.5), (13, 12.0), (14, 9.0), (15, 11.0), (16, 11.0)],
    );
    check(
        TieBreak::SonnebornBerger,
        4.0,
        &[(1, 8.0), (2, 9.5), (3, 10.5), (4, 9.75), (5, 4.25), (6, 6.5), (7, 3.25)],
    );
    check(
        TieBreak::SonnebornBerger,
        4.0,
        &[(8, 5.25), (10, 1.5), (11, 5.75), (12, 4.0), (13, 4.25), (14, 4.5)],
    );
    check(TieBreak::SonnebornBerger, 4.0, &[(15, 3.5), (16, 7.25)]);
    // Player 1's opponents are worth 1.5, 1.5, 2, 3.5 and 4.
    check(TieBreak::MedianSolkoff, 2.0, &[(1, 7.0)]);
}

#[test]
fn a_round_robin_is_decided_by_wins_and_then_by_the_games_between_the_level() {
    let ranked = |rounds| {
        order(&rank(
            &crosstable(vec![None; 4], rounds),
            System::RoundRobin,
            System::RoundRobin.usual_tie_breaks(),
        ))
    };
    // Players 1, 2 and 4 have 3, 3 and 4 points, and only player 2 of the first two has a win.
    assert_eq!(ranked(&["1=4 2+3", "4=3 1=2", "2-4 3=1"]), [(1, 4), (2, 2), (3, 1), (4, 3)]);
    // Players 1 and 2 have two wins each, and 3 and 4 have one each.
    assert_eq!(ranked(&["1+4 2-3", "4+3 1-2", "2+4 3-1"]), [(1, 2), (2, 1), (3, 4), (4, 3)]);
}

#[test]
fn the_games_between_the_level_count_only_if_all_have_met_and_equals_share_a_rank() {
    let table = crosstable(vec![None; 4], &["1+2 3+4", "2+3"]);
    assert_eq!(
        order(&rank(&table, System::Swiss, &[TieBreak::DirectEncounter])),
        [(1, 1), (1, 2), (1, 3), (4, 4)]
    );
}

#[test]
fn performance_counts_finished_games_against_rated_players() {
    let table = crosstable(
        vec![None, Some(1500), Some(1701), None, Some(2500)],
        &["1+2", "3=1", "1-4", "1>5", "5?1"],
    );
    let standings = rank(&table, System::Swiss, &[TieBreak::Performance]);
    assert_eq!(
        (standings[0].player, standings[0].points, standings[0].tie_breaks[0]),
        (0, 5, 1801)
    );
}
