use super::*;

fn undo(count: usize) -> Action {
    Action::Undo { revision: None, count }
}

fn redo(count: usize) -> Action {
    Action::Redo { revision: None, count }
}

fn plies_after(table: &mut Table, user: &str, act: Action) -> usize {
    table.act(user, act).unwrap();
    table.game.plies()
}

#[test]
fn undo_and_redo_go_from_one_of_the_players_turns_to_another() {
    let mut table = Table::new(setup([COMPUTER, BLACK], None, None));
    assert_eq!(table.play("a3-b4").act(BLACK, undo(1)), refused("nothing_to_undo"));
    let fen = table.play("h6-g5 b4-a5 g5-h4 b2-a3 g7-h6").situation().fen;

    assert_eq!(plies_after(&mut table, BLACK, undo(1)), 5, "the computer had not answered");
    assert_eq!(plies_after(&mut table, BLACK, undo(1)), 3);
    assert_eq!(plies_after(&mut table, BLACK, undo(99)), 1);
    assert_eq!(plies_after(&mut table, BLACK, redo(1)), 3);
    assert_eq!(plies_after(&mut table, BLACK, redo(99)), 6);
    assert_eq!((table.situation().fen, table.situation().revision), (fen, 11));
    assert!(table.game.question().is_some());

    table.act(BLACK, undo(1)).unwrap();
    assert_eq!(table.play("f6-g5").act(BLACK, redo(1)), refused("nothing_to_redo"));
}

#[test]
fn what_was_meant_for_a_position_before_an_undo_is_not_played() {
    let mut table = Table::new(setup([WHITE, COMPUTER], None, None));
    table.play("a3-b4").act(WHITE, undo(1)).unwrap();
    assert_eq!(table.act(WHITE, step(0, "c3-d4")), refused("stale_revision"));
    assert_eq!(
        table.act(WHITE, Action::Redo { revision: Some(1), count: 1 }),
        refused("stale_revision")
    );

    let old = Command::ComputerMove {
        revision: 1,
        path: vec!["h6".into(), "g5".into()],
        thought: Duration::ZERO,
    };
    table.play("c3-d4").command(&old).unwrap();
    assert_eq!(table.game.plies(), 1);
}

#[test]
fn an_undo_gives_each_side_its_own_time_back_and_the_flag_still_falls() {
    let mut table = Table::new(setup([WHITE, COMPUTER], Some((60, 0)), None));
    table.play("a3-b4 h6-g5").at(10.0).play("b4-a5 g5-h4").at(30.0).play("b2-a3 g7-h6");
    assert_eq!(table.clocks(), [30.0, 58.0]);
    table.at(40.0).act(WHITE, undo(1)).unwrap();
    assert_eq!(table.clocks(), [50.0, 59.0]);
    assert_eq!(table.game.due(&table.moment()), Some(Timestamp(90_000)));
    assert_eq!(table.at(93.0).end().unwrap(), "black timeout");
}

#[test]
fn the_computer_is_charged_its_thinking_and_never_the_wait_for_an_engine() {
    let mut table = Table::new(setup([WHITE, COMPUTER], Some((60, 0)), None));
    assert_eq!(table.play("a3-b4 h6-g5 b4-a5").at(9999.0).end(), None);
    assert_eq!(table.game.due(&table.moment()), Some(Timestamp(10_002_000)));
    assert_eq!(table.play("g5-h4").clocks(), [60.0, 59.0]);
}

#[test]
fn the_computer_takes_a_draw_when_behind_or_level_in_an_ending() {
    let takes = |fen, score| {
        let mut table = Table::new(setup([WHITE, COMPUTER], None, fen));
        table.act(WHITE, Action::OfferDraw).unwrap();

        table
            .command(&table.game.question().unwrap().command(Vec::new(), score, Duration::ZERO))
            .unwrap();
        assert!(table.situation().draw_offers.is_empty());
        table.end().is_some()
    };
    let ending = Some("W:Wa1,c1:Bf8,h8");
    assert!(takes(None, -100) && takes(ending, 0));
    assert!(!takes(None, 0) && !takes(ending, 100));
}

#[test]
fn a_new_level_plays_the_next_move() {
    let mut table = Table::new(setup([WHITE, COMPUTER], None, None));
    assert_eq!(Level::try_from(11).unwrap_err().code, "invalid_level");
    table.act(WHITE, Action::SetLevel(level(9))).unwrap();
    assert_eq!(table.play("a3-b4").game.question().unwrap().level, level(9));
}

#[test]
fn hints_and_draw_offers_get_a_short_think_of_the_strongest_level() {
    let mut table = Table::new(setup([WHITE, COMPUTER], None, None));
    let hint = table.game.hint(&WHITE.into()).unwrap();
    table.act(WHITE, Action::OfferDraw).unwrap();
    for request in [hint, table.game.question().unwrap()] {
        assert_eq!((request.level, request.max_think_ms), (level(10), Some(100)));
    }
}

#[test]
fn nothing_of_this_works_against_a_person() {
    let mut table = Table::between_people(None);
    table.play("a3-b4 h6-g5");
    for act in [undo(1), redo(1), Action::SetLevel(level(1))] {
        assert_eq!(table.act(WHITE, act), refused("only_against_computer"));
    }
    assert_eq!(table.game.hint(&WHITE.into()).unwrap_err().code, "only_against_computer");
}
