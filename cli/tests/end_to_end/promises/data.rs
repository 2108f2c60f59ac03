//! Saves the sample's databases with the answers that they gave, and asks the same of a copy.

use std::{fs, path::Path, process::Command};

use damka_proto::game::v1::GameEnded;
use damka_runtime::{Timestamp, database, outbox};
use sea_orm::{ConnectionTrait, Statement};
use serde_json::{Map, Value, json};

use super::{read_json, sample};
use crate::harness::{Client, Site, eventually, id};

const SERVICES: [&str; 10] = [
    "account",
    "arbiter",
    "chat",
    "club",
    "coach",
    "game",
    "library",
    "matchmaking",
    "rating",
    "tournament",
];

async fn owner(site: &Site) -> Client {
    let credentials = json!({"name": sample::OWNER, "password": "12345"});
    site.nobody().with(&site.nobody().post("/sessions", credentials).await)
}

/// JSON, or lines of it, or else text; a photo only by its length.
async fn answer(client: &Client, path: &str) -> Value {
    let reply = client.get(path).await;
    assert_eq!(reply.status, 200, "{path}: {}", reply.text);
    if reply.headers["content-type"] == "image/jpeg" {
        return json!(reply.headers["content-length"].to_str().unwrap());
    }
    let values = serde_json::Deserializer::from_str(&reply.text).into_iter();
    values.collect::<Result<_, _>>().map_or(json!(reply.text), Value::Array)
}

/// A result that has yet to be rated and an outage, as a site that stops at a bad moment has them.
async fn leave_work_undone(site: &Site) {
    let ended = GameEnded {
        game_id: "pending00000".into(),
        variant: "pool".into(),
        user_ids: vec!["winner000000".into(), "loser0000000".into()],
        winner_id: Some("winner000000".into()),
        ..GameEnded::default()
    };
    let (db, row) =
        (site.database("game").await, outbox::row("rating", &ended.game_id, Timestamp(1), &ended));
    database::insert(&db, row.unwrap()).await.unwrap();
    db.execute_unprepared("INSERT INTO outages VALUES ('outage000000', 1000, 61000, NULL)")
        .await
        .unwrap();
}

async fn has_row(site: &Site, service: &str, query: &str) -> Option<()> {
    let db = site.database(service).await;
    db.query_one_raw(Statement::from_string(db.get_database_backend(), query))
        .await
        .unwrap()
        .map(drop)
}

pub(super) async fn save(mut site: Site, folder: &Path) {
    let sample = sample::make(&mut site).await;
    let (owner, mut lasting) = (owner(&site).await, Map::new());
    for path in sample.lasting {
        lasting.insert(path.clone(), answer(&owner, &path).await);
    }
    site.kill_all();
    leave_work_undone(&site).await;

    fs::create_dir(folder).unwrap();
    let answers = json!({"lasting": lasting, "games": sample.games, "challenge": sample.challenge});
    fs::write(folder.join("answers.json"), answers.to_string()).unwrap();
    for service in SERVICES {
        if let Some(url) = site.database_url(service) {
            let mut dump = Command::new("pg_dump");
            dump.args(["--inserts", "--no-owner", "--no-privileges", &url]);
            let dump = dump.output().unwrap();
            assert!(dump.status.success(), "{dump:?}");
            fs::write(folder.join(format!("{service}.sql")), dump.stdout).unwrap();
        } else {
            let copy = format!("VACUUM INTO '{}/{service}.db'", folder.display());
            site.database(service).await.execute_unprepared(&copy).await.unwrap();
        }
    }
}

pub(super) async fn open(mut site: Site, folder: &Path) {
    let was_there = |service: &&str| {
        ["db", "sql"].iter().any(|kind| folder.join(format!("{service}.{kind}")).exists())
    };
    for service in SERVICES.into_iter().filter(was_there) {
        if site.database_url(service).is_some() {
            let dump = fs::read_to_string(folder.join(format!("{service}.sql"))).unwrap();
            // The rest are commands to psql.
            let sql: Vec<_> = dump.lines().filter(|line| !line.starts_with('\\')).collect();
            site.database(service).await.execute_unprepared(&sql.join("\n")).await.unwrap();
        } else {
            let file = format!("{service}.db");
            fs::copy(folder.join(&file), site.folder().join(&file)).unwrap();
        }
    }
    site.start_all().await;
    let (owner, answers) = (owner(&site).await, read_json(&folder.join("answers.json")));
    for (path, then) in answers["lasting"].as_object().unwrap() {
        assert_holds(&answer(&owner, path).await, then, path);
    }
    for then in answers["games"].as_array().unwrap() {
        let now = owner.reload(then).await;
        for part in ["variant", "seats", "moves", "fen"] {
            assert_holds(&now[part], &then[part], &format!("a game in play: {part}"));
        }
    }
    let challenge = owner.get(&format!("/challenges/{}", id(&answers["challenge"]))).await;
    assert!(challenge.status == 404 || challenge.ok()["variant"] == "frisian");
    let banned = json!({"name": "pest", "password": "12345"});
    assert_eq!(site.nobody().post("/sessions", banned).await.status, 403);

    let child = site.nobody().guest().await;
    child.put("/me/child-mode", json!({"on": true, "pin": "2468"})).await.ok();
    let alias = child.get("/users/bob").await.ok()["name"].take();
    assert_eq!(owner.get(&format!("/users/{}", alias.as_str().unwrap())).await.ok()["name"], "bob");
    assert_ne!(alias, "bob");

    let rated = "SELECT 1 FROM ratings WHERE user_id = 'winner000000' AND rating = 1520";
    eventually("the pending result is rated", async || has_row(&site, "rating", rated).await).await;
    has_row(&site, "game", "SELECT 1 FROM outages WHERE ended_at = 61000")
        .await
        .expect("the outage is kept");

    // What is written now must fit with what was there.
    assert!(owner.get("/me/export").await.ok()["games"].is_array());
    owner.beat(&site.nobody().register("newcomer").await).await;
    owner.await_rating(2).await;
}

/// Later releases may add fields.
fn assert_holds(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(_), Value::Object(fields)) => {
            for (name, field) in fields {
                assert_holds(&now[name], field, &format!("{place}.{name}"));
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_holds(now, then, place));
        }
        // The same game may be laid out in another way.
        (_, Value::String(pdn)) if place.ends_with("/pdn") => {
            let games = damka_rules::pdn::read_games(pdn.as_bytes(), None)
                .map(|game| game.unwrap().to_string());
            assert_eq!(*now, games.collect::<String>(), "{place}");
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}
