use damka_pairing::{Bye, Colour, Outcome, Player, knockout::Bracket};

#[test]
fn if_the_favourites_win_each_round_is_between_the_best_who_fit_in_it() {
    for size in 2..=130_usize {
        let mut bracket = Bracket::new(&(0..size).collect::<Vec<Player>>());
        let mut games = 0;
        while bracket.rounds_left() > 0 {
            assert_eq!(bracket.champion(), None);
            let lines = 1 << bracket.rounds_left();
            let round = bracket.round();
            assert!(round.boards.iter().all(|board| board.white + board.black == lines - 1));
            assert!(round.byes.iter().all(|&(player, _)| player + size < lines));
            games += round.boards.len();
            bracket.advance(
                &round.boards.iter().map(|board| board.white.min(board.black)).collect::<Vec<_>>(),
            );
        }
        assert_eq!((bracket.champion(), games), (Some(0), size - 1));
    }
}

#[test]
fn a_withdrawal_or_a_match_that_nobody_won_gives_the_next_opponent_a_bye() {
    let mut bracket = Bracket::new(&[0, 1, 2, 3]);
    bracket.withdraw(0);
    assert_eq!(bracket.round().byes, [(3, Bye::Paired)]);
    bracket.advance(&[]);
    assert_eq!((bracket.round().boards, bracket.round().byes), (vec![], vec![(3, Bye::Paired)]));
    bracket.advance(&[]);
    assert_eq!(bracket.champion(), Some(3));
}

#[test]
fn a_micro_match_is_scored_as_one_game() {
    use Colour::{Black, White};
    use Outcome::{Draw, Forfeit, Won};
    for (first, second, whole) in [
        (Won(White), Won(White), Draw),
        (Won(White), Won(Black), Won(White)),
        (Draw, Won(White), Won(Black)),
        (Draw, Forfeit(Some(Black)), Won(White)),
        (Forfeit(Some(Black)), Forfeit(Some(White)), Forfeit(Some(Black))),
        (Forfeit(None), Forfeit(None), Forfeit(None)),
    ] {
        assert_eq!(Outcome::of_micro_match(first, second), whole, "{first:?}, then {second:?}");
    }
}
