//! The matchmaking database.

mod entities;
mod migrations;

use std::time::Duration;

use damka_runtime::{
    Database, Page, Paged, Result, Timestamp,
    database::{self, unless_taken},
    id, outbox,
};
use damka_types::{ChallengeId, GameId, UserId};
use sea_orm::{
    ActiveModelTrait, ColumnTrait, Condition, ConnectionTrait, EntityTrait, IntoActiveModel,
    QueryFilter, QueryOrder, QuerySelect, QueryTrait, Select, sea_query::UnionType,
};

use self::entities::challenge::{Column, Entity, Model};
pub use self::migrations::Migrator;
use crate::challenge::{Challenge, Kind, State};

/// How long a closed challenge can still be looked up.
const KEPT: Duration = Duration::from_secs(30 * 24 * 3600);
/// A round looks at this many of those who wait, or that have expired.
const ROUND: u64 = 2000;

/// The one consumer of the outbox.
pub(crate) const GAME: &str = "game";

pub(crate) struct Store {
    db: Database,
}

impl Store {
    pub(crate) fn new(db: Database) -> Self {
        Self { db }
    }

    /// Writes every change, and the outbox's row for the game that the accepted ones make; or nothing,
    /// if one has changed since it was read or a user would be waiting twice.
    pub(crate) async fn commit(&self, changes: &[Challenge]) -> Result<bool> {
        let mut rows = changes.iter().map(next_row).collect::<Result<Vec<_>>>()?;
        // Old rows go first, to free a user's one place to wait. Sorting by id avoids deadlocks.
        rows.sort_by(|a, b| (a.version == 1, &a.id).cmp(&(b.version == 1, &b.id)));
        let pairing: Vec<_> = changes.iter().filter(|change| change.game_id().is_some()).collect();
        if rows.len() == 1 && pairing.is_empty() {
            return write(&self.db, rows.remove(0)).await;
        }
        let transaction = database::begin(&self.db).await?;
        for row in rows {
            if !write(&transaction, row).await? {
                return Ok(false);
            }
        }
        if let Some(game_id) = pairing.first().and_then(|first| first.game_id()) {
            database::insert(&transaction, outbox::row(GAME, game_id, Timestamp::now(), &pairing)?)
                .await?;
        }
        transaction.commit().await?;
        Ok(true)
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

    pub(crate) async fn acknowledge(&self, game_id: &GameId) -> Result<()> {
        outbox::acknowledge(&self.db, GAME, &[game_id.as_str()]).await
    }

    pub(crate) async fn challenge(&self, id: &ChallengeId) -> Result<Option<Challenge>> {
        if !id::is_valid(id) {
            return Ok(None);
        }
        Ok(self.all(Entity::find_by_id(id.as_str())).await?.pop())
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
        let offers = Entity::find().filter(Column::RematchOf.eq(game_id.as_str()));
        let last = offers.order_by_desc(Column::RematchNumber).one(&self.db).await?;
        Ok(last.map(|row| (row.id.into(), row.rematch_number)))
    }

    /// Returns the tickets and the lobby's challenges, with the oldest last.
    pub(crate) async fn waiting(&self) -> Result<Vec<Challenge>> {
        // A range, which both databases take from the index; IS NOT NULL may scan the table.
        let rows = Entity::find().filter(Column::WaitingId.gt("")).order_by_asc(Column::CreatedAt);
        let mut waiting = self.all(rows.limit(ROUND)).await?;
        waiting.reverse();
        Ok(waiting)
    }

    pub(crate) async fn waiting_of(&self, user_ids: &[UserId]) -> Result<Vec<Challenge>> {
        if user_ids.is_empty() {
            return Ok(Vec::new());
        }
        self.all(
            Entity::find().filter(Column::WaitingId.is_in(user_ids.iter().map(UserId::as_str))),
        )
        .await
    }

    pub(crate) async fn last_closed_by(&self, creator_id: &UserId) -> Result<Option<Challenge>> {
        let closed = Entity::find()
            .filter(Column::CreatorId.eq(creator_id.as_str()))
            .filter(Column::Open.eq(false));
        Ok(self.all(closed.order_by_desc(Column::CreatedAt).limit(1)).await?.pop())
    }

    pub(crate) async fn expired(&self, now: Timestamp) -> Result<Vec<Challenge>> {
        let rows =
            Entity::find().filter(Column::Open.eq(true)).filter(Column::ExpiresAt.lte(now.0));
        self.all(rows.limit(ROUND)).await
    }

    pub(crate) async fn erase(&self, user_id: &UserId) -> Result<()> {
        Entity::delete_many().filter(Column::CreatorId.eq(user_id.as_str())).exec(&self.db).await?;
        Ok(())
    }

    pub(crate) async fn forget_old(&self, now: Timestamp) -> Result<()> {
        let closed = Entity::delete_many().filter(Column::Open.eq(false));
        closed.filter(Column::ExpiresAt.lt((now - KEPT).0)).exec(&self.db).await?;
        Ok(())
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

/// Returns false if the row has changed since it was read, or would be a second of its kind.
async fn write(db: &impl ConnectionTrait, row: Model) -> Result<bool> {
    let (id, version, row) = (row.id.clone(), row.version, row.into_active_model());
    if version == 1 {
        return Ok(unless_taken(Entity::insert(row).exec_without_returning(db).await)?);
    }
    let update = Entity::update_many().set(row.reset_all());
    let update = update.filter(Column::Id.eq(id)).filter(Column::Version.eq(version - 1));
    Ok(update.exec(db).await?.rows_affected == 1)
}

fn challenge(row: Model) -> Result<Challenge> {
    Ok(serde_json::from_str(&row.body)?)
}

fn next_row(challenge: &Challenge) -> Result<Model> {
    let next = Challenge { version: challenge.version + 1, ..challenge.clone() };
    let open = next.state == State::Open;
    let (rematch_of, rematch_number) = match &next.kind {
        Kind::Rematch { previous_game_id, number, .. } => (Some(previous_game_id.into()), *number),
        _ => (None, 0),
    };
    Ok(Model {
        third_id: next.third_id().filter(|_| open || next.seats.len() > 2).map(String::from),
        closed_at: (!open).then(|| Timestamp::now().0),
        rematch_of,
        rematch_number,
        body: serde_json::to_string(&next)?,
        open,
        listed: open && next.is_listed(),
        waiting_id: next.is_waiting().then(|| next.creator_id.to_string()),
        created_at: next.created_at.0,
        expires_at: next.expires_at().0,
        id: next.id.into(),
        version: next.version,
        creator_id: next.creator_id.into(),
        invited_id: next.invited_id.map(Into::into),
    })
}

#[cfg(test)]
mod tests {
    use damka_runtime::{on_both_databases, testing::TestDatabase};

    use super::*;
    use crate::{
        challenge::{
            Preferences,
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

        async fn a_user_waits_with_one_ticket_and_it_is_paired_once(database: TestDatabase) {
            let db = database.open::<Migrator>().await;
            let store = Store::new(db.clone());
            for user in ["a", "b", "c"] {
                assert!(store.commit(&[ticket(user)]).await.unwrap());
                assert!(!store.commit(&[ticket(user)]).await.unwrap());
            }

            let waiting = store.waiting().await.unwrap();
            let rivals = [(0, 1), (1, 2), (2, 0)].map(|(a, b)| opponents::pair(&waiting[a], &waiting[b]));
            let commits = rivals.iter().map(|pairing| store.commit(pairing));
            let taken = futures::future::try_join_all(commits).await.unwrap();
            assert_eq!(taken.iter().filter(|taken| **taken).count(), 1);
            assert_eq!(store.waiting().await.unwrap().len(), 1, "a lost race leaves no trace");
            assert_eq!(outbox::Entity::find().all(&db).await.unwrap().len(), 1);

            let hour = Timestamp(3_600_000);
            assert!(store.expired(hour - Duration::from_millis(1)).await.unwrap().is_empty());
            assert_eq!(store.expired(hour).await.unwrap().len(), 1);
        }
    }
}
