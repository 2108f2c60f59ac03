use serde_json::{Value, json};

use crate::harness::{Client, Site, eventually, id};

/// A quick Russian game in which the client is White.
async fn challenge(client: &Client, bot: &str, rated: Option<bool>) -> Value {
    let terms = json!({"variant": "russian", "side": "white", "to": bot, "rated": rated, "clock": {"initial_s": 30, "increment_s": 1}});
    let challenge = client.post("/challenges", terms).await.ok();
    assert_eq!(challenge["status"], "accepted");
    client.reload(&json!({"id": challenge["game"]})).await
}

/// Plays so many moves, and waits for the reply to each.
pub(crate) async fn play_on(client: &Client, mut game: Value, moves: usize) -> Value {
    for _ in 0..moves {
        game = client.play_path(&game, &game["legal"][0]["path"]).await.ok();
        game = client.await_game(&game, |now| now["turn"] == "white").await;
    }
    game
}

on_every_layout! {
    async fn a_house_bot_plays_is_marked_and_moves_only_the_practice_rating(site: &mut Site) {
        let ann = site.nobody().register("ann").await;
        let bots = ann.get("/bots?variant=russian").await.ok();
        let bot = &bots["items"][5];
        let name = bot["name"].as_str().unwrap();
        assert_eq!((bots["items"].as_array().unwrap().len(), &bots["nearest"]), (12, &bots["items"][2]["name"]));
        assert_eq!(ann.get(&format!("/users/{name}")).await.ok()["practice_ratings"]["russian"]["rating"], bot["rating"]);

        let game = play_on(&ann, challenge(&ann, name, None).await, 2).await;
        assert_eq!((&game["seats"][1]["user"]["bot"], &game["unrated_reason"]), (&json!(true), &json!("bot")));
        assert_eq!(ann.each(&format!("/games/{}/presence", id(&game)), "online").await, json!([true, true]));
        ann.act(&game, "takeback").await.refused(409, "takeback_not_allowed");
        let chat = format!("/games/{}/chat", id(&game));
        ann.post(&chat, json!({"text": "Good move!"})).await.ok();
        ann.post(&chat, json!({"text": "Say something else"})).await.ok();
        assert_eq!(ann.get(&chat).await.ok()["items"].as_array().unwrap().iter().filter(|it| it["user"]["bot"] == true).map(|it| &it["phrase"]).collect::<Vec<_>>(), ["thank_you"]);

        ann.act(&game, "resign").await.ok();
        ann.await_each("/me/games", "practice", json!([true])).await;
        let profile = ann.get("/users/ann").await.ok();
        assert!(profile["practice_ratings"]["russian"]["rating"].as_i64().unwrap() < 1000);
        assert_eq!(profile["ratings"], json!({}));
        assert_eq!(ann.each(&format!("/games/{}/ratings", id(&game)), "rating").await[1], bot["rating"]);
        assert!(ann.get(&format!("/games/{}/pdn", id(&game))).await.text.contains(r#"[BlackType "program"]"#));
        assert_eq!(ann.get(&format!("/me/scores/{name}")).await.ok(), json!({"wins": 0, "losses": 1, "draws": 0}));

        let rematch = ann.act(&game, "rematch").await.ok();
        let next = ann.await_game(&json!({"id": rematch["game"]}), |game| game["turn"] == "black").await;
        assert_eq!(next["unrated_reason"], "bot");
    }

    async fn nobody_passes_for_a_house_bot_and_it_plays_only_what_it_is_rated_in(site: &mut Site) {
        let (nobody, ann) = (site.nobody(), site.nobody().register("ann").await);
        nobody.post("/accounts", json!({"name": "Bibi[bot]", "password": "12345"})).await.refused(422, "invalid_name");
        nobody.sign_in("Bibi[bot]", "").await.refused(401, "wrong_password");
        ann.post("/challenges", json!({"variant": "trio", "to": "Bibi[bot]"})).await.refused(422, "bot_variant");
        ann.post("/me/conversations/Bibi[bot]", json!({"text": "Hello!"})).await.refused(403, "message_refused");
        ann.put("/me/friends/Bibi[bot]", Value::Null).await.refused(422, "house_bot");
        assert_eq!(ann.each("/users?search=lu", "name").await, json!(["Lulu[bot]", "Lupo[bot]"]));
        nobody.get("/bots?variant=chess").await.refused(422, "unknown_variant");

        ann.put("/me/child-mode", json!({"on": true, "pin": "2468"})).await.ok();
        let game = play_on(&ann, challenge(&ann, "bibi[BOT]", Some(false)).await, 1).await;
        assert_eq!(game["seats"][1]["user"]["name"], "Bibi[bot]");
        assert_eq!(ann.act(&game, "takeback").await.ok()["moves"], json!([]));
    }

    async fn a_search_goes_on_beside_a_bots_game_which_is_void_if_left_for_the_person(site: &mut Site) {
        let (ann, bob) = (site.nobody().guest().await, site.nobody().guest().await);
        let mut socket = ann.socket().await;
        let terms = json!({"variant": "russian", "clock": {"initial_s": 300, "increment_s": 0}});
        let ticket = ann.post("/tickets", terms.clone()).await.ok();
        let pools = socket.subscribe("pools").await;
        assert_eq!(pools["pools"], json!([{"variant": "russian", "clock": terms["clock"], "waiting": 1}]));

        let left = play_on(&ann, challenge(&ann, "Bibi[bot]", None).await, 2).await;
        let lines = json!({"variant": "russian", "fen": left["fen"]});
        ann.post("/analysis/lines", lines).await.refused(403, "rated_game_in_play");
        assert_eq!(ann.act(&left, "leave").await.ok()["outcome"], json!({"winner": "black", "reason": "abandonment"}));
        let game = play_on(&ann, challenge(&ann, "Bibi[bot]", None).await, 2).await;
        bob.post("/tickets", terms).await.ok();
        let paired = socket.challenge(&ticket, "accepted").await;
        bob.await_each("/games/featured", "id", json!([paired["game"]])).await;
        assert_eq!(ann.act(&game, "leave").await.ok()["outcome"], json!({"winner": null, "reason": "interrupted", "void": true}));
        assert_eq!(ann.ids("/me/games").await, [id(&left)]);
        ann.await_each("/pools", "waiting", json!([])).await;
    }

    async fn an_account_that_declares_itself_a_bot_leaves_the_pools_and_the_leaderboards(site: &mut Site) {
        let (robot, ann) = (site.nobody().register("robot").await, site.nobody().register("ann").await);
        let declare = async || robot.put("/me/bot", json!({"password": "12345"})).await;
        robot.beat(&ann).await;
        ann.await_each("/leaderboards/russian", "rank", json!([1, 2])).await;
        let rated = robot.game_against(&ann, json!({})).await;
        declare().await.refused(409, "rated_games_in_play");
        robot.act(&rated, "resign").await.ok();
        let link = robot.post("/challenges", json!({"variant": "russian", "side": "white", "rated": true})).await.ok();
        let lobby = ann.post("/challenges", json!({"variant": "russian", "lobby": true})).await.ok();
        robot.post("/challenges", json!({"variant": "russian", "lobby": true, "days_per_move": 3})).await.ok();
        robot.post("/tickets", json!({"variant": "english"})).await.ok();
        declare().await.ok();

        assert_eq!(robot.ids("/me/challenges").await, [id(&link)]);
        ann.await_each("/leaderboards/russian", "rank", json!([1])).await;
        assert_eq!(robot.get("/me").await.ok()["bot"], true);
        assert_eq!(ann.each("/bots?variant=russian", "name").await[12], "robot");
        robot.post("/tickets", json!({"variant": "russian"})).await.refused(403, "bots_play_by_invitation");
        robot.post("/challenges", json!({"variant": "russian", "lobby": true})).await.refused(403, "bots_play_by_invitation");
        robot.accept(&lobby).await.refused(403, "bots_play_by_invitation");

        let practice_game = play_on(&ann, challenge(&ann, "Bibi[bot]", Some(false)).await, 2).await;
        let game = robot.open(&ann, ann.accept(&link).await.ok()).await;
        assert_eq!(ann.act(&practice_game, "leave").await.ok()["outcome"]["reason"], "abandonment", "no person has come");
        assert_eq!(ann.act(&game, "resign").await.ok()["unrated_reason"], "bot");
        let practice = async || Some(ann.get("/users/robot").await.ok()["practice_ratings"]["russian"].take());
        eventually("the game is rated", async || practice().await.filter(|it| it["games"] == 1)).await;
        assert_eq!(ann.await_rating(1).await["rating"], 1480);
    }
}
