//! The account database.

mod bans;
mod blacklist;
pub(crate) mod ceremonies;
mod child_locks;
mod credentials;
mod entities;
mod feed;
mod field;
mod friends;
pub(crate) mod guesses;
mod held_names;
mod lapsed_guests;
mod mails;
mod migrations;
mod notifications;
mod parties;
mod photos;
mod pupils;
mod push;
mod restore;
mod sessions;
mod site;

use std::sync::Arc;

use damka_bots::HouseBot;
use damka_proto::account::v1 as pb;
use damka_runtime::{
    Database, Error, Result, Timestamp, Transaction,
    bus::{Bus, News, Subject, Topic},
    database::{self, unless_taken},
    id,
};
use damka_types::{Refusal, UserId};
use sea_orm::{
    ActiveModelTrait, ColumnTrait, Condition, EntityTrait, IntoActiveModel, QueryFilter,
    QueryOrder, QuerySelect,
};

pub(crate) use self::entities::{
    browser_lock::Model as BrowserLock, credential::Model as Credential, mail::Model as Mail,
    notification::Model as Notification, push_subscription::Model as PushSubscription,
    session::Model as Session, user::Model as User,
};
pub(crate) use self::{credentials::CredentialChange, parties::Parties};
use self::{entities::user, feed::FeedNews};
pub use self::{migrations::Migrator, restore::Replaced};
use crate::name::Name;

#[derive(Clone)]
pub(crate) struct Store {
    db: Database,
    bus: Arc<dyn Bus>,
}

/// What else is written with a change to a user.
#[derive(Default)]
pub(crate) struct Effects {
    /// Tell the feed that their access has changed.
    pub(crate) changed: bool,
    /// End every sign-in and personal token, and the access tokens with them.
    pub(crate) revoke_sessions: bool,
    /// A guest's one session, with the secret that it has from now on.
    pub(crate) replace_sessions: Option<Session>,
    pub(crate) add_session: Option<Session>,
    /// Turn their friendships back into requests to them.
    pub(crate) unsay_friendships: bool,
    /// A new JPEG, or `Some(None)` for no photo.
    pub(crate) photo: Option<Option<Vec<u8>>>,
    pub(crate) credentials: Option<CredentialChange>,
}

impl Effects {
    pub(crate) fn changed() -> Self {
        Self { changed: true, ..Self::default() }
    }

    pub(crate) fn signing_out_everywhere(add_session: Option<Session>) -> Self {
        Self { revoke_sessions: true, add_session, ..Self::changed() }
    }

    /// For a recovery, after which no passkey or provider lets anybody in either.
    pub(crate) fn taking_back(add_session: Option<Session>) -> Self {
        let credentials = Some(CredentialChange::RemoveAll);
        Self { credentials, ..Self::signing_out_everywhere(add_session) }
    }
}

impl Store {
    pub(crate) fn new(db: Database, bus: Arc<dyn Bus>) -> Self {
        Self { db, bus }
    }

    /// Tells the gateways of a new name.
    pub(crate) fn announce(&self, user: pb::User) {
        self.bus.publish(Topic::names(), News::User(user));
    }

    fn announce_change(&self, user_id: &UserId, subject: Subject) {
        self.bus.publish_change(Topic::own_state(user_id), subject);
    }

    /// Returns false if the id, the name or the session is taken.
    pub(crate) async fn insert_user(
        &self,
        user: &User,
        session: Session,
        link: Option<Credential>,
    ) -> Result<bool> {
        let transaction = database::begin(&self.db).await?;
        if !unless_taken(database::insert(&transaction, user.clone()).await)?
            || !sessions::insert(&transaction, session).await?
        {
            return Ok(false);
        }
        held_names::check(&transaction, user).await?;
        if let Some(link) = link {
            credentials::change(&transaction, user, CredentialChange::Add(link)).await?;
        }
        transaction.commit().await?;
        Ok(true)
    }

    /// Changes a user under their lock, and returns them as they are then. A name or a session
    /// that is taken fails as [`Refusal::KeyReused`], for the caller to look into.
    pub(crate) async fn update_user(
        &self,
        id: &UserId,
        change: impl FnOnce(&mut User) -> Result<Effects>,
    ) -> Result<User> {
        let transaction = database::begin(&self.db).await?;
        let before = lock(&transaction, id).await?;
        let mut user = before.clone();
        let effects = change(&mut user)?;
        if before.with_safeguards_of(&user) != before || effects.credentials.is_some() {
            user.safeguards_changed_at = Timestamp::now().0;
        }
        let mut news = Vec::from_iter(effects.changed.then_some(FeedNews::Changed));
        if effects.unsay_friendships {
            friends::unsay(&transaction, id).await?;
        }
        // A guest's session goes on, so it keeps its subscription although its row is replaced.
        let subscription = match &effects.replace_sessions {
            Some(session) => push::of_session(&transaction, &session.id).await?,
            None => None,
        };
        if effects.revoke_sessions || effects.replace_sessions.is_some() {
            let ended = sessions::delete_all(&transaction, id).await?;
            news.extend(
                ended.into_iter().filter(|_| effects.revoke_sessions).map(FeedNews::Revoked),
            );
        }
        if effects.revoke_sessions {
            ceremonies::forget(&transaction, id).await?;
        }
        if let Some(change) = effects.credentials {
            credentials::change(&transaction, &user, change).await?;
        }
        if let Some(jpeg) = effects.photo {
            user.photo_id = photos::replace(&transaction, id, jpeg).await?;
        }
        let mut is_written = user == before
            || unless_taken(
                user.clone().into_active_model().reset_all().update(&transaction).await,
            )?;
        if let Some(session) = effects.add_session.or(effects.replace_sessions) {
            is_written = is_written && sessions::insert(&transaction, session).await?;
        }
        if !is_written {
            return Err(Refusal::KeyReused.into());
        }
        if let Some(subscription) = subscription {
            database::insert(&transaction, subscription).await?;
        }
        if user.name_key != before.name_key {
            held_names::check(&transaction, &user).await?;
        }
        self.commit_with_news(transaction, id, news).await?;
        if user != before {
            self.announce_change(id, Subject::Account);
        }
        Ok(user)
    }

    pub(crate) async fn erase_user(&self, id: &UserId) -> Result<()> {
        let transaction = database::begin(&self.db).await?;
        let user = lock(&transaction, id).await?;
        self.erase(transaction, &user, FeedNews::Erased).await
    }

    /// The transaction holds the user's lock.
    async fn erase(&self, transaction: Transaction, user: &User, how: FeedNews) -> Result<()> {
        let id = &user.id();
        held_names::hold(&transaction, user).await?;
        let ended = sessions::delete_all(&transaction, id).await?;
        photos::replace(&transaction, id, None).await?;
        blacklist::forget(&transaction, id).await?;
        child_locks::forget(&transaction, id).await?;
        friends::forget(&transaction, id).await?;
        ceremonies::forget(&transaction, id).await?;
        mails::forget(&transaction, id).await?;
        credentials::change(&transaction, user, CredentialChange::RemoveAll).await?;
        let notified = notifications::forget(&transaction, id).await?;
        user::Entity::delete_by_id(id.as_str()).exec(&transaction).await?;
        let news = ended.into_iter().map(FeedNews::Revoked).chain([how]);
        self.commit_with_news(transaction, id, news.collect()).await?;
        notified.iter().for_each(|user_id| self.announce_change(user_id, Subject::Notifications));
        Ok(())
    }

    pub(crate) async fn simulated_user_ids(&self) -> Result<Vec<UserId>> {
        let ids = user::Entity::find().select_only().column(user::Column::Id);
        let ids = ids.filter(user::Column::Id.starts_with(id::SIMULATED));
        let ids: Vec<String> = ids.into_tuple().all(&self.db).await?;
        Ok(ids.into_iter().map(Into::into).collect())
    }

    pub(crate) async fn user(&self, id: &UserId) -> Result<Option<User>> {
        if let Some(bot) = HouseBot::of(id) {
            return Ok(Some(User::house_bot(bot)));
        }
        Ok(user::Entity::find_by_id(id.as_str()).one(&self.db).await?)
    }

    /// Runs a query that takes a user's id and gives ids. Whatever reads chat asks several of these.
    async fn ids_about(&self, user_id: &UserId, query: &str) -> Result<Vec<UserId>> {
        let ids: Vec<(String,)> =
            self.db.look_up(self.db.statement(query, [user_id.as_str().into()])).await?;
        Ok(ids.into_iter().map(|(id,)| id.into()).collect())
    }

    pub(crate) async fn users(&self, ids: &[UserId]) -> Result<Vec<User>> {
        let stored =
            user::Entity::find().filter(user::Column::Id.is_in(ids.iter().map(UserId::as_str)));
        let house_bots = ids.iter().filter_map(|id| HouseBot::of(id)).map(User::house_bot);
        Ok(stored.all(&self.db).await?.into_iter().chain(house_bots).collect())
    }

    /// The newest accounts that have declared themselves bots.
    pub(crate) async fn bots(&self, most: u64, now: Timestamp) -> Result<Vec<User>> {
        let bots = public_accounts(now).filter(user::Column::Bot.eq(true));
        Ok(bots.order_by_desc(user::Column::CreatedAt).limit(most).all(&self.db).await?)
    }

    /// The first accounts whose name's key begins so.
    pub(crate) async fn users_beginning(
        &self,
        key: &str,
        most: u64,
        now: Timestamp,
    ) -> Result<Vec<User>> {
        let range = user::Column::NameKey.between(key, &format!("{key}{}", char::MAX));
        let found = public_accounts(now).filter(range).order_by_asc(user::Column::NameKey);
        Ok(found.limit(most).all(&self.db).await?)
    }

    pub(crate) async fn user_named(&self, name: &Name) -> Result<Option<User>> {
        Ok(user::Entity::find().filter(user::Column::NameKey.eq(name.key())).one(&self.db).await?)
    }

    /// The user whose name or alias somebody has typed.
    pub(crate) async fn lookup(&self, name: &str) -> Result<User> {
        if let Some(bot) = HouseBot::named(name) {
            return Ok(User::house_bot(bot));
        }
        let name = Name::parse(name).map_err(|_| Error::from(Refusal::UserNotFound))?;
        user::Entity::find()
            .filter(known_as(&name))
            .one(&self.db)
            .await?
            .ok_or_else(|| Refusal::UserNotFound.into())
    }

    /// Returns an alias that is nobody's name or alias yet.
    pub(crate) async fn free_alias(&self) -> Result<String> {
        loop {
            let alias = Name::random_alias();
            if user::Entity::find().filter(known_as(&alias)).one(&self.db).await?.is_none() {
                return Ok(alias.as_str().to_owned());
            }
        }
    }

    /// Whoever has this name, or one that looks like it.
    pub(crate) async fn user_with_similar_name(&self, name: &Name) -> Result<Option<User>> {
        let [look, folded_look] = name.looks();
        let alike = Condition::any()
            .add(user::Column::NameKey.eq(name.key()))
            .add(user::Column::Look.eq(look))
            .add(user::Column::FoldedLook.eq(folded_look));
        Ok(user::Entity::find().filter(alike).one(&self.db).await?)
    }

    pub(crate) async fn forget_old(&self, now: Timestamp) -> Result<()> {
        self.forget_lapsed_sessions(now).await?;
        self.forget_lapsed_guests(now).await?;
        self.forget_old_ceremonies(now).await?;
        self.forget_undelivered_mails(now).await?;
        self.forget_unused_locks(now).await?;
        self.forget_old_guesses(now).await?;
        self.release_names(now).await?;
        self.forget_old_notifications(now).await?;
        self.forget_old_news(now).await
    }
}

/// No list has a guest, a child, a simulated player, or one who is banned.
fn public_accounts(now: Timestamp) -> sea_orm::Select<user::Entity> {
    user::Entity::find()
        .filter(user::Column::PasswordHash.is_not_null())
        .filter(user::Column::ChildLock.is_null())
        .filter(user::Column::HomeLock.is_null())
        .filter(user::Column::Id.not_like(format!("{}%", id::SIMULATED)))
        .filter(user::Column::BannedUntil.lte(now.0))
}

fn known_as(name: &Name) -> Condition {
    Condition::any()
        .add(user::Column::NameKey.eq(name.key()))
        .add_option(name.as_alias().map(|alias| user::Column::Alias.eq(alias)))
}

async fn lock(transaction: &Transaction, id: &UserId) -> Result<User> {
    user::Entity::find_by_id(id.as_str())
        .lock_exclusive()
        .one(transaction)
        .await?
        .ok_or_else(|| Refusal::UserNotFound.into())
}
