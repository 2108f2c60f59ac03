use damka_runtime::{on_both_databases, testing::TestDatabase};

use super::*;

on_both_databases! {
    async fn a_room_is_read_newest_first_and_apart_from_the_other(database: TestDatabase) {
        let store = Store::new(database.open::<Migrator>().await);
        let room = |players| Room::Table { game_id: "game".into(), players };
        for at in 0..6 {
            let (id, room, text) = (id::random(), room(at % 2 == 0).key(), format!("'; -- {at}"));
            let message = Message { id, room, text, created_at: at, ..Message::default() };
            assert!(store.insert_message(&message).await.unwrap());
            assert!(!store.insert_message(&message).await.unwrap());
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
