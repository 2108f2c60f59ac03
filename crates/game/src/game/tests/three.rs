use super::*;

fn trio(players: [&str; 3], clock: Option<(u32, u32)>) -> Table {
    let mut table = Table::new(setup_of("trio", &players, clock, None));
    table.play("c3-d4 e7-e6 g5-f5");
    table
}

fn outs(table: &Table) -> Vec<String> {
    let show = |out: Out| format!("{} {} {}", out.side, out.plies, out.reason);
    table.situation().out.into_iter().map(show).collect()
}

#[test]
fn two_play_on_when_one_resigns_and_the_last_one_left_wins() {
    let mut table = trio([WHITE, RED, BLACK], None);
    assert_eq!(table.game.setup().unrated, Some(UnratedReason::Variant));
    table.act(WHITE, Action::Resign).unwrap();
    let now = table.situation();
    assert!(now.fen.starts_with("R:W:R") && now.revision == 4 && now.outcome.is_none(), "{now:?}");
    for act in [Action::Resign, Action::OfferDraw, step(4, "d4-d5")] {
        assert_eq!(table.act(WHITE, act), refused("player_out"));
    }
    table.play("c7-c6").act(RED, Action::Leave).unwrap();
    assert_eq!(table.end().unwrap(), "black abandonment");
    assert_eq!(outs(&table), ["white 3 resignation", "red 4 abandonment"]);
    assert_eq!(results(&table), ["b win", "r loss", "w loss"]);
}

#[test]
fn a_flag_puts_one_side_out_and_starts_the_next_clock() {
    let mut table = trio([WHITE, RED, BLACK], Some((60, 0)));
    assert_eq!(table.at(70.0).end(), None);
    assert_eq!(outs(&table), ["white 3 timeout"]);
    let clocks = table.at(80.0).situation().clocks.unwrap().remaining_ms;
    assert_eq!(Side::ALL.map(|side| clocks[&side]), [0, 50_000, 60_000]);
    assert_eq!(table.game.due(&table.moment()), Some(Timestamp(130_000)));
    assert_eq!(table.at(140.0).end().unwrap(), "black timeout");
}

#[test]
fn the_mover_gains_no_time_when_another_resigns() {
    let mut table = trio([WHITE, RED, BLACK], Some((60, 0)));
    table.at(20.0).act(RED, Action::Resign).unwrap();
    assert_eq!(table.at(30.0).clocks(), [30.0, 60.0]);
}

#[test]
fn a_draw_needs_all_who_are_in_and_only_they_share_it() {
    let mut table = trio([WHITE, RED, BLACK], None);
    [WHITE, RED].into_iter().for_each(|user| table.act(user, Action::OfferDraw).unwrap());
    assert_eq!(table.end(), None);
    table.act(BLACK, Action::DeclineDraw).unwrap();
    table.act(RED, Action::Resign).unwrap();
    [BLACK, WHITE].into_iter().for_each(|user| table.act(user, Action::OfferDraw).unwrap());
    assert_eq!(table.end().unwrap(), "nobody agreement");
    assert_eq!(results(&table), ["b draw", "r loss", "w draw"]);
}

#[test]
fn each_computer_weighs_a_draw_by_its_own_score() {
    let mut table = trio([WHITE, COMPUTER, COMPUTER], None);
    table.act(WHITE, Action::OfferDraw).unwrap();
    for side in ["red", "black"] {
        assert_eq!(table.game.question().unwrap().scored_side.unwrap().as_str(), side);
        table.command(&Command::ComputerDraw { revision: 3, accept: true }).unwrap();
    }
    assert_eq!(table.end().unwrap(), "nobody agreement");
}

#[test]
fn a_resignation_is_not_taken_back() {
    let mut table = trio([WHITE; 3], None);
    table.act(WHITE, Action::Resign).unwrap();
    let (undo, after) = (|| Action::Undo { revision: None, count: 3 }, table.situation().fen);
    table.play("c7-c6").act(WHITE, undo()).unwrap();
    assert_eq!(table.situation().fen, after);
    assert_eq!(table.act(WHITE, undo()), refused("nothing_to_undo"));
}

#[test]
fn the_stored_form_of_a_withdrawal_stays_readable() {
    let mut table = trio([WHITE, RED, BLACK], None);
    table.act(RED, Action::Resign).unwrap();
    let stored = r#"[{"type":"withdrawn","seat":1,"reason":"resignation"}]"#;
    assert_eq!(table.log[4].events, serde_json::from_str::<Vec<Event>>(stored).unwrap());
}

#[test]
fn an_erasure_is_noted_once_and_its_stored_form_stays_readable() {
    let mut table = trio([WHITE, RED, BLACK], None);
    table.act(RED, Action::Resign).unwrap();
    for _ in 0..2 {
        table.command(&Command::Erase { user_id: RED.into() }).unwrap();
    }
    let stored: Vec<Event> = serde_json::from_str(r#"[{"type":"erased","seat":1}]"#).unwrap();
    assert_eq!((table.log.len(), &table.log[5].events), (6, &stored));
}

#[test]
fn history_counts_the_moves_as_the_score_sheet_numbers_them() {
    let mut table = trio([WHITE, RED, BLACK], None);
    table.act(WHITE, Action::Resign).unwrap();
    for _ in 0..5 {
        let first_legal = table.situation().legal[0].path.join("-");
        table.play(&first_legal);
    }
    table.act(RED, Action::Resign).unwrap();
    assert_eq!((table.game.plies(), table.game.numbered_moves()), (8, 4));
}
