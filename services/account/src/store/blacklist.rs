//! Who keeps whom away.

use damka_bots::HouseBot;
use damka_runtime::{Page, Paged, Result, Timestamp, Transaction, bus::Subject, database};
use damka_types::UserId;
use sea_orm::{ColumnTrait, Condition, EntityTrait, IntoActiveModel, QueryFilter};

use super::{
    Store,
    entities::blacklist::{Column, Entity, Model},
    feed::FeedNews,
};

const MAX_BLACKLISTED_BY: u64 = 1000;

/// What decides whether one of two users may meet the other.
pub(crate) struct Contact {
    pub(crate) id: UserId,
    pub(crate) is_registered: bool,
    pub(crate) is_child: bool,
    pub(crate) banned_until: Timestamp,
    /// As they are stored.
    pub(crate) settings: String,
    pub(crate) blacklists_the_other: bool,
    pub(crate) befriends_the_other: bool,
    pub(crate) is_bot: bool,
    pub(crate) class_id: Option<String>,
}

impl Store {
    pub(crate) async fn update_blacklist(
        &self,
        owner: &UserId,
        other: &UserId,
        listed: bool,
    ) -> Result<()> {
        let (owner_id, listed_id) = (owner.to_string(), other.to_string());
        let transaction = database::begin(&self.db).await?;
        let changed = if listed {
            // A request for friendship takes this lock too, so none can slip past.
            super::lock(&transaction, owner).await?;
            super::friends::end(&transaction, [owner, other]).await?;
            super::notifications::withdraw_between(&transaction, [owner, other]).await?;
            let row =
                Model { owner_id, listed_id, created_at: Timestamp::now().0 }.into_active_model();
            let insert = Entity::insert(row).on_conflict_do_nothing();
            matches!(
                insert.exec_without_returning(&transaction).await?,
                sea_orm::TryInsertResult::Inserted(1)
            )
        } else {
            Entity::delete_by_id((owner_id, listed_id)).exec(&transaction).await?.rows_affected == 1
        };
        // Each now hears the other, or no longer does.
        let news = [owner, other].map(|user_id| (user_id.clone(), FeedNews::Changed));
        self.commit_with_news_of(transaction, news.into_iter().filter(|_| changed).collect())
            .await?;
        for user_id in [owner, other].into_iter().filter(|_| changed && listed) {
            self.announce_change(user_id, Subject::Notifications);
        }
        Ok(())
    }

    pub(crate) async fn blacklisted_by(&self, listed: &UserId) -> Result<Vec<UserId>> {
        let query = format!(
            "SELECT owner_id FROM blacklists WHERE listed_id = $1 ORDER BY created_at DESC LIMIT {MAX_BLACKLISTED_BY}"
        );
        self.ids_about(listed, &query).await
    }

    pub(crate) async fn whole_blacklist(&self, owner: &UserId) -> Result<Vec<UserId>> {
        self.ids_about(owner, "SELECT listed_id FROM blacklists WHERE owner_id = $1").await
    }

    pub(crate) async fn blacklist(&self, owner: &UserId, page: &Page) -> Result<Paged<UserId>> {
        let rows = Entity::find().filter(Column::OwnerId.eq(owner.as_str()));
        Ok(page
            .fetch(&self.db, rows, [Column::CreatedAt, Column::ListedId])
            .await?
            .map(|row| row.listed_id.into()))
    }

    /// Those of the two users who exist. Every new game asks this, so it is one query.
    pub(crate) async fn contacts(&self, one: &UserId, other: &UserId) -> Result<Vec<Contact>> {
        // Nobody is on their own list, so any row among the two is between them.
        const QUERY: &str = "SELECT id, password_hash IS NOT NULL,
            child_lock IS NOT NULL OR home_lock IS NOT NULL, banned_until, settings,
            EXISTS (SELECT 1 FROM blacklists WHERE owner_id = id AND listed_id IN ($1, $2)),
            EXISTS (SELECT 1 FROM friendships WHERE user_id = users.id AND friend_id IN ($1, $2)), bot, class_id
            FROM users WHERE id IN ($1, $2)";
        let query = self.db.statement(QUERY, [one, other].map(|id| id.as_str().into()));
        let mut rows: Vec<(String, _, _, _, _, _, _, _, _)> = self.db.look_up(query).await?;
        let house_bot = HouseBot::of(other).map(|bot| bot.id.to_owned());
        rows.extend(
            house_bot.map(|id| (id, true, false, 0, "{}".to_owned(), false, false, true, None)),
        );
        let contact = |(
            id,
            is_registered,
            is_child,
            until,
            settings,
            blacklists,
            befriends,
            is_bot,
            class_id,
        )| {
            Contact {
                id: UserId::from(id),
                is_registered,
                is_child,
                banned_until: Timestamp(until),
                settings,
                blacklists_the_other: blacklists,
                befriends_the_other: befriends,
                is_bot,
                class_id,
            }
        };
        Ok(rows.into_iter().map(contact).collect())
    }
}

pub(super) async fn forget(transaction: &Transaction, user_id: &UserId) -> Result<()> {
    let either = Condition::any()
        .add(Column::OwnerId.eq(user_id.as_str()))
        .add(Column::ListedId.eq(user_id.as_str()));
    Entity::delete_many().filter(either).exec(transaction).await?;
    Ok(())
}
