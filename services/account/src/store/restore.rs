//! What a restore must not undo: all that keeps somebody out of an account, or off the site.

use std::collections::{HashMap, HashSet};

use damka_runtime::{Database, Result, database};
use sea_orm::{ActiveModelTrait, ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter};

use super::{
    Credential, Session, Store, User,
    entities::{
        browser_lock, ceremony, credential, feed, held_name, locked_session, mail, session, user,
    },
    feed::FeedNews,
    friends, held_names,
};

/// What is known of the accounts of a site that a backup replaces. The default is nothing.
#[derive(Default)]
pub struct Replaced {
    users: HashMap<String, User>,
    erased: HashSet<String>,
    sessions: HashMap<String, Session>,
    /// Sessions that ended lately, with their users. Their access tokens may not have run out.
    revoked: Vec<(String, String)>,
    credentials: Vec<Credential>,
    held_names: Vec<held_name::Model>,
    browser_locks: Vec<browser_lock::Model>,
    locked_sessions: Vec<locked_session::Model>,
}

impl Replaced {
    /// Reads that site's account database, and changes nothing in it.
    pub async fn read(db: &Database) -> Result<Self, sea_orm::DbErr> {
        let news = feed::Entity::find().all(db).await?;
        let users = user::Entity::find().all(db).await?;
        let sessions = session::Entity::find().all(db).await?;
        Ok(Self {
            users: users.into_iter().map(|user| (user.id.clone(), user)).collect(),
            erased: news
                .iter()
                .filter(|it| it.erased && !it.lapsed)
                .map(|it| it.user_id.clone())
                .collect(),
            sessions: sessions.into_iter().map(|session| (session.id.clone(), session)).collect(),
            revoked: news.into_iter().filter_map(|it| Some((it.revoked_id?, it.user_id))).collect(),
            credentials: credential::Entity::find().all(db).await?,
            held_names: held_name::Entity::find().all(db).await?,
            browser_locks: browser_lock::Entity::find().all(db).await?,
            locked_sessions: locked_session::Entity::find().all(db).await?,
        })
    }
}

impl User {
    /// This user with the password, role, restrictions and child mode of `other`. The name comes
    /// too, for a guest who has registered.
    pub(super) fn with_safeguards_of(&self, other: &Self) -> Self {
        let Self { id, settings, profile, photo_id, created_at, .. } = self.clone();
        Self { id, settings, profile, photo_id, created_at, ..other.clone() }
    }
}

impl Store {
    /// Brings a database that has just been restored up to date with `replaced`. It may be repeated.
    pub(crate) async fn carry_over(&self, replaced: &Replaced) -> Result<()> {
        let users = user::Entity::find().all(&self.db).await?;
        // First, as another user may have one of their names by now. The other services follow.
        for user in users.iter().filter(|user| replaced.erased.contains(&user.id)) {
            self.erase_user(&user.id()).await?;
        }

        let (transaction, mut changed) = (database::begin(&self.db).await?, Vec::new());
        for held in &replaced.held_names {
            held_names::keep(&transaction, held.clone()).await?;
        }
        for lock in &replaced.browser_locks {
            let insert = browser_lock::Entity::insert(lock.clone().into_active_model());
            insert.on_conflict_do_nothing().exec_without_returning(&transaction).await?;
        }
        for locked in &replaced.locked_sessions {
            let insert = locked_session::Entity::insert(locked.clone().into_active_model());
            insert.on_conflict_do_nothing().exec_without_returning(&transaction).await?;
        }
        // A link in an email may have been used since, and the email sent.
        ceremony::Entity::delete_many().exec(&transaction).await?;
        mail::Entity::delete_many().exec(&transaction).await?;
        let (mut guests, mut overtaken) = (HashSet::new(), HashSet::new());
        for user in users.iter().filter(|user| !replaced.erased.contains(&user.id)) {
            // The site that is replaced may be the older one, as on a spare machine.
            let later = replaced.users.get(&user.id).filter(|other| {
                let age = |user: &User| (!user.is_guest(), user.safeguards_changed_at);
                age(other) >= age(user)
            });
            overtaken.extend(later.map(|user| &user.id));
            let present = user.with_safeguards_of(later.unwrap_or(user));
            guests.extend(present.is_guest().then_some(&user.id));
            if present.child_lock.is_some() && present.child_lock != user.child_lock {
                friends::unsay(&transaction, &user.id()).await?;
            }
            if present != *user {
                user::Entity::delete_by_id(&user.id).exec(&transaction).await?;
                changed.push(present);
            }
        }
        // All go before any comes back, as one may bring a unique value that another gives up.
        for user in changed {
            database::insert(&transaction, user).await?;
        }

        for restored in credential::Entity::find().all(&transaction).await? {
            if overtaken.contains(&restored.user_id) {
                credential::Entity::delete_by_id(restored.id).exec(&transaction).await?;
            }
        }
        for present in replaced.credentials.iter().filter(|it| overtaken.contains(&it.user_id)) {
            let insert = credential::Entity::insert(present.clone().into_active_model());
            insert.on_conflict_do_nothing().exec_without_returning(&transaction).await?;
        }

        let mut ended: HashMap<_, _> = replaced.revoked.iter().cloned().collect();
        ended.extend(replaced.sessions.values().map(|it| (it.id.clone(), it.user_id.clone())));
        for restored in session::Entity::find().all(&transaction).await? {
            let (id, user_id) = (restored.id.clone(), restored.user_id.clone());
            // A guest has no password to come back with, so their session is all that they have.
            let is_guest = guests.contains(&user_id);
            let kept = match replaced.sessions.get(&id) {
                Some(present) => (present.personal || is_guest).then(|| present.clone()),
                None => (is_guest && !replaced.users.contains_key(&user_id)).then_some(restored),
            };
            if let Some(kept) = kept {
                ended.remove(&id);
                kept.into_active_model().reset_all().update(&transaction).await?;
            } else {
                let gone = session::Entity::delete_many().filter(session::Column::Id.eq(&id));
                gone.exec(&transaction).await?;
                ended.insert(id, user_id);
            }
        }
        let news = ended
            .iter()
            .map(|(id, user_id)| (user_id.as_str().into(), FeedNews::Revoked(id.clone())));
        self.commit_with_news_of(transaction, news.collect()).await
    }
}
