use super::*;

const QUIET: &str = "a3-b4 h6-g5 b4-a5 g5-h4 b2-a3 g7-h6 a1-b2 h8-g7 c3-b4 f6-g5";

#[test]
fn the_same_move_again_changes_nothing_even_after_the_end() {
    let mut table = Table::between_people(None);
    table.play("c3-d4 b6-c5 d4:b6");
    assert_eq!(table.act(WHITE, step(0, "c3-d4")), Ok(()));
    assert_eq!(table.act(WHITE, step(0, "a3-b4")), refused("stale_revision"));
    assert_eq!(table.act(BLACK, step(0, "c3-d4")), refused("stale_revision"));
    assert_eq!(table.act(BLACK, step(9, "a7:c5")), refused("stale_revision"));
    table.act(BLACK, Action::Resign).unwrap();
    assert_eq!(table.act(WHITE, step(2, "d4:b6")), Ok(()));
    assert_eq!(table.act(BLACK, step(3, "a7:c5")), refused("game_over"));
    assert_eq!(table.game.seq(), 5);
}

#[test]
fn only_a_whole_legal_move_by_the_player_to_move_is_taken() {
    let mut table = Table::new(setup([WHITE, BLACK], None, Some("W:Wa1,h2:Bb2,d4,h8")));
    assert_eq!(table.act("stranger0000", step(0, "a1:c3:e5")), refused("not_a_player"));
    assert_eq!(table.act(BLACK, step(0, "h8-g7")), refused("not_your_turn"));
    assert_eq!(table.act(WHITE, step(0, "h2-g3")), refused("capture_required"));
    assert_eq!(table.act(WHITE, step(0, "a1:c3")), refused("capture_unfinished"));
    assert_eq!(table.game.seq(), 1);
    table.play("a1:e5");
    assert_eq!(
        table.log[1].events,
        [Event::Moved { path: ["a1", "c3", "e5"].map(Into::into).into(), clock: None }]
    );
}

#[test]
fn a_game_that_ends_before_three_plies_is_void() {
    for (moves, end, lines) in [
        ("a3-b4 h6-g5", "black abandonment, void", 0),
        ("a3-b4 h6-g5 b4-a5", "black abandonment", 2),
    ] {
        let mut table = Table::between_people(None);
        table.play(moves).act(WHITE, Action::Leave).unwrap();
        assert_eq!(table.end().unwrap(), end);
        assert_eq!(results(&table).len(), lines);
        assert_eq!(table.game.is_void(), lines == 0);
    }
}

#[test]
fn only_two_people_from_the_usual_start_play_for_points() {
    let reason = |players, fen| setup(players, None, fen).unrated;
    assert_eq!(reason([WHITE, BLACK], None), None);
    assert_eq!(reason([WHITE, BLACK], Some("W:W21-32:B1-12")), None, "that is the usual start");
    assert_eq!(reason([WHITE, BLACK], Some("W:Wa1:Bh8")).unwrap(), UnratedReason::Position);
    assert_eq!(reason([WHITE, COMPUTER], None).unwrap(), UnratedReason::Computer);
    assert_eq!(reason([WHITE, WHITE], None).unwrap(), UnratedReason::OneScreen);
}

#[test]
fn an_offer_stands_through_its_makers_move_and_falls_with_the_others() {
    let mut table = Table::between_people(None);
    table.act(WHITE, Action::OfferDraw).unwrap();
    table.act(WHITE, Action::OfferDraw).unwrap();
    assert_eq!(table.act(WHITE, Action::DeclineDraw), refused("no_draw_offer"));
    assert_eq!(table.play("a3-b4").situation().draw_offers, [Side::White]);
    assert!(table.play("h6-g5 b4-a5").situation().draw_offers.is_empty());

    table.act(BLACK, Action::OfferDraw).unwrap();
    assert_eq!(table.end(), None, "a lapsed offer can't be accepted");
    table.act(WHITE, Action::OfferDraw).unwrap();
    assert_eq!(table.end().unwrap(), "nobody agreement");
}

#[test]
fn a_draw_can_be_offered_again_only_after_five_moves() {
    let mut table = Table::between_people(None);
    table.act(WHITE, Action::OfferDraw).unwrap();
    table.act(BLACK, Action::DeclineDraw).unwrap();
    for played in QUIET.split(' ') {
        assert_eq!(table.act(WHITE, Action::OfferDraw), refused("draw_offered_recently"));
        table.play(played);
    }
    assert_eq!(table.act(WHITE, Action::OfferDraw), Ok(()));
}

#[test]
fn the_board_ends_a_game_in_the_entry_of_its_move() {
    let mut table = Table::new(setup([WHITE, BLACK], None, Some("W:WKc1,a3:BKf8,h6")));
    table.play("c1-b2 f8-e7 b2-c1 e7-f8 c1-b2 f8-e7 b2-c1");
    assert_eq!(table.end(), None);
    assert_eq!(table.play("e7-f8").end().unwrap(), "nobody repetition");
    assert_eq!(table.log.last().unwrap().events.len(), 2);
    assert!(table.situation().legal.is_empty());
}

#[test]
fn at_one_screen_a_command_is_for_the_side_to_move() {
    let mut table = Table::new(setup([WHITE, WHITE], None, None));
    table
        .play("a3-b4 h6-g5 b4-a5 g5-h4")
        .act(WHITE, Action::Undo { revision: None, count: 1 })
        .unwrap();
    table.act(WHITE, Action::Resign).unwrap();
    assert_eq!(table.end().unwrap(), "white resignation");
    assert_eq!(results(&table).len(), 1);
}

#[test]
fn an_offer_that_slept_in_a_frozen_replica_does_not_accept_a_later_one() {
    let mut table = Table::between_people(None);
    table.at(12.0).act(BLACK, Action::OfferDraw).unwrap();
    assert_eq!(table.at(10.0).act(WHITE, Action::OfferDraw), refused("unavailable"));
    assert_eq!(table.at(11.9).act(WHITE, Action::OfferDraw), Ok(()), "two offers may cross");
}
