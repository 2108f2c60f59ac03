use std::collections::HashMap;

use super::*;

const BOT: &str = HouseBot::ALL[5].id;
const CHILDS_BOT: &str = HouseBot::ALL[0].id;

/// Gives the game the engine's answer to its question.
fn answer(table: &mut Table, path: &str, score: i32) {
    let path = path.split('-').map(Into::into).collect();
    let command = table.game.question().unwrap().command(path, score, Duration::ZERO);
    table.command(&command).unwrap();
}

/// Kings walk about for so many plies, six against the bot's four.
fn walk(bot: &str, plies: usize) -> Table {
    let fen = "W:WK25,K26,K29,K30,K31,K32:BK1,K2,K3,K4";
    let mut table = Table::new(setup_of("italian", &[WHITE, bot], None, Some(fen)));
    while table.game.plies() < plies {
        let board = table.game.board();
        let is_quiet = |legal: &damka_rules::Move| {
            let after = board.position().after(legal);
            let is_new = (0..=table.game.plies())
                .all(|ply| board.position_at(ply).unwrap().hash() != after.hash());
            is_new && !after.legal_moves().iter().any(damka_rules::Move::is_capture)
        };
        let advance = |square| board.variant().advance(board.position().turn(), square);
        let rear = |legal: &damka_rules::Move| (100.0 * advance(legal.to())) as i32;
        let quiet = board.legal_moves().into_iter().filter(is_quiet).min_by_key(rear).unwrap();
        let path = square_names(board.variant(), quiet.path()).join("-");
        match table.game.question() {
            Some(_) => answer(&mut table, &path, 50),
            None => drop(table.play(&path)),
        }
    }
    table
}

fn answer_with_any_move(table: &mut Table, score: i32) {
    let path = table.situation().legal[0].path.join("-");
    answer(table, &path, score);
}

#[test]
fn a_bot_takes_its_time_on_a_running_clock_and_never_loses_by_waiting_for_the_engine() {
    let mut table = Table::new(setup([WHITE, BOT], Some((180, 0)), None));
    answer(table.play("a3-b4"), "h6-g5", 0);
    let pause = table.play("b4-a5").game.question().unwrap().pause();
    assert!((0.2..5.0).contains(&pause.as_secs_f64()), "{pause:?}");
    assert_eq!(table.situation().clocks.unwrap().running, Some(Side::Black));

    let absences = HashMap::from([(BOT.into(), Duration::from_secs(600))]);
    assert_eq!(
        table.at(500.0).act(WHITE, Action::ClaimWin { absences }),
        refused("opponent_present")
    );
    assert_eq!(table.end(), None);
    answer(&mut table, "g5-h4", 0);
    assert!((table.clocks()[1] - (180.0 - pause.as_secs_f64())).abs() < 0.01);
    assert_eq!(table.game.hint(&WHITE.into()).unwrap_err().code, "only_against_computer");
}

#[test]
fn a_bot_resigns_a_lost_game_but_not_early_and_not_to_a_beginner() {
    let end = |bot, plies, score| {
        let mut table = walk(bot, plies);
        answer_with_any_move(&mut table, score);
        table.end()
    };
    assert_eq!(end(BOT, 21, -300).unwrap(), "white resignation");
    assert_eq!(
        [end(BOT, 21, -100), end(BOT, 5, -300), end(CHILDS_BOT, 21, -29_990)],
        [None, None, None]
    );
}

#[test]
fn a_bot_offers_a_draw_when_nothing_happens_in_an_even_game() {
    let offers = |plies, score| {
        let mut table = walk(BOT, plies);
        answer_with_any_move(&mut table, score);
        table.situation().draw_offers
    };
    assert_eq!([offers(13, 0), offers(13, 60), offers(5, 0)], [vec![Side::Black], vec![], vec![]]);
}

#[test]
fn a_bot_takes_a_draw_only_when_it_stands_worse() {
    let end = |score| {
        let mut table = Table::new(setup([WHITE, BOT], None, None));
        answer(table.play("a3-b4"), "h6-g5", 0);
        table.play("b4-a5").act(WHITE, Action::OfferDraw).unwrap();
        answer(&mut table, "", score);
        table.end()
    };
    assert_eq!([end(0), end(-80)], [None, Some("nobody agreement".into())]);
}

#[test]
fn a_game_that_is_left_for_a_person_is_void_however_long_it_was() {
    let mut table = walk(BOT, 6);
    table.act(WHITE, Action::LeaveForPerson).unwrap();
    assert_eq!(
        (table.end().unwrap().as_str(), results(&table)),
        ("nobody interrupted, void", vec![])
    );
}
