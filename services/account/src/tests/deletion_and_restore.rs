//! What outlasts a deletion or a restore.

use super::*;
use crate::store::{Effects, Replaced, User};
use damka_types::UserId;

const DAY: Duration = Duration::from_secs(24 * 3600);

async fn change(accounts: &Accounts, id: &UserId, change: impl FnOnce(&mut User)) {
    let change = |user: &mut User| {
        change(user);
        Ok(Effects::changed())
    };
    accounts.store.update_user(id, change).await.unwrap();
}

on_both_databases! {
    async fn a_deleted_name_is_held_for_a_year_or_as_long_as_its_mute(database: TestDatabase) {
        let (accounts, _) = open(&database).await;
        let register = async |name| accounts.register(&request(&id::random()), None, name, "12345").await;
        for (name, muted_until) in [("paul", 0), ("pest", Timestamp::NEVER.0)] {
            let id = caller(&register(name).await.unwrap()).id;
            change(&accounts, &id, |user| user.muted_until = muted_until).await;
            accounts.store.erase_user(&id).await.unwrap();
        }
        accounts.store.forget_old(Timestamp::now() + 364 * DAY).await.unwrap();
        for name in ["PAUL", "pauI", "pest"] {
            assert_eq!(register(name).await.unwrap_err().code, "name_taken", "{name}");
        }
        accounts.store.forget_old(Timestamp::now() + 366 * DAY).await.unwrap();
        register("paul").await.unwrap();
        assert_eq!(register("pest").await.unwrap_err().code, "name_taken");
    }

    async fn a_restore_opens_no_browser_that_was_locked_after_the_backup(database: TestDatabase) {
        let other_database = TestDatabase::sqlite();
        let ((restored, _), (other, _)) = (open(&database).await, open(&other_database).await);
        let lock = other.store.add_browser_lock("hash", NOW).await.unwrap();
        other.store.put_session_under(&lock, &"user".into(), "session", NOW).await.unwrap();
        let replaced = Replaced::read(&other_database.open::<Migrator>().await).await.unwrap();
        for _ in 0..2 {
            restored.store.carry_over(&replaced).await.unwrap();
        }
        assert_eq!(restored.store.lock_of_session("session").await.unwrap(), Some(lock));
    }

    async fn a_restore_carries_over_unique_values_that_have_changed_hands(database: TestDatabase) {
        let other_database = TestDatabase::sqlite();
        let ((restored, _), (other, _)) = (open(&database).await, open(&other_database).await);
        for (id, before, after) in [("one", "ann", "bob"), ("two", "bob", "ann")] {
            restored.register(&request(id), None, before, "12345").await.unwrap();
            other.register(&request(id), None, after, "12345").await.unwrap();
        }
        let replaced = Replaced::read(&other_database.open::<Migrator>().await).await.unwrap();
        restored.store.carry_over(&replaced).await.unwrap();
        assert_eq!(restored.store.lookup("ann").await.unwrap(), other.store.lookup("ann").await.unwrap());
    }

    async fn a_restore_keeps_whichever_password_is_the_later(database: TestDatabase) {
        let other_database = TestDatabase::sqlite();
        let ((restored, _), (other, _)) = (open(&database).await, open(&other_database).await);
        for (name, changed_at) in [("ann", &other), ("bob", &restored)] {
            other.register(&request(name), None, name, "12345").await.unwrap();
            let id = caller(&restored.register(&request(name), None, name, "12345").await.unwrap()).id;
            let hash = restored.passwords.hash("later").await.unwrap();
            change(changed_at, &id, |user| user.password_hash = Some(hash)).await;
        }
        let replaced = Replaced::read(&other_database.open::<Migrator>().await).await.unwrap();
        for _ in 0..2 {
            restored.store.carry_over(&replaced).await.unwrap();
        }
        for name in ["ann", "bob"] {
            restored.sign_in(&request(&id::random()), name, "later").await.unwrap();
        }
    }
}
