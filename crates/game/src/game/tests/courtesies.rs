use super::*;

#[test]
fn a_takeback_goes_back_to_the_askers_move_and_puts_both_clocks_right() {
    let mut table = Table::casual(Some((60, 0)));
    table.play("a3-b4 h6-g5").at(10.0).play("b4-a5").at(30.0).play("g5-h4").at(35.0);
    assert_eq!(table.clocks(), [45.0, 40.0]);
    table.act(WHITE, Action::Takeback).unwrap();
    assert_eq!((table.situation().takeback_asked_by, table.game.plies()), (Some(Side::White), 4));
    table.at(40.0).act(BLACK, Action::Takeback).unwrap();
    assert_eq!(
        (table.game.plies(), table.game.redoable_plies(), table.clocks()),
        (2, 0, [60.0, 60.0])
    );
    assert_eq!(
        table.act(WHITE, step(4, "c3-d4")),
        refused("stale_revision"),
        "a premove is dropped"
    );
    assert_eq!(table.at(99.0).end(), None);
    assert_eq!(table.at(103.0).end().unwrap(), "black timeout, void");
}

#[test]
fn a_request_ends_with_a_move_or_a_no_and_is_not_repeated_before_the_next_move() {
    let mut table = Table::casual(None);
    assert_eq!(table.act(WHITE, Action::Takeback), refused("nothing_to_undo"));
    table.play("a3-b4").act(WHITE, Action::Takeback).unwrap();
    table.act(BLACK, Action::DeclineTakeback).unwrap();
    assert_eq!(table.act(BLACK, Action::DeclineTakeback), refused("no_takeback_request"));
    assert_eq!(table.act(WHITE, Action::Takeback), refused("takeback_asked_recently"));
    table.play("h6-g5").act(BLACK, Action::Takeback).unwrap();
    assert_eq!(table.play("b4-a5").situation().takeback_asked_by, None);
}

#[test]
fn no_move_is_taken_back_where_a_rating_is_at_stake() {
    for unrated in [None, Some(UnratedReason::Bot)] {
        let mut table = Table::new(Setup { unrated, ..setup([WHITE, BLACK], None, None) });
        assert_eq!(
            table.play("a3-b4").act(WHITE, Action::Takeback),
            refused("takeback_not_allowed")
        );
    }
}

#[test]
fn a_timed_game_that_is_taken_back_to_its_first_moves_still_expires() {
    let mut table = Table::casual(Some((60, 0)));
    table.play("a3-b4 h6-g5 b4-a5").act(BLACK, Action::Takeback).unwrap();
    table.act(WHITE, Action::Takeback).unwrap();
    assert_eq!(table.at(301.0).end().unwrap(), "nobody expired, void");
}

#[test]
fn time_that_is_given_counts_once_and_outlasts_a_takeback() {
    let mut table = Table::casual(Some((60, 0)));
    table.play("a3-b4 h6-g5").at(10.0).act(BLACK, Action::GiveTime).unwrap();
    assert_eq!(table.clocks(), [65.0, 60.0]);
    assert_eq!(table.at(70.0).play("b4-a5").clocks(), [5.0, 60.0]);
    table.act(WHITE, Action::Takeback).unwrap();
    table.act(BLACK, Action::Takeback).unwrap();
    assert_eq!(table.clocks(), [75.0, 60.0]);
    assert_eq!(
        table.at(150.0).act(BLACK, Action::GiveTime),
        refused("late"),
        "no gift undoes a flag"
    );
}

#[test]
fn time_is_given_only_with_a_clock_and_only_so_often() {
    assert_eq!(Table::casual(None).act(WHITE, Action::GiveTime), refused("cannot_give_time"));
    let mut table = Table::between_people(Some((60, 0)));
    assert_eq!((0..200).take_while(|_| table.act(WHITE, Action::GiveTime).is_ok()).count(), 100);
}

#[test]
fn odds_shorten_one_clock_and_follow_their_giver_into_a_rematch() {
    let mut even = setup([WHITE, BLACK], Some((60, 0)), None);
    let odds = Odds { side: Side::White, pieces: 1, initial_s: Some(20) };
    even.terms = even.terms.with_odds(odds).unwrap();
    assert_eq!(even.terms.clone().with_odds(odds).unwrap(), even.terms, "terms are checked twice");
    let men = |terms: &Terms| {
        let start = terms.new_board().unwrap().start();
        [Side::White, Side::Black].map(|side| start.pieces().filter(|it| it.1.side == side).count())
    };
    assert_eq!(
        [men(&even.terms), men(&even.terms.clone().for_rematch().unwrap())],
        [[11, 12], [12, 11]]
    );
    let mut table = Table::new(even);
    assert_eq!(table.play("a3-b4 h6-g5").at(5.0).clocks(), [15.0, 60.0]);
}
