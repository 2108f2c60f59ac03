//! Positions whose captures take long to work out.

use reqwest::Method;
use serde_json::json;

use crate::harness::{Client, Reply, Site, id};

const CANADIAN: &str = "W:WK1,K5,K6,K19,K66,K67,K72:BK8,K9,K10,K12,K20,K22,K23,K24,K32,K34,K35,K36,\
                        K39,K44,K45,K48,K56,K57,K58,K59,K60,K61";
const LATTICE: &str = "K4,K9,K10,K13,K18,K21,K22,K25,K27,K29,K30,K34,K36-40,K43,K47";

fn too_crowded() -> String {
    format!("W:WK1:BK7,{LATTICE}")
}

fn crowded_file() -> String {
    format!("[GameType \"40\"]\n[FEN \"{}\"]\n1. 1x2 *\n", too_crowded()).repeat(20)
}

async fn moves(client: &Client, variant: &str, fen: &str) -> Reply {
    client.get(&format!("/variants/{variant}/moves?fen={fen}")).await
}

async fn start(client: &Client, variant: &str, fen: &str) -> Reply {
    client.post("/games", json!({"variant": variant, "one_screen": true, "fen": fen})).await
}

async fn upload(client: &Client, file: String) -> Reply {
    Reply::to(client.request(Method::POST, "/analysis/uploads").body(file)).await
}

/// Repeats a request that is too much work, until its sender has to wait.
async fn run_up_a_debt(ask: impl AsyncFn() -> Reply) {
    for _ in 0..200 {
        let reply = ask().await;
        if reply.status == 429 {
            return drop(reply.refused(429, "rate_limited"));
        }
        reply.refused(422, "position_too_crowded");
    }
    panic!("the work was never charged");
}

on_every_layout! {
    async fn a_board_that_is_too_crowded_is_refused_at_every_door(site: &mut Site) {
        let guest = async || site.nobody().guest().await;
        let (fen, before) = (too_crowded(), format!("W:W6:BK2,{LATTICE}"));
        let played = json!({"variant": "frisian", "fen": before, "moves": [["6", "1"], ["2", "7"]]});
        let player = guest().await;
        let crowned = player.play(&start(&player, "frisian", &before).await.ok(), "6-1").await.ok();
        for reply in [
            moves(&site.nobody(), "frisian", &fen).await,
            start(&guest().await, "frisian", &fen).await,
            guest().await.post("/challenges", json!({"variant": "frisian", "fen": fen})).await,
            player.play(&crowned, "2-7").await,
            guest().await.post("/analysis/lines", played.clone()).await,
            guest().await.post("/analysis/reviews", played).await,
            upload(&guest().await, crowded_file()).await,
        ] {
            reply.refused(422, "position_too_crowded");
        }
        assert_eq!(player.reload(&crowned).await["revision"], crowned["revision"]);
    }

    async fn a_crowded_board_within_the_bound_is_played_analysed_and_exported(site: &mut Site) {
        let me = site.nobody().guest().await;
        assert_eq!(moves(&me, "canadian", CANADIAN).await.ok()["items"].as_array().unwrap().len(), 23);
        me.post("/analysis/lines", json!({"variant": "canadian", "fen": CANADIAN})).await.ok();
        let game = start(&me, "canadian", CANADIAN).await.ok();
        me.play_path(&game, &game["legal"][22]["path"]).await.ok();
        let pdn = me.get(&format!("/games/{}/pdn", id(&game))).await.text;
        let read = upload(&me, pdn).await.ok();
        assert_eq!(read["items"][0]["nodes"][1]["move"], game["legal"][22]);

        let crowned = me.play(&start(&me, "frisian", "W:W6:B21-35").await.ok(), "6-1").await.ok();
        me.play_path(&crowned, &crowned["legal"][0]["path"]).await.ok();
    }
}

#[tokio::test]
async fn heavy_work_is_charged_to_its_caller_who_can_still_play() {
    let (site, fen) = (Site::alone(&[]).await, too_crowded());
    let (pest, other) = (site.nobody().guest().await, site.nobody().guest().await);
    run_up_a_debt(async || moves(&pest, "frisian", &fen).await).await;
    moves(&pest, "russian", "W:Wb6:Bc7").await.ok();

    run_up_a_debt(async || start(&pest, "frisian", &fen).await).await;
    pest.beat(&other).await;
    start(&other, "canadian", CANADIAN).await.ok();

    run_up_a_debt(async || upload(&pest, crowded_file()).await).await;
    upload(&other, "1. c3-d4 *".into()).await.ok();
}
