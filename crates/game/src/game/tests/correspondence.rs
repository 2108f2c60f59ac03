use super::*;

const DAY_S: f64 = 86_400.0;

fn table() -> Table {
    let mut setup = setup([WHITE, BLACK], None, None);
    (setup.terms.time_control, setup.unrated) =
        (TimeControl::Days { days_per_move: 2 }, Some(UnratedReason::Choice));
    Table::new(setup)
}

fn day(number: f64) -> Timestamp {
    Timestamp((number * DAY_S * 1000.0) as i64)
}

fn deadline(table: &mut Table, today: f64) -> f64 {
    table.at(today * DAY_S).situation().deadline_at.unwrap().timestamp() as f64 / DAY_S
}

fn lines(revision: u32, lines: &[&str]) -> ConditionalMoves {
    let path = |text: &str| text.split('-').map(String::from).collect();
    ConditionalMoves {
        revision,
        lines: lines.iter().map(|line| line.split(' ').map(path).collect()).collect(),
    }
}

#[test]
fn each_move_has_its_days_and_an_outage_extends_them() {
    let mut table = table();
    table.play("a3-b4 h6-g5").at(DAY_S).play("b4-a5");
    assert_eq!([1.0, 2.5].map(|today| deadline(&mut table, today)), [3.0, 3.0]);
    table.outages.push((2.0 * DAY_S, 2.25 * DAY_S));
    assert_eq!(deadline(&mut table, 2.5), 3.25);
    assert_eq!(table.at(3.25 * DAY_S).end(), None);
    assert_eq!(table.at(3.25 * DAY_S + 1.0).end().unwrap(), "white timeout");
    assert_eq!(table.situation().deadline_at, None);
}

#[test]
fn a_holiday_freezes_the_time_left_and_never_refills_it() {
    let mut table = table();
    table.play("a3-b4 h6-g5 b4-a5");
    table.holidays.push((day(1.5), day(11.5)));
    // An outage within the holiday is not given back a second time.
    table.outages.push((3.0 * DAY_S, 4.0 * DAY_S));
    assert_eq!([5.0, 11.75].map(|today| deadline(&mut table, today)), [12.0, 12.0]);
    assert_eq!(table.at(5.0 * DAY_S).situation().holiday_until, Some(day(11.5).utc()));
    assert_eq!(table.game.due(&table.moment()), Some(day(5.5)), "it may be ended at any moment");
    assert_eq!(table.end(), None);

    table.holidays.push((day(11.75), day(12.75)));
    assert_eq!(deadline(&mut table, 12.0), 13.0);
    assert_eq!(table.at(13.0 * DAY_S + 1.0).end().unwrap(), "white timeout");
}

#[test]
fn a_holiday_that_begins_after_the_deadline_saves_nothing() {
    let mut table = table();
    table.play("a3-b4 h6-g5 b4-a5").holidays.push((day(2.25), day(9.0)));
    assert_eq!(table.at(2.5 * DAY_S).end().unwrap(), "white timeout");
}

#[test]
fn a_game_is_next_due_at_its_warning_and_then_at_its_deadline() {
    let mut table = table();
    let mut due = |today: f64| {
        let moment = table.at(today * DAY_S).moment();
        (table.game.due(&moment).unwrap(), table.game.until_warning(&moment).unwrap().is_zero())
    };
    assert_eq!([due(0.0), due(1.5)], [(day(1.5), false), (day(2.0), true)]);
}

#[test]
fn conditional_moves_are_followed_until_the_game_leaves_them() {
    let mut table = table();
    let wanted = lines(1, &["h6-g5 b4-a5 g5-h4 c3-d4", "h6-g5 b4-a5 g7-h6 c3-b4", "f6-e5 e3-f4"]);
    let stored = table
        .play("a3-b4")
        .game
        .check_conditional_moves(&WHITE.into(), &wanted, &Uncached)
        .unwrap();
    assert_eq!(table.game.follow(&stored), wanted);
    assert_eq!(
        table.play("h6-g5 b4-a5").game.follow(&stored),
        lines(3, &["g5-h4 c3-d4", "g7-h6 c3-b4"])
    );
    assert_eq!(table.play("g7-h6").game.follow(&stored), lines(4, &["c3-b4"]));

    table.act(BLACK, Action::Takeback).unwrap();
    table.act(WHITE, Action::Takeback).unwrap();
    assert_eq!(table.play("g7-h6").game.follow(&stored), lines(6, &[]), "a takeback ends them");
}

#[test]
fn conditional_moves_must_be_legal_whole_and_of_one_mind() {
    let mut table = table();
    table.play("a3-b4");
    let check = |user: &str, wanted| {
        let error =
            table.game.check_conditional_moves(&user.into(), &wanted, &Uncached).unwrap_err();
        error.params.get("reason").and_then(|it| it.as_str()).map_or(error.code.clone(), Into::into)
    };
    assert_eq!(check(WHITE, lines(1, &["h6-g5"])), "size");
    assert_eq!(check(WHITE, lines(1, &["h6-g5 b4-a5"; 21])), "size");
    assert_eq!(check(WHITE, lines(1, &["h6-g5 b4-a5", "h6-g5 c3-d4"])), "conflict");
    assert_eq!(check(WHITE, lines(0, &["h6-g5 b4-a5"])), "stale_revision");
    assert_eq!(check(BLACK, lines(1, &["h6-g5 b4-a5"])), "turn");
    let illegal = lines(1, &["h6-g5 b4-a3"]);
    assert!(table.game.check_conditional_moves(&WHITE.into(), &illegal, &Uncached).is_err());
}
