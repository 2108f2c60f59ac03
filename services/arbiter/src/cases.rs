//! The moderators' queue. A player has at most one case.

use damka_proto::arbiter::v1 as pb;
use damka_runtime::{Result, Timestamp};

use crate::{
    evidence::Evidence,
    store::{Case, Store},
};

/// Opens the player's case, or brings its grounds up to date. Games that a moderator has weighed
/// already don't count again.
pub(crate) async fn review(store: &Store, user_id: &str, now: Timestamp) -> Result<()> {
    let closed_at = store.case(user_id).await?.map_or(0, |case| case.closed_at);
    let grounds = Evidence::gather(store, user_id, Timestamp(closed_at)).await?.grounds;
    if grounds.is_empty() {
        return Ok(());
    }
    let grounds = Vec::from_iter(grounds.iter().map(ToString::to_string)).join(" ");
    store
        .open_case(Case {
            user_id: user_id.to_owned(),
            grounds,
            open: true,
            opened_at: now.0,
            closed_at,
        })
        .await
}

impl From<Case> for pb::Case {
    fn from(Case { user_id, grounds, opened_at, .. }: Case) -> Self {
        let grounds = grounds.split_whitespace().map(Into::into).collect();
        Self { user_id, grounds, open_time: Timestamp(opened_at).field() }
    }
}

#[cfg(test)]
mod tests {
    use damka_fair_play::Play;
    use damka_runtime::{Page, id, on_both_databases, testing::TestDatabase};

    use super::*;
    use crate::{Migrator, store::Examined};

    /// A lost game with 60 choices.
    fn game(user: &str, agreed: u32, ended_at: i64) -> Examined {
        let play =
            Play { choices: 60, agreed, lost: (60 - agreed) as f32 / 20.0, times_ms: Vec::new() };
        Examined {
            user_id: user.into(),
            game_id: id::random(),
            opponent_id: id::random(),
            variant: "russian".into(),
            speed: "blitz".into(),
            result: "loss".into(),
            play: serde_json::to_string(&play).unwrap(),
            thrown: false,
            left: false,
            ended_at,
        }
    }

    async fn add(store: &Store, game: Examined, rating: i32) {
        let (user_id, now) = (game.user_id.clone(), Timestamp(game.ended_at));
        store.record(game, rating).await.unwrap();
        review(store, &user_id, now).await.unwrap();
    }

    async fn open(store: &Store) -> Vec<String> {
        let cases = store.open_cases(&Page::new(0, "").unwrap()).await.unwrap();
        cases.map(|case| format!("{} {}", case.user_id, case.grounds)).items
    }

    on_both_databases! {
        async fn a_player_is_measured_by_those_of_their_own_rating(database: TestDatabase) {
            let store = Store::new(database.open::<Migrator>().await);
            for (rating, agreed) in [(1200, 18), (2200, 42)] {
                for peer in 0..40 {
                    for at in 1..=2 {
                        store.record(game(&format!("{rating}-{peer}"), agreed + peer % 3, at), rating + peer as i32).await.unwrap();
                    }
                }
            }
            for at in 1..=3 {
                add(&store, game("master", 44, at), 2210).await;
                add(&store, game("novice", 44, at), 1210).await;
            }
            assert_eq!(open(&store).await, ["novice engine"]);

            store.close_case("novice", Timestamp(10)).await.unwrap();
            add(&store, game("novice", 44, 11), 1210).await;
            assert_eq!(open(&store).await, [""; 0], "one more game is no new case");
            add(&store, game("novice", 44, 12), 1210).await;
            assert_eq!(open(&store).await, ["novice engine"]);

            store.erase("novice").await.unwrap();
            add(&store, game("novice", 60, 13), 1210).await;
            assert!(open(&store).await.is_empty() && store.latest_games("novice", Timestamp(0)).await.unwrap().is_empty());
        }

        async fn thrown_games_count_only_to_one_opponent_and_a_game_only_once(database: TestDatabase) {
            let store = Store::new(database.open::<Migrator>().await);
            let twice = Examined { left: true, ..game("once", 20, 1) };
            for at in 1..=5 {
                add(&store, Examined { thrown: true, ..game("timid", 20, at) }, 1500).await;
                add(&store, Examined { thrown: true, opponent_id: "friend".into(), ..game("giver", 20, at) }, 1500).await;
                add(&store, Examined { left: true, ..game("leaver", 20, at + 1) }, 1500).await;
                add(&store, twice.clone(), 1500).await;
            }
            assert_eq!(open(&store).await, ["leaver leaving", "giver thrown"]);

            store.forget_old(Timestamp::now()).await.unwrap();
            assert!(store.summaries("timid").await.unwrap().is_empty() && open(&store).await.is_empty());
        }
    }
}
