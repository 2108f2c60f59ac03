//! Passkeys, and links to providers.

use damka_runtime::{
    Result, Transaction,
    database::{self, unless_taken},
};
use damka_types::{Refusal, UserId};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, Select};

use super::{
    Credential, Store, User,
    entities::credential::{Column, Entity},
};

const MAX_CREDENTIALS: usize = 20;

pub(crate) enum CredentialChange {
    Add(Credential),
    /// The one with this id.
    Remove(String),
    RemoveAll,
}

impl Store {
    pub(crate) async fn credential(&self, id: &str) -> Result<Option<Credential>> {
        Ok(Entity::find_by_id(id).one(&self.db).await?)
    }

    pub(crate) async fn credentials(&self, user_id: &UserId) -> Result<Vec<Credential>> {
        Ok(of(user_id).order_by_asc(Column::CreatedAt).all(&self.db).await?)
    }

    pub(crate) async fn update_passkey(&self, id: &str, passkey: String) -> Result<()> {
        let own = Entity::update_many().filter(Column::Id.eq(id));
        own.col_expr(Column::Passkey, passkey.into()).exec(&self.db).await?;
        Ok(())
    }
}

/// The transaction holds the user's lock.
pub(super) async fn change(
    transaction: &Transaction,
    user: &User,
    change: CredentialChange,
) -> Result<()> {
    let own = of(&user.id).all(transaction).await?;
    let delete = Entity::delete_many().filter(Column::UserId.eq(&user.id));
    match change {
        CredentialChange::Add(new) if own.iter().any(|known| known.id == new.id) => {}
        CredentialChange::Add(_) if own.len() >= MAX_CREDENTIALS => {
            return Err(Refusal::TooManyCredentials { max: MAX_CREDENTIALS }.into());
        }
        CredentialChange::Add(new) => {
            if !unless_taken(database::insert(transaction, new).await)? {
                return Err(Refusal::AlreadyLinked.into());
            }
        }
        CredentialChange::Remove(id) => {
            if !user.has_password() && own.iter().all(|known| known.id == id) {
                return Err(Refusal::LastWayIn.into());
            }
            delete.filter(Column::Id.eq(id)).exec(transaction).await?;
        }
        CredentialChange::RemoveAll => {
            delete.exec(transaction).await?;
        }
    }
    Ok(())
}

fn of(user_id: &str) -> Select<Entity> {
    Entity::find().filter(Column::UserId.eq(user_id))
}
