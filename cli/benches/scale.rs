//! How long a rank, a leaderboard page and a history page take over HTTP, with 100,000 and with
//! 1,000,000 rated players and finished games. Run it as `.ci/with-servers cargo bench --bench scale`.

#![allow(clippy::unwrap_used, reason = "a benchmark should stop at a fault")]

#[allow(dead_code, unused_imports, unused_macros, reason = "the tests use more of it")]
#[path = "../tests/end_to_end"]
mod end_to_end {
    pub(crate) mod harness;
}

use std::time::{Duration, Instant};

use sea_orm::ConnectionTrait;

use crate::end_to_end::harness::{Client, Site, id};

const SIZES: [u32; 2] = [100_000, 1_000_000];
const REQUESTS: u32 = 300;
/// The games of the player whose history is read, spread evenly through all the others.
const OWN_GAMES: u32 = 500;

/// The path of the nth request to a site of this size.
type Path = fn(u32, u32) -> String;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    println!(
        "| database | request | median at 100,000 | median at 1,000,000 | ratio | p99 at 1,000,000 |"
    );
    println!("| --- | --- | --- | --- | --- | --- |");
    for database in ["SQLite", "PostgreSQL"] {
        let mut sites = Vec::new();
        for size in SIZES {
            let site =
                if database == "SQLite" { Site::alone(&[]).await } else { Site::cluster().await };
            let player = site.nobody().register("middling").await;
            fill(&site, size, id(player.user())).await;
            sites.push((site, player));
        }
        let players = [&sites[0].1, &sites[1].1];
        for (player, size) in players.iter().zip(SIZES) {
            let rank =
                player.get("/users/middling").await.ok()["ratings"]["russian"]["rank"].as_f64();
            assert!((0.45..0.55).contains(&(rank.unwrap() / f64::from(size))), "{rank:?}");
            let last = player.get("/me/games").await.ok()["items"][19].take();
            assert!(last["points"].is_number() && last["opponent"]["rank"].is_number(), "{last}");
        }
        // Pages with a cursor differ each time, so that their names are not yet in the cache.
        let requests: [(&str, Path); 4] = [
            ("a middling player's rank", |_, _| "/users/middling".to_owned()),
            ("the leaderboard's first page", |_, _| "/leaderboards/russian".to_owned()),
            ("a leaderboard page from the middle", |n, _| {
                format!("/leaderboards/russian?cursor={}_zzzzzzzzzzzz", 1350 + n)
            }),
            ("a history page", |n, size| {
                format!("/me/games?cursor={}_zzzzzzzzzzzz", size - n * (size / OWN_GAMES))
            }),
        ];
        for (name, path) in requests {
            let [small, large] = measure(players, path).await;
            let ms = |times: &[Duration], share: usize| {
                times[times.len() * share / 100].as_secs_f64() * 1e3
            };
            let (before, after, p99) = (ms(&small, 50), ms(&large, 50), ms(&large, 99));
            println!(
                "| {database} | {name} | {before:.1} ms | {after:.1} ms | {:.2} | {p99:.1} ms |",
                after / before
            );
        }
    }
}

/// The two sizes take turns, so that both meet the same machine.
async fn measure(players: [&Client; 2], path: Path) -> [Vec<Duration>; 2] {
    let mut times = [Vec::new(), Vec::new()];
    for request in 0..REQUESTS {
        for ((player, size), times) in players.iter().zip(SIZES).zip(&mut times) {
            let start = Instant::now();
            let reply = player.get(&path(request, size)).await;
            times.push(start.elapsed());
            assert!(reply.ok()["items"].as_array().is_none_or(|items| items.len() == 20));
        }
    }
    times.iter_mut().for_each(|times| times.sort());
    times
}

/// Writes the rows that `size` rated games among `size` players leave in the tables that are read.
async fn fill(site: &Site, size: u32, own_id: &str) {
    let numbers = format!(
        "WITH RECURSIVE numbers(n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < {size})"
    );
    // Scrambled, as real ids are.
    let id = |letter: char, n: &str| {
        format!("'{letter}' || CAST(10000000000 + ({n}) * 2654435761 % 9999999967 AS TEXT)")
    };
    let (user, game) = (id('u', "n"), id('g', "n"));
    let white = format!("CASE WHEN n % {} = 0 THEN '{own_id}' ELSE {user} END", size / OWN_GAMES);
    let black = id('u', &format!("(n + 7) % {size} + 1"));
    // A bell from 600 to 2400.
    let rating = "600 + n * 7919 % 601 + n * 104729 % 599 + n * 1299709 % 607";
    let seats = format!(
        r#"'"seats":[["white",{{"user":"' || {white} || '"}}],["black",{{"user":"' || {black} || '"}}]]'"#
    );

    let mut statements = vec![
        ("account", format!("INSERT INTO users (id, name, name_key, password_hash, settings, profile, moderator, muted_until, banned_until, created_at) {numbers} SELECT {user}, 'Player ' || n, 'player ' || n, 'hash', '{{}}', '{{}}', false, 0, 0, n FROM numbers")),
        ("rating", format!("INSERT INTO ratings (user_id, variant, rating, games) {numbers} SELECT {user}, 'russian', {rating}, 2 FROM numbers")),
        ("rating", format!("INSERT INTO ratings (user_id, variant, rating, games) VALUES ('{own_id}', 'russian', 1500, {OWN_GAMES})")),
        ("rating", "INSERT INTO rating_counts SELECT variant, rating, count(*) FROM ratings GROUP BY variant, rating".to_owned()),
    ];
    for (player, side, result, points) in
        [(&white, "white", "win", 10), (&black, "black", "loss", -10)]
    {
        let summary = format!(
            r#"'{{"side":"{side}","winner":"white","reason":"resignation","plies":60,"rated":true,' || {seats} || '}}'"#
        );
        statements.extend([
            ("rating", format!("INSERT INTO changes (game_id, user_id, variant, rating, points, games, applied_at) {numbers} SELECT {game}, {player}, 'russian', 1500, {points}, n, n FROM numbers")),
            ("game", format!("INSERT INTO past_games {numbers} SELECT {game}, {player}, 'russian', n, '{result}', false, {summary} FROM numbers")),
        ]);
    }
    for (service, statement) in statements {
        site.database(service).await.execute_unprepared(&statement).await.unwrap();
    }
    // What autovacuum would soon do. SQLite is left as the site leaves it.
    for service in ["account", "rating", "game"] {
        let db = site.database(service).await;
        if db.get_database_backend() == sea_orm::DbBackend::Postgres {
            db.execute_unprepared("VACUUM ANALYZE").await.unwrap();
        }
    }
}
