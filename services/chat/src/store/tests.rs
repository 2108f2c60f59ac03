use damka_runtime::{on_both_databases, testing::TestDatabase};

use super::*;

on_both_databases! {
    async fn only_an_open_report_outlasts_an_account_and_only_for_ninety_days(database: TestDatabase) {
        let store = Store::new(database.open::<Migrator>().await);
        let mut ids = Vec::new();
        for (reporter, user, open) in [("ann", "gone", true), ("gone", "bob", true), ("ann", "gone", false), ("ann", "bob", true)] {
            let report = Report {
                id: id::random(),
                reporter_id: reporter.into(),
                user_id: user.into(),
                message_id: None,
                message_text: None,
                room: None,
                reason: String::new(),
                open,
                appeal: false, kept_until: None,
                created_at: 0,
            };
            ids.push(store.insert_report(report).await.unwrap().id);
        }
        store.erase(&"gone".into()).await.unwrap();
        for (days, left) in [(89, [true, true, false, true]), (91, [false, false, false, true])] {
            let then = Timestamp::now() + std::time::Duration::from_secs(days * 24 * 3600);
            store.forget_undecided_reports(then).await.unwrap();
            for (id, is_left) in ids.iter().zip(left) {
                assert_eq!(store.report(id).await.unwrap().is_some(), is_left, "after {days} days");
            }
        }
    }

    async fn a_message_that_no_moderator_looks_at_goes_after_thirty_days(database: TestDatabase) {
        let store = Store::new(database.open::<Migrator>().await);
        let day = 24 * 3600 * 1000;
        for (text, held, created_at) in [("old", true, 0), ("public", false, 0), ("new", true, 2 * day)] {
            let (id, room, text) = (id::random(), Room::GuestBook.key(), text.to_owned());
            store.insert_message(&Message { id, room, text, held, created_at, ..Message::default() }, &[]).await.unwrap();
        }
        store.forget_long_held(Timestamp(31 * day)).await.unwrap();
        let authors = View { reader_id: Some("".into()), ..View::default() };
        let left = store.messages(authors, &Page::new(9, "").unwrap()).await.unwrap();
        assert_eq!(left.map(|message| message.text).items, ["new", "public"]);
    }

    async fn a_room_is_read_newest_first_and_apart_from_the_other(database: TestDatabase) {
        let store = Store::new(database.open::<Migrator>().await);
        let room = |players| Room::Table { game_id: "game".into(), players };
        for at in 0..6 {
            let (id, room, text) = (id::random(), room(at % 2 == 0).key(), format!("'; -- {at}"));
            let message = Message { id, room, text, created_at: at, ..Message::default() };
            assert!(store.insert_message(&message, &[]).await.unwrap());
            assert!(!store.insert_message(&message, &[]).await.unwrap());
        }
        let read = async |token: &str| {
            let view = View { room: Some(room(true)), ..View::default() };
            store.messages(view, &Page::new(2, token).unwrap()).await.unwrap().map(|message| message.text)
        };
        let first = read("").await;
        assert_eq!(first.items, ["'; -- 4", "'; -- 2"]);
        let second = read(&first.next).await;
        assert_eq!((second.items, second.next), (vec!["'; -- 0".to_owned()], String::new()));
    }
}
