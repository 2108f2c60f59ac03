//! The matchmaking database.

mod entities;
mod leaves;
mod migrations;
mod write;

use std::time::Duration;

use damka_runtime::{Database, GroupCommit, Page, Paged, Result, Timestamp, id, outbox};
use damka_types::{ChallengeId, GameId, UserId};
use sea_orm::{
    ColumnTrait, Condition, ConnectionTrait, EntityTrait, PaginatorTrait, QueryFilter, QueryOrder,
    QuerySelect, QueryTrait, Select, Statement, sea_query::UnionType,
};

pub use self::migrations::Migrator;
use self::{
    entities::challenge::{Column, Entity, Model},
    write::Write,
};
use crate::challenge::Challenge;

/// How long a closed challenge can still be looked up.
const KEPT: Duration = Duration::from_secs(30 * 24 * 3600);
/// A round looks at this many of those that are due, or have expired.
const ROUND: u64 = 2000;
/// Those who still wait in a pool don't suit each other, so they are far apart and few.
const NEIGHBOURS: usize = 16;
const MAX_POOLS: usize = 200;

/// The consumer of the outbox's pairings.
pub(crate) const GAME: &str = "game";

pub(crate) struct Store {
    db: Database,
    writer: GroupCommit<Write>,
}

impl Store {
    pub(crate) fn new(db: Database) -> Self {
        Self { writer: write::start_writer(db.clone()), db }
    }

    /// Delivers a game's pairing now, if it is still in the outbox.
    pub(crate) async fn deliver_now<F>(
        &self,
        game_id: &GameId,
        deliver: impl FnOnce(Vec<Challenge>) -> F,
    ) -> Result<()>
    where
        F: Future<Output = Result<()>>,
    {
        outbox::deliver_now(&self.db, GAME, game_id, deliver).await
    }

    pub(crate) async fn challenge(&self, id: &ChallengeId) -> Result<Option<Challenge>> {
        if !id::is_valid(id) {
            return Ok(None);
        }
        Ok(self.few(Entity::find_by_id(id.as_str())).await?.pop())
    }

    /// The open ones in which a user has a part, with any that closed after a time; or the lobby's.
    pub(crate) async fn challenges(
        &self,
        user_id: Option<&UserId>,
        closed_after: Option<Timestamp>,
        page: &Page,
    ) -> Result<Paged<Challenge>> {
        let rows = match user_id {
            Some(user_id) => involving(user_id, closed_after),
            None => Entity::find().filter(Column::Listed.eq(true)),
        };
        page.fetch(&self.db, rows, [Column::CreatedAt, Column::Id]).await?.try_map(challenge)
    }

    pub(crate) async fn open_involving(&self, user_id: &UserId) -> Result<Vec<Challenge>> {
        self.all(involving(user_id, None)).await
    }

    /// The id and the number of the last offer after this game.
    pub(crate) async fn last_rematch(
        &self,
        game_id: &GameId,
    ) -> Result<Option<(ChallengeId, i64)>> {
        const QUERY: &str = "SELECT id, rematch_number FROM challenges WHERE rematch_of = $1
            ORDER BY rematch_number DESC LIMIT 1";
        let last =
            self.db.look_up(self.db.statement(QUERY, [game_id.as_str().into()])).await?.pop();
        Ok(last.map(|(id, number): (String, _)| (id.into(), number)))
    }

    /// The other tickets in this one's pool that are nearest to it in rating, on either side.
    pub(crate) async fn neighbours(&self, ticket: &Challenge) -> Result<Vec<Challenge>> {
        let Some(pool) = ticket.pool() else { return Ok(Vec::new()) };
        let query = format!(
            "SELECT body FROM (SELECT body FROM challenges WHERE pool = $1 AND rating >= $2
                AND id <> $3 ORDER BY rating LIMIT {NEIGHBOURS}) AS above
            UNION ALL SELECT body FROM (SELECT body FROM challenges WHERE pool = $1 AND rating < $2
                ORDER BY rating DESC LIMIT {NEIGHBOURS}) AS below"
        );
        let values = [pool.into(), ticket.place_in_pool().into(), ticket.id.as_str().into()];
        self.look_up(self.db.statement(&query, values)).await
    }

    /// One ticket from each of the fullest pools, with the number that wait there.
    pub(crate) async fn pools(&self) -> Result<Vec<(Challenge, u32)>> {
        let query = format!(
            "SELECT (SELECT body FROM challenges WHERE pool = pools.pool ORDER BY rating LIMIT 1), waiting
            FROM (SELECT pool, count(*) AS waiting FROM challenges WHERE pool IS NOT NULL
                GROUP BY pool ORDER BY waiting DESC, pool LIMIT {MAX_POOLS}) AS pools
            ORDER BY waiting DESC, pool"
        );
        let rows: Vec<(String, i64)> = self.db.look_up(self.db.statement(&query, [])).await?;
        rows.iter()
            .map(|(body, waiting)| Ok((serde_json::from_str(body)?, *waiting as u32)))
            .collect()
    }

    /// The waiting challenges that a round has to look at, the longest due first.
    pub(crate) async fn due(&self, now: Timestamp) -> Result<Vec<Challenge>> {
        let rows = Entity::find().filter(Column::DueAt.lte(now.0)).order_by_asc(Column::DueAt);
        self.all(rows.limit(ROUND)).await
    }

    /// Sets the time of the next look, if there is to be one, unless the challenge has changed.
    pub(crate) async fn postpone(&self, waits: &Challenge, due: Option<Timestamp>) -> Result<()> {
        Entity::update_many()
            .col_expr(Column::DueAt, due.map(|due| due.0).into())
            .filter(Column::Id.eq(waits.id.as_str()))
            .filter(Column::Version.eq(waits.version))
            .exec(&self.db)
            .await?;
        Ok(())
    }

    pub(crate) async fn count_waiting(&self) -> Result<u64> {
        // A range, which both databases take from the index; IS NOT NULL may scan the table.
        Ok(Entity::find().filter(Column::WaitingId.gt("")).count(&self.db).await?)
    }

    pub(crate) async fn waiting_of(&self, user_ids: &[UserId]) -> Result<Vec<Challenge>> {
        if user_ids.is_empty() {
            return Ok(Vec::new());
        }
        self.few(
            Entity::find().filter(Column::WaitingId.is_in(user_ids.iter().map(UserId::as_str))),
        )
        .await
    }

    pub(crate) async fn last_closed_by(&self, creator_id: &UserId) -> Result<Option<Challenge>> {
        let closed = Entity::find()
            .filter(Column::CreatorId.eq(creator_id.as_str()))
            .filter(Column::Open.eq(false));
        Ok(self.few(closed.order_by_desc(Column::CreatedAt).limit(1)).await?.pop())
    }

    pub(crate) async fn expired(&self, now: Timestamp) -> Result<Vec<Challenge>> {
        let rows =
            Entity::find().filter(Column::Open.eq(true)).filter(Column::ExpiresAt.lte(now.0));
        self.all(rows.limit(ROUND)).await
    }

    pub(crate) async fn erase(&self, user_id: &UserId) -> Result<()> {
        Entity::delete_many().filter(Column::CreatorId.eq(user_id.as_str())).exec(&self.db).await?;
        self.erase_leaves(user_id).await
    }

    pub(crate) async fn forget_old(&self, now: Timestamp) -> Result<()> {
        let closed = Entity::delete_many().filter(Column::Open.eq(false));
        closed.filter(Column::ExpiresAt.lt((now - KEPT).0)).exec(&self.db).await?;
        Ok(())
    }

    /// For a query that an index answers with a handful of rows.
    async fn few(&self, rows: Select<Entity>) -> Result<Vec<Challenge>> {
        self.look_up(rows.select_only().column(Column::Body).build(self.db.get_database_backend()))
            .await
    }

    async fn look_up(&self, bodies: Statement) -> Result<Vec<Challenge>> {
        let bodies: Vec<(String,)> = self.db.look_up(bodies).await?;
        bodies.iter().map(|(body,)| Ok(serde_json::from_str(body)?)).collect()
    }

    async fn all(&self, rows: Select<Entity>) -> Result<Vec<Challenge>> {
        rows.all(&self.db).await?.into_iter().map(challenge).collect()
    }
}

/// Each part has an index of its own. Were `open` asked for once for all three, a database might
/// choose to read every open challenge.
fn involving(user_id: &UserId, closed_after: Option<Timestamp>) -> Select<Entity> {
    let recent = closed_after.map(|time| Column::ClosedAt.gt(time.0));
    let wanted = Condition::any().add(Column::Open.eq(true)).add_option(recent);
    let ids = |whose: Column| {
        let rows = Entity::find().filter(whose.eq(user_id.as_str())).filter(wanted.clone());
        rows.select_only().column(Column::Id).into_query()
    };
    let mut named = ids(Column::CreatorId);
    named.unions([Column::InvitedId, Column::ThirdId].map(|whose| (UnionType::All, ids(whose))));
    Entity::find().filter(Column::Id.in_subquery(named))
}

fn challenge(row: Model) -> Result<Challenge> {
    Ok(serde_json::from_str(&row.body)?)
}

#[cfg(test)]
mod tests {
    use damka_runtime::{on_both_databases, testing::TestDatabase};

    use super::*;
    use crate::{
        challenge::{
            Kind, Preferences,
            tests::{challenge, user},
        },
        opponents,
    };

    fn ticket(user: &str) -> Challenge {
        challenge(Kind::Ticket { surplus: 0 }, user, &["white", "black"], Preferences::default())
            .unwrap()
    }

    #[tokio::test]
    async fn a_users_challenges_are_found_without_reading_the_others() {
        let database = TestDatabase::sqlite();
        let db = database.open::<Migrator>().await;
        let backend = db.get_database_backend();
        let explain = format!(
            "EXPLAIN QUERY PLAN {}",
            involving(&"a".into(), Some(Timestamp(1))).build(backend)
        );
        let plan = db.query_all_raw(sea_orm::Statement::from_string(backend, explain)).await;
        let plan: Vec<String> =
            plan.unwrap().iter().map(|step| step.try_get("", "detail").unwrap()).collect();
        let reads: Vec<_> = plan.iter().filter(|step| step.contains(" challenges")).collect();
        assert!(reads.len() == 4 && reads.iter().all(|read| read.contains("id=?")), "{plan:?}");
    }

    on_both_databases! {
        async fn each_part_in_a_challenge_finds_it_and_so_it_does_after_an_upgrade(database: TestDatabase) {

            let db = database.open::<Migrator>().await;
            let store = Store::new(db.clone());
            let preferences = Preferences { invited_id: Some("b".into()), ..Preferences::default() };
            let mut three = challenge(Kind::Invitation, "a", &["white", "red", "black"], preferences).unwrap();
            three.take_seat(&user("c"), Timestamp(0)).unwrap();
            let kind = Kind::Rematch { previous_game_id: "game".into(), number: 0, by_link: false };
            let rematch = challenge(kind, "d", &["white", "black"], Preferences::default()).unwrap();
            assert!(store.commit(&[three, rematch.clone()]).await.unwrap());
            assert!(!store.commit(&[Challenge { id: id::random().into(), ..rematch.clone() }]).await.unwrap());
            let check = async || {
                for (user, count) in [("a", 1), ("b", 1), ("c", 1), ("e", 0)] {
                    assert_eq!(store.open_involving(&user.into()).await.unwrap().len(), count, "{user}");
                }
                assert_eq!(store.last_rematch(&"game".into()).await.unwrap(), Some((rematch.id.clone(), 0)));
            };
            check().await;

            db.execute_unprepared(
                "DROP INDEX challenges_by_third_id_open;
                DROP INDEX challenges_by_rematch_of_rematch_number;
                ALTER TABLE challenges DROP COLUMN third_id;
                ALTER TABLE challenges DROP COLUMN rematch_of;
                ALTER TABLE challenges DROP COLUMN rematch_number;
                DELETE FROM seaql_migrations WHERE version = 'm002_third_players_and_rematches'",
            ).await.unwrap();
            database.open::<Migrator>().await;
            check().await;
        }

        async fn a_ticket_reads_only_its_neighbours_and_so_it_does_after_an_upgrade(database: TestDatabase) {
            let db = database.open::<Migrator>().await;
            let store = Store::new(db.clone());
            let rated = |rating: i32| Challenge { rating: Some(rating), ..ticket(&rating.to_string()) };
            let mut tickets: Vec<_> = (1450..1550).map(rated).collect();
            tickets[49].terms.variant = "english".into();
            tickets[51].left_at = Some(Timestamp(1));
            let commits = tickets.iter().map(|ticket| store.commit(std::slice::from_ref(ticket)));
            futures::future::try_join_all(commits).await.unwrap();
            let check = async || {
                let mut ratings = Vec::from_iter(store.neighbours(&tickets[50]).await.unwrap().iter().flat_map(|it| it.rating));
                ratings.sort_unstable();
                assert_eq!(ratings, Vec::from_iter((1483..1499).chain(1502..1518)));
                assert_eq!(store.due(Timestamp::now()).await.unwrap().len(), 100);
            };
            check().await;

            db.execute_unprepared(
                "DROP INDEX challenges_by_pool_rating;
                DROP INDEX challenges_by_due_at;
                ALTER TABLE challenges DROP COLUMN pool;
                ALTER TABLE challenges DROP COLUMN rating;
                ALTER TABLE challenges DROP COLUMN due_at;
                DELETE FROM seaql_migrations WHERE version = 'm004_pools'",
            ).await.unwrap();
            database.open::<Migrator>().await;
            check().await;

            for waits in store.due(Timestamp::now()).await.unwrap() {
                store.postpone(&waits, None).await.unwrap();
            }
            assert!(store.due(Timestamp::NEVER).await.unwrap().is_empty());
        }

        async fn a_user_waits_with_one_ticket_and_it_is_paired_once(database: TestDatabase) {
            let db = database.open::<Migrator>().await;
            let store = Store::new(db.clone());
            for user in ["a", "b", "c"] {
                assert!(store.commit(&[ticket(user)]).await.unwrap());
                assert!(!store.commit(&[ticket(user)]).await.unwrap());
            }

            let waiting = store.due(Timestamp::now()).await.unwrap();
            let rivals = [(0, 1), (1, 2), (2, 0)].map(|(a, b)| opponents::pair(&waiting[a], &waiting[b]));
            let commits = rivals.iter().map(|pairing| store.commit(pairing));
            let taken = futures::future::try_join_all(commits).await.unwrap();
            assert_eq!(taken.iter().filter(|taken| **taken).count(), 1);
            assert_eq!(store.count_waiting().await.unwrap(), 1, "a lost race leaves no trace");
            assert_eq!(outbox::Entity::find().all(&db).await.unwrap().len(), 1);

            let hour = Timestamp(3_600_000);
            assert!(store.expired(hour - Duration::from_millis(1)).await.unwrap().is_empty());
            assert_eq!(store.expired(hour).await.unwrap().len(), 1);
        }
    }
}
