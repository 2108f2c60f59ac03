//! The names of deleted accounts, which are held for a time, so that nobody passes for their owner
//! and no owner comes back without their mute. Only hashes are kept.

use std::time::Duration;

use damka_runtime::{Result, Timestamp, Transaction, id};
use damka_types::{Refusal, UserId};
use sea_orm::{
    ColumnTrait, ConnectionTrait, EntityTrait, IntoActiveModel, QueryFilter, sea_query::OnConflict,
};

use super::{
    Store, User,
    entities::held_name::{Column, Entity, Model},
};
use crate::kind::AccountKind;

const HELD: Duration = Duration::from_secs(365 * 24 * 3600);

impl Store {
    /// Extends a hold for a mute or a ban that comes after the deletion. It never shortens one.
    pub(crate) async fn hold_name_until(&self, user_id: &UserId, end: Timestamp) -> Result<()> {
        let shorter = Entity::update_many()
            .filter(Column::UserId.eq(user_id.as_str()))
            .filter(Column::HeldUntil.lt(end.0));
        shorter.col_expr(Column::HeldUntil, end.0.into()).exec(&self.db).await?;
        Ok(())
    }

    pub(super) async fn release_names(&self, now: Timestamp) -> Result<()> {
        Entity::delete_many().filter(Column::HeldUntil.lte(now.0)).exec(&self.db).await?;
        Ok(())
    }
}

/// Holds the name of a user who is being erased.
pub(super) async fn hold(transaction: &Transaction, user: &User) -> Result<()> {
    let held_until = (Timestamp::now() + HELD).0.max(user.muted_until).max(user.banned_until);
    for hash in hashes(user) {
        keep(transaction, Model { hash, user_id: user.id.clone(), held_until }).await?;
    }
    Ok(())
}

pub(super) async fn keep(db: &impl ConnectionTrait, held: Model) -> Result<()> {
    let mut replace = OnConflict::column(Column::Hash);
    replace.update_columns([Column::UserId, Column::HeldUntil]);
    Entity::insert(held.into_active_model())
        .on_conflict(replace)
        .exec_without_returning(db)
        .await?;
    Ok(())
}

/// Refuses a user's new name if it is held. Call it after their row is written, as that waits for
/// an erasure of the name's owner to commit.
pub(super) async fn check(transaction: &Transaction, user: &User) -> Result<()> {
    let hashes = hashes(user);
    let held = Entity::find().filter(Column::Hash.is_in(&hashes));
    if !hashes.is_empty() && held.one(transaction).await?.is_some() {
        return Err(Refusal::NameHeld.into());
    }
    Ok(())
}

/// There are no hashes for a guest or a load test's player, whose names are made up.
fn hashes(user: &User) -> Vec<String> {
    if user.is_guest() || AccountKind::of(&user.id()) == AccountKind::Simulated {
        return Vec::new();
    }
    let forms = [Some(&user.name_key), user.look.as_ref(), user.folded_look.as_ref()];
    let hash = |(kind, form): (&str, Option<&String>)| Some(id::derive_secret(&[kind, form?]));
    ["key", "look", "folded look"].into_iter().zip(forms).filter_map(hash).collect()
}
