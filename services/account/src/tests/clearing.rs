//! What is cleared away, and what a restore must not bring back.

use super::*;
use crate::{
    store::{Credential, CredentialChange, Effects, Replaced},
    token::REFRESH_LIFE,
};

on_both_databases! {
    async fn only_a_guest_who_can_never_come_back_is_cleared_away_and_keeps_their_name(database: TestDatabase) {
        let (accounts, profiles) = open(&database).await;
        let [gone, back] = [accounts.create_guest(&request("gone")).await.unwrap(), accounts.create_guest(&request("back")).await.unwrap()];
        let member = accounts.register(&request("member"), None, "member", "12345").await.unwrap();
        let deleted = accounts.create_guest(&request("deleted")).await.unwrap();
        accounts.erase(&caller(&deleted), "", NOW).await.unwrap();
        let pupil = id::random();
        accounts.create_pupils(&id::random(), std::slice::from_ref(&pupil), NOW).await.unwrap();
        let later = TokenRequest { now: NOW + REFRESH_LIFE, ..request("later") };
        accounts.refresh(&later, &back.refresh_token).await.unwrap();

        let ids = [caller(&gone).id, caller(&back).id, caller(&member).id, pupil.into()];
        let are_kept = async || futures::future::join_all(ids.iter().map(async |id| accounts.store.user(id).await.unwrap().is_some())).await;
        accounts.store.forget_old(later.now).await.unwrap();
        assert_eq!(are_kept().await, [true; 4]);
        accounts.store.forget_old(later.now + Duration::from_secs(1)).await.unwrap();
        assert_eq!(are_kept().await, [false, true, true, true]);

        let names = profiles.users(vec![caller(&gone).id, caller(&deleted).id]).await.unwrap();
        assert_eq!([&*names[0].name, &*names[1].name], [&*gone.user.unwrap().name, "[deleted]"]);
    }

    async fn a_restore_brings_back_no_passkey_that_was_removed_and_keeps_a_new_one(database: TestDatabase) {
        let present = TestDatabase::sqlite();
        let ((restored, _), (replaced, _)) = (open(&database).await, open(&present).await);
        let mut user_id = None;
        for (accounts, passkey) in [(&restored, "stolen"), (&replaced, "new")] {
            let id = caller(&accounts.register(&request("ann"), None, "ann", "12345").await.unwrap()).id;
            let credential = Credential { id: passkey.into(), user_id: id.to_string(), provider_id: None, passkey: None, label: String::new(), created_at: 0 };
            let effects = Effects { credentials: Some(CredentialChange::Add(credential)), ..Effects::default() };
            accounts.store.update_user(&id, |_| Ok(effects)).await.unwrap();
            user_id = Some(id);
        }
        restored.store.carry_over(&Replaced::read(&present.open::<Migrator>().await).await.unwrap()).await.unwrap();
        let kept = restored.store.credentials(&user_id.unwrap()).await.unwrap();
        assert_eq!(Vec::from_iter(kept.iter().map(|it| &*it.id)), ["new"]);
    }
}
