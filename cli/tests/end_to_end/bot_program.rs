use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::{
    bots::play_on,
    harness::{Client, Site, damka, eventually, id},
};

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// Our own engine, behind a shell that writes down its process id.
fn bot(site: &Site, token: &Value) -> Command {
    let mut command = damka();
    command.args([
        "bot",
        "--url",
        &format!("http://{}", site.address()),
        "--token",
        token.as_str().unwrap(),
    ]);
    command.args(["--move-ms", "20", "--games", "1", "--variant", "russian", "--"]);
    command.args(["sh", "-c", r#"echo $$ > "$0"; exec "$1" engine hub"#]);
    command.arg(site.folder().join("engine.pid")).arg(env!("CARGO_BIN_EXE_damka"));
    command.env("NO_PROXY", "127.0.0.1");
    command
}

async fn answer_to(client: &Client, terms: Value) -> Value {
    let path = format!("/challenges/{}", id(&client.post("/challenges", terms).await.ok()));
    eventually("the bot answers", async || {
        Some(client.get(&path).await.ok()).filter(|it| it["status"] != "open")
    })
    .await
}

#[tokio::test]
async fn a_hub_engine_plays_on_through_restarts_of_itself_the_site_and_the_bot() {
    let mut site = Site::alone(&[]).await;
    let (robot, ann) = (site.nobody().register("robot").await, site.nobody().register("ann").await);
    let token = robot.post("/me/tokens", json!({"name": "engine"})).await.ok()["token"].take();
    let complaint = |token| String::from_utf8(bot(&site, token).output().unwrap().stderr).unwrap();
    assert!(complaint(&token).contains("robot is not a bot"));
    assert!(complaint(&json!("damka_wrong")).contains("invalid_token"));

    robot.put("/me/bot", json!({"password": "12345"})).await.ok();
    let start = |site: &Site| Running(bot(site, &token).stderr(Stdio::null()).spawn().unwrap());
    let running = start(&site);
    let untimed =
        answer_to(&ann, json!({"variant": "russian", "to": "robot", "side": "white"})).await;
    assert_eq!(untimed["status"], "accepted", "and it keeps nobody else waiting");
    let clock = json!({"initial_s": 600, "increment_s": 5});
    let terms = json!({"variant": "russian", "to": "robot", "side": "white", "clock": clock});
    assert_eq!(
        answer_to(&ann, json!({"variant": "english", "to": "robot"})).await["declined"],
        true
    );
    let game = ann.reload(&json!({"id": answer_to(&ann, terms.clone()).await["game"]})).await;
    assert_eq!(answer_to(&ann, terms.clone()).await["declined"], true, "it plays one at a time");
    let game = play_on(&ann, game, 1).await;

    let engine = std::fs::read_to_string(site.folder().join("engine.pid")).unwrap();
    assert!(Command::new("kill").args(["-9", engine.trim()]).status().unwrap().success());
    let game = play_on(&ann, game, 2).await;
    site.kill_all();
    site.start_all().await;
    let game = play_on(&ann, game, 1).await;

    drop(running);
    ann.play_path(&game, &game["legal"][0]["path"]).await.ok();
    let _running = start(&site);
    ann.await_game(&game, |now| now["moves"].as_array().unwrap().len() == 10).await;

    let slow = json!({"variant": "russian", "to": "robot", "side": "white", "days_per_move": 1});
    let slow = ann.reload(&json!({"id": answer_to(&ann, slow).await["game"]})).await;
    assert_eq!(play_on(&ann, slow, 2).await["moves"].as_array().unwrap().len(), 4);
}
