//! Logs in several databases.

use std::{cell::Cell, time::Duration};

use super::*;
use crate::shards::{Databases, MAIN};

struct Site {
    main: TestDatabase,
    others: Vec<(String, Database)>,
}

impl Site {
    async fn new() -> Self {
        let second = TestDatabase::postgres().await.open::<Migrator>().await;
        Self { main: TestDatabase::postgres().await, others: vec![("second".into(), second)] }
    }

    async fn replica(&self) -> Replica {
        Replica::with_databases(&self.main, self.others.clone()).await
    }

    async fn check(&self, others: Vec<(String, Database)>) -> anyhow::Result<Databases> {
        Databases::check(self.main.open::<Migrator>().await, others).await
    }

    async fn move_shards(&self, count: usize) -> anyhow::Result<()> {
        self.check(self.others.clone()).await?.move_shards("second", count, |_, _, _| ()).await
    }
}

async fn count_entries(db: &Database) -> i64 {
    db.look_up::<(i64,)>(db.statement("SELECT count(*) FROM entries", [])).await.unwrap()[0].0
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn no_entry_is_lost_while_shards_move_away_and_back_under_replicas_that_are_not_told() {
    let site = Site::new().await;
    let (one, two, is_done) = (site.replica().await, site.replica().await, Cell::new(false));
    let play = async |replica: &Replica| {
        let mut games = Vec::new();
        while !is_done.get() {
            let game = replica.new_game().await;
            for (revision, user, path) in
                [(0, WHITE, "a3-b4"), (1, BLACK, "h6-g5"), (2, WHITE, "b4-a5")]
            {
                assert_eq!(
                    replica.act(&game, "", user, step(revision, path)).await,
                    Ok(revision + 2)
                );
            }
            assert_eq!(replica.act(&game, "resign", BLACK, Action::Resign).await, Ok(5));
            games.push(game);
        }
        games
    };
    let move_shards = async {
        // The first runs are cut off wherever they have got to.
        for ms in [300, 700] {
            tokio::time::timeout(Duration::from_millis(ms), site.move_shards(40)).await.ok();
        }
        site.move_shards(40).await.unwrap();
        site.move_shards(20).await.unwrap();
        is_done.set(true);
    };
    let (games, ()) = tokio::join!(join_all([&one, &two, &one, &two].map(play)), move_shards);

    let (games, fresh) = (games.concat(), site.replica().await);
    for game in &games {
        assert_eq!(fresh.games.read(game, |game, _| game.seq()).await, Ok(5));
    }
    let stored = count_entries(&fresh.db).await + count_entries(&site.others[0].1).await;
    assert_eq!(stored as usize, 5 * games.len(), "no copy is left behind");
    assert_eq!(outbox::Entity::find().all(&fresh.db).await.unwrap().len(), 2 * games.len());
    assert_eq!(fresh.store.count_live_games().await, Ok(0));

    handover::hand_over(&one.games, &one.store, &WHITE.into(), &RED.into()).await.unwrap();
    for game in &games {
        assert_eq!(
            two.games.read(game, |game, _| game.first_user().to_string()).await.unwrap(),
            RED
        );
    }
    erasure::erase(&two.games, &two.store, FeedItem { leave_no_trace: true, ..erased(RED) })
        .await
        .unwrap();
    assert_eq!(count_entries(&fresh.db).await + count_entries(&site.others[0].1).await, 0);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_sweeper_finishes_what_a_replica_left_between_two_databases() {
    let site = Site::new().await;
    site.move_shards(62).await.unwrap();
    let (replica, second) = (site.replica().await, &site.others[0].1);
    let game = replica.new_trio([WHITE, RED, BLACK]).await;
    replica.act(&game, "red's", RED, Action::Resign).await.unwrap();
    let refuse = "ALTER TABLE outbox ADD CONSTRAINT refuse CHECK (FALSE)";
    replica.db.execute_unprepared(refuse).await.unwrap();
    assert_eq!(
        replica.act(&game, "black's", BLACK, Action::Resign).await,
        Err("unavailable".into())
    );
    replica.db.execute_unprepared("ALTER TABLE outbox DROP CONSTRAINT refuse").await.unwrap();
    let never_begun = replica.new_game().await;
    second
        .execute_unprepared(&format!("DELETE FROM entries WHERE game_id = '{never_begun}'"))
        .await
        .unwrap();

    let (other, now) = (site.replica().await, replica.games.now());
    assert_eq!(
        sweeper::sweep(&other.games, &other.store, now + Duration::from_secs(4)).await,
        Ok(1)
    );
    let history =
        other.store.history(&WHITE.into(), Filter::default(), &Page::new(0, "").unwrap()).await;
    assert_eq!(history.unwrap().items.len(), 1);
    assert_eq!(outbox::Entity::find().all(&other.db).await.unwrap().len(), 2);
    assert_eq!(sweeper::sweep(&other.games, &other.store, Timestamp(now.0 * 2)).await, Ok(1));
    assert_eq!(other.store.count_live_games().await, Ok(0));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_database_that_is_missing_new_or_anothers_is_refused() {
    let (site, other_site) = (Site::new().await, Site::new().await);
    let lacking = Replica::start(&site.main).await;
    assert!(
        site.move_shards(1)
            .await
            .unwrap_err()
            .to_string()
            .contains("runs without the database second")
    );
    lacking.db.execute_unprepared("DELETE FROM pulses").await.unwrap();
    site.move_shards(1).await.unwrap();
    let counts = site.check(site.others.clone()).await.unwrap();
    assert_eq!(counts.counts().await.unwrap(), [(MAIN, 61), ("second", 1)].into());

    let refusal = async |others| site.check(others).await.err().unwrap().to_string();
    assert!(refusal(Vec::new()).await.contains("lacks the database second"));
    assert!(refusal(other_site.others.clone()).await.contains("leads to a new one"));
    other_site.move_shards(0).await.unwrap();
    assert!(refusal(other_site.others.clone()).await.contains("another site's"));
    assert!(refusal(vec![("second".into(), lacking.db.clone())]).await.contains("leads to main"));
    assert!(
        refusal(vec![("third".into(), site.others[0].1.clone())]).await.contains("leads to second")
    );
}
