use damka_rules::work::{self, QUICK_STEPS};

use super::*;

/// After 6-1 and 2-7, the new king has millions of ways through these.
const LATTICE: &str = "W:W6:BK2,K4,K9,K10,K13,K18,K21,K22,K25,K27,K29,K30,K34,K36-40,K43,K47";

fn crowned(black: &str) -> Table {
    let mut table = Table::new(setup_of("frisian", &[WHITE, black], None, Some(LATTICE)));
    table.act(WHITE, step(0, "6-1")).unwrap();
    table
}

#[test]
fn a_move_into_a_board_that_is_too_crowded_is_refused_and_the_computer_resigns_there() {
    assert_eq!(crowned(BLACK).act(BLACK, step(1, "2-7")), refused("position_too_crowded"));

    let (mut table, path) = (crowned(COMPUTER), vec!["2".into(), "7".into()]);
    table.command(&Command::ComputerMove { revision: 1, path, thought: Duration::ZERO }).unwrap();
    assert_eq!(table.game.outcome().unwrap().winner, Some(0));
}

#[test]
fn a_stored_game_on_such_a_board_goes_on_and_is_loaded_without_a_search() {
    let mut table = crowned(BLACK);
    let moved = Event::Moved { path: vec!["2".into(), "7".into()], clock: None };
    table.log.push(table.game.entry(Timestamp(0), None, vec![moved]));
    table.game.apply(&table.log[2]).unwrap();
    let capture = table.situation().legal[0].path.join("-");
    table.act(WHITE, step(2, &capture)).unwrap();

    let load = || {
        let mut game = Game::new(&"game".into(), &table.log[0]).unwrap();
        table.log[1..].iter().for_each(|entry| game.apply(entry).unwrap());
        game.plies()
    };
    assert_eq!(work::within(QUICK_STEPS, load).result, Some(3));
}
