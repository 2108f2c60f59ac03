mod clearing;
mod deletion_and_restore;
mod mail;

use std::time::Duration;

use damka_proto::account::v1::{Client, Session, Settings};
use damka_runtime::{
    Caller, Page, id, on_both_databases,
    testing::{self, TestDatabase},
};

use super::*;
use crate::token_request::TokenRequest;

const NOW: Timestamp = Timestamp(1_800_000_000_000);

async fn open(database: &TestDatabase) -> (Accounts, Profiles) {
    let store = Store::new(database.open::<Migrator>().await, testing::context().bus);
    let signer = Signer::new(&[Secret::generate()]).unwrap();
    (Accounts::new(store.clone(), signer, false), Profiles::new(store))
}

fn request(request_id: &str) -> TokenRequest {
    TokenRequest {
        session_id: None,
        request_id: request_id.to_owned(),
        client: Client::default(),
        second_factor_code: None,
        now: NOW,
    }
}

fn caller(session: &Session) -> Caller {
    let user = session.user.clone().unwrap();
    Caller {
        id: user.id.into(),
        unlisted: false,
        registered: user.registered,
        app: false,
        session_id: session.refresh_token[..12].to_owned(),
    }
}

on_both_databases! {
    async fn a_name_is_taken_whatever_its_case(database: TestDatabase) {
        let (accounts, _) = open(&database).await;
        let first = accounts.register(&request("one"), None, "Маша", "12345").await.unwrap();
        let taken = accounts.register(&request("two"), None, "МАША", "12345").await.unwrap_err();
        assert_eq!(taken.code, "name_taken");

        let again = accounts.register(&request("one"), None, "Маша", "12345").await.unwrap();
        assert_eq!(again.user, first.user, "a repeated request finds its account");
        assert!(accounts.register(&request("one"), None, "Маша", "other").await.is_err());

        assert_eq!(accounts.sign_in(&request("three"), "маша", "12345").await.unwrap().user, first.user);
        for (name, password) in [("Маша", "1234"), ("nobody", "12345"), ("\0", "")] {
            let wrong = accounts.sign_in(&request(&id::random()), name, password).await.unwrap_err();
            assert_eq!(wrong.code, "wrong_password");
        }
        let short = accounts.register(&request("four"), None, "Petya", "1234").await.unwrap_err();
        assert_eq!(short.code, "invalid_password");
    }

    async fn a_guest_who_registers_keeps_their_id_and_settings(database: TestDatabase) {
        let (accounts, profiles) = open(&database).await;
        accounts.register(&request("first"), None, "taken", "12345").await.unwrap();
        let guest = accounts.create_guest(&request("guest")).await.unwrap();
        assert_eq!(accounts.create_guest(&request("guest")).await.unwrap().user, guest.user);
        let refuse = Settings { refuse_invitations: Some(true), ..Settings::default() };
        let refuse = profiles.update_settings(&caller(&guest), refuse).await.unwrap();
        assert!(refuse.refuse_invitations());

        let register = async |name| accounts.register(&request(name), Some((caller(&guest), guest.refresh_token[..12].to_owned())), name, "12345").await;
        assert_eq!(register("taken").await.unwrap_err().code, "name_taken");
        let account = caller(&register("free").await.unwrap());
        assert_eq!(account, Caller { registered: true, ..caller(&guest) });
        assert_eq!(profiles.update_settings(&account, Settings::default()).await, Ok(refuse));

        assert!(accounts.refresh(&request("r"), &guest.refresh_token).await.is_err());
        assert!(accounts.create_guest(&request("guest")).await.is_err(), "the old key opens nothing");
    }

    async fn a_refresh_token_works_once_and_lapses_after_a_year(database: TestDatabase) {
        let (accounts, _) = open(&database).await;
        let first = accounts.create_guest(&request("guest")).await.unwrap().refresh_token;
        let second = accounts.refresh(&request("a"), &first).await.unwrap().refresh_token;
        assert_ne!(first, second);
        assert!(accounts.refresh(&request("b"), &first).await.is_err());

        let repeat = async |after| accounts.refresh(&TokenRequest { now: NOW + Duration::from_secs(after), ..request("a") }, &first).await;
        assert_eq!(repeat(60).await.unwrap().refresh_token, second, "its answer may be lost");
        assert!(repeat(61).await.is_err());

        let year = NOW + token::REFRESH_LIFE;
        assert!(accounts.refresh(&TokenRequest { now: year + Duration::from_millis(1), ..request("c") }, &second).await.is_err());
        let third = accounts.refresh(&TokenRequest { now: year, ..request("c") }, &second).await.unwrap();
        accounts.revoke(&caller(&third), &third.refresh_token[..12]).await.unwrap();
        assert!(accounts.refresh(&TokenRequest { now: year, ..request("d") }, &third.refresh_token).await.is_err());
    }

    async fn guessing_stops_for_the_guesser_and_never_for_the_owner_elsewhere(database: TestDatabase) {
        let (one, two) = (open(&database).await.0, open(&database).await.0);
        one.register(&request("owner"), None, "owner", "12345").await.unwrap();
        let guess = async |replica: &Accounts, address: &str, password, minutes: u64| {
            let client = Client { address: Some(address.into()), ..Client::default() };
            let request = TokenRequest { client, now: NOW + Duration::from_secs(60 * minutes), ..request(&id::random()) };
            replica.sign_in(&request, "OWNER", password).await.err().map(|error| error.code.clone())
        };
        for address in ["a", "b", "c"] {
            for replica in [&one, &two].into_iter().cycle().take(10) {
                assert_eq!(guess(replica, address, "wrong", 0).await.unwrap(), "wrong_password");
            }
            assert_eq!(guess(&one, address, "12345", 0).await.unwrap(), "too_many_guesses");
        }

        // The name is under attack now, so a new address gets three tries.
        for _ in 0..3 {
            assert_eq!(guess(&one, "d", "wrong", 0).await.unwrap(), "wrong_password");
        }
        assert_eq!(guess(&two, "d", "wrong", 0).await.unwrap(), "too_many_guesses");
        for _ in 0..2 {
            assert_eq!(guess(&two, "home", "12345", 0).await, None);
        }
        assert_eq!(guess(&one, "a", "12345", 15).await, None);
    }

    async fn wrong_guesses_at_one_address_stop_neither_another_name_nor_the_owners_browser(database: TestDatabase) {
        let (accounts, _) = open(&database).await;
        let mark = accounts.register(&request("owner"), None, "owner", "12345").await.unwrap().known_mark.unwrap();
        let others_mark = accounts.register(&request("other"), None, "other", "12345").await.unwrap().known_mark.unwrap();
        let guess = async |guest: &str, mark: &str, name: &str, password| {
            let (address, user_id) = (Some("school".into()), Some(guest.into()));
            let client = Client { address, user_id, known_marks: vec![mark.into()], ..Client::default() };
            accounts.sign_in(&TokenRequest { client, ..request(&id::random()) }, name, password).await.err().map(|error| error.code.clone())
        };
        for name in 0..120 {
            assert_eq!(guess("first", "", &format!("nobody{name}"), "wrong").await.unwrap(), "wrong_password");
        }
        for guest in ["first", "second", "third"] {
            assert_eq!(guess("owner", "", "owner", "12345").await, None, "and it forgives nobody else");
            for _ in 0..10 {
                assert_eq!(guess(guest, "", "owner", "wrong").await.unwrap(), "wrong_password");
            }
            assert_eq!(guess(guest, "", "owner", "12345").await.unwrap(), "too_many_guesses");
        }
        for mark in ["", &others_mark, &format!("{}{}", id::random(), &mark[12..])] {
            assert_eq!(guess("fourth", mark, "owner", "12345").await.unwrap(), "too_many_guesses");
        }
        assert_eq!(guess("fourth", "", "other", "12345").await, None);
        assert_eq!(guess("fourth", &mark, "owner", "wrong").await.unwrap(), "wrong_password");
        assert_eq!(guess("fourth", &mark, "owner", "12345").await, None);
    }

    async fn a_registration_or_a_recovery_can_be_repeated_long_after_its_answer_was_lost(database: TestDatabase) {
        let (accounts, _) = open(&database).await;
        let later = |request_id| TokenRequest { now: NOW + Duration::from_secs(3600), ..request(request_id) };
        let lost = accounts.register(&request("new"), None, "owner", "12345").await.unwrap();
        let again = accounts.register(&later("new"), None, "owner", "12345").await.unwrap();
        assert_eq!((&again.user, &again.recovery_code), (&lost.user, &lost.recovery_code));
        for (request_id, password) in [("new", "other"), ("another", "12345")] {
            assert_eq!(accounts.register(&later(request_id), None, "owner", password).await.unwrap_err().code, "name_taken");
        }

        let code = lost.recovery_code.unwrap();
        let lost = accounts.recover(&request("back"), "owner", &code, "54321").await.unwrap();
        let again = accounts.recover(&later("back"), "owner", &code, "54321").await.unwrap();
        assert_eq!(again.recovery_code, lost.recovery_code);
        accounts.refresh(&later("refresh"), &again.refresh_token).await.unwrap();
        for (request_id, password) in [("back", "other"), ("another", "54321")] {
            assert_eq!(accounts.recover(&later(request_id), "owner", &code, password).await.unwrap_err().code, "wrong_recovery_code");
        }
    }

    async fn a_repeated_request_brings_back_nothing_that_was_ended(database: TestDatabase) {
        let (accounts, _) = open(&database).await;
        let owner = caller(&accounts.register(&request("new"), None, "owner", "12345").await.unwrap());
        let session = accounts.sign_in(&request("in"), "owner", "12345").await.unwrap();
        accounts.revoke(&owner, &session.refresh_token[..12]).await.unwrap();
        assert!(accounts.sign_in(&request("in"), "owner", "12345").await.is_err());
        accounts.erase(&owner, "12345", NOW).await.unwrap();
        accounts.store.forget_old(Timestamp::NEVER).await.unwrap();
        assert!(accounts.register(&request("new"), None, "owner", "12345").await.is_err());
    }

    async fn the_feed_loses_nothing_and_keeps_only_erasures_for_good(database: TestDatabase) {
        let (accounts, _) = open(&database).await;
        let come_and_go = async |_| {
            let guest = caller(&accounts.create_guest(&request(&id::random())).await.unwrap());
            accounts.erase(&guest, "", NOW).await.unwrap();
        };
        futures::future::join_all((0..6).map(come_and_go)).await;
        let seqs = async || Vec::from_iter(accounts.store.feed(0, false).await.unwrap().iter().map(|item| item.seq));
        let all = seqs().await;
        assert_eq!(all.len(), 12);
        accounts.store.forget_old(Timestamp::NEVER).await.unwrap();
        assert_eq!(seqs().await, Vec::from_iter(all.into_iter().skip(1).step_by(2)));
    }

    async fn news_after_a_failover_reaches_a_follower_who_had_seen_what_it_lost(database: TestDatabase) {
        let (accounts, _) = open(&database).await;
        let come_and_go = async || {
            let guest = caller(&accounts.create_guest(&request(&id::random())).await.unwrap());
            accounts.erase(&guest, "", NOW).await.unwrap();
        };
        come_and_go().await;
        let seen = accounts.store.feed(0, false).await.unwrap().pop().unwrap().seq;
        let (db, loss) = (database.open::<crate::Migrator>().await, "DELETE FROM feed; UPDATE feed_head SET seq = 0");
        sea_orm::ConnectionTrait::execute_unprepared(&db, loss).await.unwrap();
        // No failover is over within the millisecond.
        tokio::time::sleep(std::time::Duration::from_millis(20)).await;
        come_and_go().await;
        assert_eq!(accounts.store.feed(seen, false).await.unwrap().len(), 2);
    }

    async fn a_blacklist_works_in_both_directions(database: TestDatabase) {
        let (accounts, profiles) = open(&database).await;
        let mut users = Vec::new();
        for name in ["one", "two", "three"] {
            users.push(caller(&accounts.register(&request(name), None, name, "12345").await.unwrap()));
        }
        let apart = async |a: usize, b: usize| {
            profiles.check_contact(&users[a].id, &users[b].id).await.unwrap().unreachable
        };
        for _ in 0..2 {
            profiles.update_blacklist(&users[0], "two", true).await.unwrap();
        }
        assert!(apart(0, 1).await && apart(1, 0).await && !apart(0, 2).await);
        let list = profiles.blacklist(&users[0], &Page::new(0, "").unwrap()).await.unwrap();
        assert_eq!(list.items, [users[1].id.clone()]);
        assert!(profiles.update_blacklist(&users[0], "one", true).await.is_err());

        profiles.update_blacklist(&users[0], "two", false).await.unwrap();
        assert!(!apart(1, 0).await);
    }
}
