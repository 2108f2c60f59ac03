//! Replicas come and go, and players don't notice.

use std::time::Duration;

use aws_lc_rs::{
    digest::{SHA256, digest},
    signature::Ed25519KeyPair,
};
use damka_runtime::{Claims, Secret, Timestamp};
use jsonwebtoken::EncodingKey;
use serde_json::json;

use crate::harness::{Client, Site, eventually, id};

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn players_at_two_gateways_meet_play_and_go_on_when_one_of_them_stops() {
    let mut site = Site::plan_cluster(&["gateway 2"]).await;
    site.start_all().await;
    let (first, second) = (site.address().to_owned(), site.address_of("gateway 2").to_owned());
    let ann = site.nobody().register("ann").await;
    let bob = site.nobody().register("bob").await.at(&second);
    let (mut anns, mut bobs) = (ann.socket().await, bob.socket().await);
    let terms = json!({"variant": "russian", "to": "bob", "side": "white"});
    let invitation = ann.post("/challenges", terms).await.ok();
    bobs.challenge(&invitation, "open").await;
    let game = bob.accept(&invitation).await.ok();
    anns.watch(&game).await;
    let seq = bobs.watch(&game).await["seq"].as_u64().unwrap();

    bobs.ok(json!({"type": "chat", "game": id(&game), "text": "Good luck"})).await;
    assert_eq!(anns.expect("chat").await["text"], "Good luck");
    let game = ann.play(&game, "a3-b4").await.ok();
    bobs.find(|frame| frame["type"] == "moved").await;

    let visitor = site.nobody().guest().await;
    let mut visitors = visitor.at(&second).socket().await;
    visitor.delete("/sessions/current").await.ok();
    assert_eq!(visitors.expect("close").await["code"], 4401, "a sign-out reaches every gateway");

    let game = bob.play(&game, "h6-g5").await.ok();
    bobs.find(|frame| frame["type"] == "moved").await;
    site.signal("gateway 2", "TERM");
    assert_eq!(bobs.find(|frame| frame["type"] == "close").await["code"], 1012);
    assert!(site.wait("gateway 2").success());
    ann.play(&game, "b4-a5").await.ok();
    let mut bobs = bob.at(&first).socket().await;
    bobs.ok(json!({"type": "watch", "game": id(&game), "after_seq": seq + 2})).await;
    assert_eq!(bobs.expect("moved").await["move"]["path"], json!(["b4", "a5"]));
}

/// nss_wrapper has the C library read a hosts file of the test's own, in place of asking DNS.
#[cfg(target_os = "linux")]
#[tokio::test]
#[ignore = "needs PostgreSQL, Redis and nss_wrapper"]
async fn calls_follow_a_name_to_a_new_replica_and_no_move_fails_while_the_old_one_stops() {
    use std::{cell::Cell, fs, process::Command};

    use futures::future::join_all;

    use crate::harness::{Table, play_all};

    let preload = ("LD_PRELOAD", "libnss_wrapper.so");
    let complaint = Command::new("true").envs([preload]).output().unwrap().stderr;
    assert!(complaint.is_empty(), "install libnss-wrapper");
    let mut site = Site::plan_cluster(&["game 2"]).await;
    let (hosts, draft) = (site.folder().join("hosts"), site.folder().join("hosts.new"));
    let publish = |addresses: &[&str]| {
        let lines: Vec<_> = addresses.iter().map(|it| format!("{it} game.test\n")).collect();
        fs::write(&draft, lines.concat()).unwrap();
        fs::rename(&draft, &hosts).unwrap();
    };
    let (old, new) = ("127.0.0.1", "127.0.0.2");
    let address = site.address_of("game").to_owned();
    site.relocate("game 2", address.replace(old, new));
    for caller in ["gateway", "matchmaking"] {
        let name = address.replace(old, "game.test");
        site.command(caller).envs([preload]).env("NSS_WRAPPER_HOSTS", &hosts);
        site.command(caller).env("DAMKA_GAME_ADDRESS", name);
        site.open_private_port(caller);
    }
    publish(&[old]);
    site.start_all().await;
    let mut tables = Table::many(&site, 4, json!({"variant": "canadian"})).await;

    let await_replicas = async |site: &Site, count: f64| {
        for caller in ["gateway", "matchmaking"] {
            let known = async || site.metric(caller, r#"damka_peer_replicas{peer="game"}"#).await;
            eventually("the name is read", async || known().await.filter(|it| *it == count)).await;
        }
    };
    let is_done = Cell::new(false);
    let roll_out = async {
        await_replicas(&site, 1.0).await;
        publish(&[old, new]);
        await_replicas(&site, 2.0).await;
        site.signal("game", "TERM");
        publish(&[new]);
        await_replicas(&site, 1.0).await;
        is_done.set(true);
    };
    tokio::join!(roll_out, join_all(tables.iter_mut().map(|it| it.play_without_fail(&is_done))));
    assert!(site.wait("game").success());
    play_all(&mut Table::many(&site, 1, json!({})).await, 2).await;
}

/// The client, with its token signed again as if its life ended at this time.
fn expiring(client: &Client, key: &Secret, at: Timestamp) -> Client {
    let token = client.session["token"].as_str().unwrap();
    let token = jsonwebtoken::dangerous::insecure_decode::<Claims>(token).unwrap();
    let seed = digest(&SHA256, key.reveal().as_bytes());
    let pair = Ed25519KeyPair::from_seed_unchecked(seed.as_ref()).unwrap();
    let key = EncodingKey::from_ed_der(pair.to_pkcs8().unwrap().as_ref());
    let claims = Claims { exp: at.0 / 1000, ..token.claims };
    let mut client = client.clone();
    client.session["token"] = json!(jsonwebtoken::encode(&token.header, &claims, &key).unwrap());
    client
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn while_account_is_down_any_gateway_lets_a_game_go_on_even_as_tokens_run_out() {
    let (mut site, key) = (Site::plan_cluster(&["gateway 2"]).await, Secret::generate());
    site.set("DAMKA_SIGNING_KEYS", key.reveal());
    site.open_private_port("gateway 2");
    site.start_all().await;
    let (white, black) = (site.nobody().guest().await, site.nobody().guest().await);
    let game = white.game_against(&black, json!({})).await;
    let long_expired = expiring(&white, &key, Timestamp::now() - Duration::from_secs(60));
    long_expired.play(&game, "a3-b4").await.refused(401, "token_expired");
    site.kill("account");

    // The second gateway has not seen a token yet.
    let idle = site.address_of("gateway 2");
    let game = white.at(idle).play(&game, "a3-b4").await.ok();
    let overdue = expiring(&black, &key, Timestamp::now() + Duration::from_secs(1)).at(idle);
    tokio::time::sleep(Duration::from_secs(4)).await;
    let mut socket = overdue.socket().await;
    socket.watch(&game).await;
    let game = overdue.play(&game, "h6-g5").await.ok();
    socket.expect("moved").await;
    overdue.post("/tickets", json!({"variant": "russian"})).await.refused(401, "token_expired");
    long_expired.play(&game, "b4-a5").await.refused(401, "token_expired");
    assert_eq!(site.private("gateway 2", "/readyz").await.status, 200);

    site.start_all().await;
    let is_refused = async || (overdue.act(&game, "claim").await.status == 401).then_some(());
    eventually("the token must be renewed", is_refused).await;
}
