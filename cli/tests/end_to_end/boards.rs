//! Boards that an operator adds.

use std::{fs, process::Stdio};

use serde_json::json;
use tempfile::TempDir;

use crate::{
    analysis::plies,
    harness::{Site, damka, id},
};

const SMALL: &str = ".b.b.b\no.o.o.\n.o.o.o\no.o.o.\n.o.o.o\nw.w.w.\n";

on_every_layout! {
    async fn a_game_outlives_the_file_of_its_board(site: &mut Site) {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join("Small one.TXT");
        let notepad = format!("\u{feff}{}", SMALL.replace('\n', "\r\n"));
        fs::write(&file, notepad.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
        for other in ["._Small one.txt", "notes.md"] {
            fs::write(folder.path().join(other), "no board").unwrap();
        }
        site.set("DAMKA_BOARDS_DIR", folder.path().to_str().unwrap());
        site.kill_all();
        site.start_all().await;

        let (ann, bob) = (site.nobody().register("ann").await, site.nobody().register("bob").await);
        let listed = ann.get("/variants").await.ok()["items"].as_array_mut().unwrap().pop().unwrap();
        assert_eq!((&listed["id"], &listed["name"]), (&json!("small-one"), &json!("Small one")));
        assert_eq!((&listed["built_in"], &listed["ratable"]), (&json!(false), &json!(false)));
        assert_eq!(ann.game_against(&bob, json!({"variant": "small-one"})).await["unrated_reason"], "variant");
        ann.post("/tickets", json!({"variant": "small-one"})).await.refused(422, "cannot_be_paired");
        let new = json!({"variant": "small-one", "side": "white", "computer": {"level": 10}, "clock": {"initial_s": 600}});
        let game = ann.post("/games", new.clone()).await.ok();

        fs::remove_file(file).unwrap();
        site.kill_all();
        site.start_all().await;
        ann.post("/games", new).await.refused(422, "unknown_variant");
        let mut game = ann.reload(&game).await;
        assert_eq!(game["recorded_variant"], listed);
        for _ in 0..2 {
            game = ann.play_path(&game, &game["legal"][0]["path"]).await.ok();
            game = ann.await_game(&game, |game| game["turn"] == "white").await;
        }
        ann.act(&game, "resign").await.ok();
        assert_eq!(ann.ids("/me/games").await, [id(&game)]);
        assert_eq!(plies(&ann.get(&format!("/games/{}/review", id(&game))).await).len(), 4);
        let pdn = ann.get(&format!("/games/{}/pdn", id(&game))).await.text;
        let record = damka_rules::pdn::read_games(pdn.as_bytes(), None).next().unwrap().unwrap();
        assert_eq!(record.start().fen(), listed["start"]);
    }
}

#[test]
fn every_faulty_board_is_named_with_its_line_and_stops_the_start() {
    let (folder, data) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let faults = [
        (
            "unequal.txt",
            SMALL.replacen('b', "o", 1),
            "unequal.txt: Line 1: The sides are not equal",
        ),
        ("russian.txt", SMALL.to_owned(), "russian.txt: There is a variant called russian already"),
        ("what?.txt", SMALL.to_owned(), "\"what?\" can't name a board"),
        ("huge.txt", SMALL.repeat(200), "huge.txt: A board has up to 4096 bytes"),
    ];
    for (name, text, _) in &faults {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut serve = damka();
    serve.args(["serve", "--listen", "127.0.0.1:0", "--boards-dir"]).arg(folder.path());
    let output = serve.arg("--data-dir").arg(data.path()).stderr(Stdio::piped()).output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(faults.iter().all(|(.., cause)| error.contains(cause)), "{error}");
}
