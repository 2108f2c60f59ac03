//! What an operator does by hand, straight on the database. A running site follows within a second.

use std::sync::Arc;

use damka_runtime::{Database, Result, bus::MemoryBus, id};
use damka_types::Role;

pub use crate::store::Replaced;
use crate::{
    password::Passwords,
    store::{Effects, Store, User},
};

/// Gives a role in place of the one that they had.
pub async fn set_role(db: Database, name: &str, role: Role) -> Result<()> {
    update(db, name, |user| user.set_role(role).map(|()| Effects::changed())).await.map(drop)
}

/// Returns a new password. Every sign-in and personal token ends, and so does every other way in.
pub async fn reset_password(db: Database, name: &str) -> Result<String> {
    let password = id::random();
    let hash = Passwords::new().hash(&password).await?;
    let reset = |user: &mut User| {
        user.check_registered()?;
        (user.password_hash, user.recovery_hash) = (Some(hash), None);
        (user.totp_secret, user.email) = (None, None);
        Ok(Effects::taking_back(None))
    };
    let user = update(db.clone(), name, reset).await?;
    store(db).forget_guesses_at(&user.name_key).await?;
    Ok(password)
}

/// Switches child mode off for an account and the browsers in which it is signed in, for a parent
/// who has forgotten the PIN.
pub async fn end_child_mode(db: Database, name: &str) -> Result<()> {
    let store = store(db);
    store.open_account_lock(&store.lookup(name).await?.id(), None).await
}

/// Deletes the players of every load test, and returns how many there were.
pub async fn remove_simulated_users(db: Database) -> Result<usize> {
    let store = store(db);
    let ids = store.simulated_user_ids().await?;
    for id in &ids {
        store.erase_user(id).await?;
    }
    Ok(ids.len())
}

/// Ends every sign-in of a database that has just been restored, and carries over the deletions,
/// passwords, restrictions and revocations of the site that it replaces.
pub async fn finish_restore(db: Database, replaced: &Replaced) -> Result<()> {
    store(db).carry_over(replaced).await
}

async fn update(
    db: Database,
    name: &str,
    change: impl FnOnce(&mut User) -> Result<Effects>,
) -> Result<User> {
    let store = store(db);
    store.update_user(&store.lookup(name).await?.id(), change).await
}

fn store(db: Database) -> Store {
    Store::new(db, Arc::new(MemoryBus::default()))
}
