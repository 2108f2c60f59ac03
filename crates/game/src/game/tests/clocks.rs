use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::*;

const DAY: f64 = 86_400.0;

/// 300 s and 2 s a move, so the lag budget starts at 3 s. Black's clock starts at 10 s.
fn running() -> Table {
    let mut table = Table::between_people(Some((300, 2)));
    table.at(5.0).play("a3-b4 h6-g5").at(10.0).play("b4-a5");
    table
}

fn lagging(path: &str, thought_s: u64) -> Action {
    let Action::Move { path, .. } = step(3, path) else { unreachable!() };
    Action::Move { revision: 3, path, lag: Lag::AllBut(Duration::from_secs(thought_s)) }
}

fn claim(absent_s: u64) -> Action {
    Action::ClaimWin { absences: [(BLACK.into(), Duration::from_secs(absent_s))].into() }
}

#[test]
fn first_moves_are_free_and_then_a_move_costs_its_time_less_the_increment() {
    let mut table = running();
    assert_eq!(table.at(30.0).clocks(), [297.0, 280.0]);
    assert_eq!(table.play("g5-h4").clocks(), [297.0, 282.0]);
    table.at(40.0).act(WHITE, Action::Resign).unwrap();
    assert_eq!(table.at(99.0).clocks(), [287.0, 282.0], "the clocks stop at the end");
}

#[test]
fn a_flag_falls_once_the_grace_for_lag_has_passed() {
    let mut table = running();
    assert_eq!(table.at(312.0).end(), None);
    assert_eq!(table.at(312.001).end().unwrap(), "white timeout");
    assert_eq!(table.clocks(), [297.0, 0.0]);
}

#[test]
fn a_late_move_loses_for_the_mover_and_never_for_the_opponent() {
    let mut table = running();
    assert_eq!(table.at(310.001).act(BLACK, step(3, "g5-h4")), refused("late"));
    assert_eq!(table.end().unwrap(), "white timeout");
    assert_eq!(table.game.plies(), 3);

    let mut table = running();
    table.at(310.0).play("g5-h4");
    assert_eq!((table.end(), table.clocks()), (None, [297.0, 2.0]));
}

#[test]
fn lag_saves_a_move_that_was_made_in_time() {
    let mut table = running();
    table.at(311.0).act(BLACK, lagging("g5-h4", 299)).unwrap();
    assert_eq!(table.clocks(), [297.0, 3.0]);
}

#[test]
fn a_draw_cannot_be_agreed_after_the_flag() {
    let mut table = running();
    table.act(WHITE, Action::OfferDraw).unwrap();
    assert_eq!(table.at(400.0).act(BLACK, Action::OfferDraw), refused("late"));
    assert_eq!(table.end().unwrap(), "white timeout");
}

#[test]
fn an_outage_is_not_charged_and_the_flag_waits_for_five_seconds_of_health() {
    let mut table = running();
    table.outages = vec![(20.0, 1000.0)];
    assert_eq!((table.at(1010.0).end(), table.clocks()), (None, [297.0, 280.0]));

    table.outages.push((1289.0, 2000.0));
    assert_eq!(table.at(2004.9).end(), None);
    assert_eq!(table.at(2005.0).end().unwrap(), "white timeout");
}

#[test]
fn nobody_is_flagged_for_a_time_that_may_turn_out_to_be_an_outage() {
    let table = running();
    let in_doubt = Moment::at(312.1, &[], 311.5);
    let late = Command::Player { user_id: BLACK.into(), act: step(3, "g5-h4") };
    assert_eq!(
        table.game.judge(&Command::Inspect, &in_doubt, &Uncached),
        Ok(Verdict::Accept(Vec::new()))
    );
    assert_eq!(table.game.judge(&late, &in_doubt, &Uncached), Ok(Verdict::InDoubt));
}

#[test]
fn a_win_is_claimed_after_a_minutes_absence_in_a_timed_game() {
    let mut table = running();
    assert_eq!(table.at(100.0).act(WHITE, claim(59)), refused("opponent_present"));
    assert_eq!(table.act(BLACK, claim(99)), refused("opponent_present"));
    table.outages = vec![(50.0, 70.0)];
    assert_eq!(table.act(WHITE, claim(79)), refused("opponent_present"));
    table.act(WHITE, claim(80)).unwrap();
    assert_eq!(table.end().unwrap(), "white abandonment");

    assert_eq!(
        Table::between_people(None).at(99.0).act(WHITE, claim(99)),
        refused("claim_not_allowed")
    );
}

#[test]
fn a_game_that_never_reaches_three_plies_expires() {
    for (clock, moves, limit) in [(Some((60, 0)), "a3-b4", 300.0), (None, "a3-b4 h6-g5", DAY)] {
        let mut table = Table::between_people(clock);
        assert_eq!(table.play(moves).at(limit).end(), None);
        assert_eq!(table.at(limit + 1.0).end().unwrap(), "nobody expired, void");
    }
}

#[test]
fn an_untimed_game_is_lost_after_14_days_but_only_against_a_person() {
    let mut table = Table::between_people(None);
    assert_eq!(table.play("a3-b4 h6-g5 b4-a5").at(14.0 * DAY).end(), None);
    assert_eq!(table.at(14.0 * DAY + 1.0).end().unwrap(), "white abandonment");

    let mut table = Table::new(setup([WHITE, COMPUTER], None, None));
    assert_eq!(table.play("a3-b4 h6-g5 b4-a5 g5-h4").at(999.0 * DAY).end(), None);
    assert_eq!(table.game.due(&table.moment()), None);
}

#[test]
fn no_ordinary_move_brings_the_deadline_nearer_and_no_flag_falls_before_it() {
    let mut random = StdRng::seed_from_u64(7);
    for _ in 0..20 {
        let mut table =
            Table::between_people(Some((random.random_range(5..60), random.random_range(0..3))));
        table.play("a3-b4 h6-g5");
        let mut due = table.game.due(&table.moment()).unwrap();
        while table.at(table.now + random.random_range(0.0..4.0)).end().is_none() {
            let path = table.situation().legal.choose(&mut random).unwrap().path.join("-");
            let mover = [WHITE, BLACK][table.game.turn()];
            table.act(mover, step(table.game.revision, &path)).ok();
            if let Some(next) = table.game.due(&table.moment()) {
                assert!(next >= due);
                due = next;
            }
        }
        if table.game.outcome().unwrap().reason == Reason::Timeout {
            assert!(table.moment().now >= due);
        }
    }
}

#[test]
fn with_days_for_each_move_every_turn_has_them_afresh() {
    const DAY: f64 = 24.0 * 3600.0;
    let mut by_post = setup([WHITE, BLACK], None, None);
    by_post.terms.time_control = TimeControl::Days { days_per_move: 3 };
    assert_eq!(Table::new(by_post.clone()).at(3.1 * DAY).end().unwrap(), "nobody expired, void");

    let mut table = Table::new(by_post);
    table.at(2.9 * DAY).play("a3-b4").at(5.8 * DAY).play("h6-g5").at(8.0 * DAY).play("b4-a5");
    assert_eq!(table.game.deadline(&table.moment()), Some(Timestamp(11 * 24 * 3_600_000)));
    assert_eq!(table.at(10.9 * DAY).end(), None);
    assert_eq!(table.at(11.1 * DAY).end().unwrap(), "white timeout");
}
