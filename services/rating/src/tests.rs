use damka_proto::game::v1::GameEnded;
use damka_runtime::{Page, Timestamp, id, on_both_databases, testing::TestDatabase};
use futures::future::try_join_all;

use super::*;

async fn open(database: &TestDatabase, rate_draws: bool) -> Ratings {
    Ratings::new(Store::new(database.open::<Migrator>().await), rate_draws)
}

fn result(first: &str, second: &str, winner: Option<&str>) -> GameEnded {
    GameEnded {
        game_id: id::random(),
        variant: "russian".into(),
        user_ids: vec![first.into(), second.into()],
        winner_id: winner.map(Into::into),
        ..GameEnded::default()
    }
}

async fn standing(ratings: &Ratings, user: &str) -> Option<(i32, u32, u32)> {
    let standings = ratings.standings(&[user.into()], &[]).await.unwrap().standings;
    standings.first().map(|standing| (standing.rating, standing.games, standing.rank))
}

on_both_databases! {
    async fn overlapping_and_repeated_results_each_count_once(database: TestDatabase) {
        let ratings = open(&database, false).await;
        let [a, b] = [(); 2].map(|()| id::random());
        let games = [result(&a, &b, Some(&a)), result(&b, &a, Some(&a))];
        let deliveries = games.iter().cycle().take(6);
        try_join_all(deliveries.map(|game| ratings.apply(game, Timestamp(1)))).await.unwrap();

        // The second win starts from 1520 against 1480, not from 1500 again.
        assert_eq!(standing(&ratings, &a).await, Some((1538, 2, 1)));
        assert_eq!(standing(&ratings, &b).await, Some((1462, 2, 2)));
        let history = ratings.history(&a.clone().into(), &"russian".into(), &Page::new(0, "").unwrap()).await.unwrap();
        let history: Vec<_> = history.items.iter().map(|c| (c.rating, c.points)).collect();
        assert_eq!(history, [(1538, 18), (1520, 20)]);
    }

    async fn a_speed_has_a_rating_of_its_own_which_begins_at_the_overall_one(database: TestDatabase) {
        let ratings = open(&database, false).await;
        let [a, b] = [(); 2].map(|()| id::random());
        let at = |speed: Option<&str>, winner| GameEnded { speed: speed.map(Into::into), ..result(&a, &b, Some(winner)) };
        let games = [at(None, &a), at(Some("blitz"), &a), at(Some("bullet"), &b)];
        for game in games.iter().chain(&games) {
            ratings.apply(game, Timestamp(1)).await.unwrap();
        }
        let own = async || ratings.standings(&[a.as_str().into()], &[]).await.unwrap().standings.remove(0);
        let standing = own().await;
        assert_eq!((standing.rating, standing.games, standing.provisional), (1514, 3, true));
        assert_eq!(["blitz", "bullet"].map(|speed| (standing.speeds[speed].rating, standing.speeds[speed].games)), [(1538, 1), (1514, 1)]);

        for _ in 0..9 {
            ratings.apply(&at(Some("blitz"), &a), Timestamp(1)).await.unwrap();
        }
        let standing = own().await;
        assert_eq!([standing.provisional, standing.speeds["blitz"].provisional, standing.speeds["bullet"].provisional], [false, false, true]);
    }

    async fn a_game_with_a_bot_moves_the_practice_rating_once_and_no_other(database: TestDatabase) {
        let ratings = open(&database, false).await;
        let (a, bot) = (id::random(), damka_bots::HouseBot::ALL[11].id);
        let game = GameEnded { unrated_reason: Some("bot".into()), speed: Some("blitz".into()), ..result(&a, bot, None) };
        try_join_all([&game; 3].map(|game| ratings.apply(game, Timestamp(1)))).await.unwrap();
        let found = async || ratings.standings(&[a.as_str().into(), bot.into()], &[]).await.unwrap();
        let practice = Vec::from_iter(found().await.practice_ratings.iter().map(|it| it.rating.map(|it| (it.rating, it.games))));
        assert_eq!((practice, found().await.standings), (vec![Some((1020, 1))], vec![]), "a draw counts");

        Store::new(database.open::<Migrator>().await).erase(&a.as_str().into()).await.unwrap();
        ratings.apply(&GameEnded { game_id: id::random(), ..game.clone() }, Timestamp(2)).await.unwrap();
        assert!(found().await.practice_ratings.is_empty() && ratings.changes(&[game.game_id.into()]).await.unwrap().is_empty());
    }

    async fn a_repeated_result_is_named_as_a_change_again(database: TestDatabase) {
        let ratings = open(&database, false).await;
        let [a, b] = [(); 2].map(|()| id::random());
        let (won, drawn) = (result(&a, &b, Some(&a)), result(&a, &b, None));
        for _ in 0..2 {
            assert_eq!(ratings.apply_all(vec![won.clone(), drawn.clone()]).await.unwrap(), [&*won.game_id]);
        }
    }

    async fn a_draw_changes_nothing_unless_the_operator_rates_draws(database: TestDatabase) {
        let ratings = open(&database, false).await;
        let [a, b] = [(); 2].map(|()| id::random());
        ratings.apply(&result(&a, &b, None), Timestamp(1)).await.unwrap();
        assert_eq!(standing(&ratings, &a).await, None);
        ratings.apply(&result(&a, &b, Some(&a)), Timestamp(2)).await.unwrap();
        ratings.apply(&result(&a, &b, None), Timestamp(3)).await.unwrap();
        assert_eq!(standing(&ratings, &a).await, Some((1520, 1, 1)));

        open(&database, true).await.apply(&result(&a, &b, None), Timestamp(4)).await.unwrap();
        assert_eq!(standing(&ratings, &a).await, Some((1518, 2, 1)));
    }

    async fn only_a_rated_game_that_counts_moves_points_and_an_unlisted_one_no_rank(database: TestDatabase) {
        let ratings = open(&database, false).await;
        let [a, b] = [(); 2].map(|()| id::random());
        let won = || result(&a, &b, Some(&a));
        let unrated = GameEnded { unrated_reason: Some("computer".into()), user_ids: vec![a.clone()], ..won() };
        let changed = ratings.apply_all(vec![unrated, GameEnded { void: true, ..won() }]).await.unwrap();
        assert_eq!(changed, [""; 0]);
        assert_eq!(standing(&ratings, &a).await, None);

        ratings.apply_all(vec![GameEnded { unlisted: true, ..won() }]).await.unwrap();
        assert_eq!(standing(&ratings, &b).await, Some((1480, 1, 1)));
        assert!(ratings.leaderboard(&"russian".into(), &Page::new(0, "").unwrap()).await.unwrap().items.is_empty());
    }

    async fn a_late_result_counts_for_the_opponent_and_revives_no_erased_player(database: TestDatabase) {
        let ratings = open(&database, false).await;
        let [gone, stays] = [(); 2].map(|()| id::random());
        ratings.apply(&result(&gone, &stays, Some(&gone)), Timestamp(1)).await.unwrap();
        Store::new(database.open::<Migrator>().await).erase(&gone.clone().into()).await.unwrap();
        assert_eq!(standing(&ratings, &stays).await, Some((1480, 1, 1)));

        ratings.apply(&result(&gone, &stays, Some(&stays)), Timestamp(2)).await.unwrap();
        assert_eq!(standing(&ratings, &gone).await, None);
        assert_eq!(standing(&ratings, &stays).await, Some((1501, 2, 1)));
    }

    async fn a_banned_player_is_neither_listed_nor_counted_until_the_ban_is_lifted(database: TestDatabase) {
        let (ratings, store) = (open(&database, false).await, Store::new(database.open::<Migrator>().await));
        let [cheat, honest] = [(); 2].map(|()| id::random());
        ratings.apply(&result(&cheat, &honest, Some(&cheat)), Timestamp(1)).await.unwrap();
        store.set_banned([cheat.clone().into()].into()).await.unwrap();
        ratings.apply(&result(&cheat, &honest, Some(&cheat)), Timestamp(2)).await.unwrap();
        let board = ratings.leaderboard(&"russian".into(), &Page::new(0, "").unwrap()).await.unwrap().items;
        assert_eq!(Vec::from_iter(board.iter().map(|it| (&it.user_id, it.rank))), [(&honest, 1)]);
        assert_eq!(standing(&ratings, &cheat).await, None);

        store.set_banned([].into()).await.unwrap();
        assert_eq!(standing(&ratings, &cheat).await, Some((1538, 2, 1)));
        assert_eq!(standing(&ratings, &honest).await, Some((1462, 2, 2)));

        store.set_banned([cheat.clone().into()].into()).await.unwrap();
        store.erase(&cheat.clone().into()).await.unwrap();
        store.set_banned([].into()).await.unwrap();
        assert_eq!(standing(&ratings, &honest).await, Some((1462, 2, 1)));
    }

    async fn a_rank_is_one_more_than_the_players_above(database: TestDatabase) {
        let ratings = open(&database, false).await;
        let users: Vec<_> = (0..12).map(|n| id::derive(&[&n.to_string()])).collect();
        for game in 0..20 {
            let (winner, loser) = (&users[game % 6], &users[6 + game * game % 6]);
            ratings.apply(&result(winner, loser, Some(winner)), Timestamp(1)).await.unwrap();
        }

        let (mut board, mut token) = (Vec::new(), String::new());
        for _ in 0..4 {
            let page = ratings.leaderboard(&"russian".into(), &Page::new(3, &token).unwrap()).await.unwrap();
            board.extend(page.items);
            token = page.next;
        }
        assert_eq!((board.len(), token.as_str()), (10, ""));
        assert!(board.is_sorted_by(|a, b| a.rating >= b.rating));
        for player in &board {
            let above = board.iter().filter(|other| other.rating > player.rating).count();
            assert_eq!(player.rank as usize, above + 1);
        }
    }
}
