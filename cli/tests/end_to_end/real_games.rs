//! Games that people really played, sent move by move through the API. They belong to others, so
//! they are read from the folder that `DAMKA_TEST_PDN_FOLDER` names.

use std::{env, fs::File, path::Path};

use damka_rules::pdn::{Record, read_games};
use serde_json::json;

use crate::harness::{Client, Site};

const FILES: [&str; 3] = ["ussr1947", "wk2003", "OCA_2.0"];
const GAMES_OF_EACH: usize = 10;

#[tokio::test]
#[ignore = "needs a folder of real games"]
async fn reach_their_last_move_in_one_process() {
    replay_all(&Site::alone(&[]).await).await;
}

#[tokio::test]
#[ignore = "needs a folder of real games, PostgreSQL and Redis"]
async fn reach_their_last_move_in_a_cluster() {
    replay_all(&Site::cluster().await).await;
}

async fn replay_all(site: &Site) {
    let folder = env::var("DAMKA_TEST_PDN_FOLDER").expect("this test needs DAMKA_TEST_PDN_FOLDER");
    let players = [site.nobody().register("white").await, site.nobody().register("black").await];
    for name in FILES {
        let file = File::open(Path::new(&folder).join(format!("standard/{name}.pdn"))).unwrap();
        let records: Vec<_> =
            read_games(file, None).take(GAMES_OF_EACH).map(Result::unwrap).collect();
        assert_eq!(records.len(), GAMES_OF_EACH);
        futures::future::join_all(records.iter().map(|record| replay(&players, record))).await;
    }
}

async fn replay(players: &[Client; 2], record: &Record) {
    let terms = json!({"variant": record.variant().id(), "fen": record.start().fen()});
    let mut game = players[0].game_against(&players[1], terms).await;
    let mut position = record.start().clone();
    for played in record.main_line() {
        // As the record has it: only the two ends, where they are enough.
        let path = position.notation_path(played).into_iter();
        let path: Vec<_> = path.map(|square| record.variant().board().name(square)).collect();
        let mover = &players[usize::from(game["turn"] == "black")];
        game = mover.play_path(&game, &json!(path)).await.ok();
        position = position.after(played);
        assert_eq!(game["fen"], position.fen());
    }
    assert!(game["revision"].as_u64() > Some(10), "{game}");
}
