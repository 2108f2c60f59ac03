//! The best game in play, for whoever only wants to watch.

use std::time::Duration;

use damka_bots::HouseBot;
use damka_proto::{
    game::v1::{Game, ListLiveGamesRequest},
    rating::v1::BatchGetStandingsRequest,
    types::v1::Seat,
};
use damka_runtime::{Result, Timestamp, call};

use crate::gateway::Gateway;

/// It is chosen from so many of the newest games.
const CANDIDATES: u32 = 100;
/// A game in which nothing has happened for this long is not worth watching.
const STALE: Duration = Duration::from_secs(180);

/// A game between people comes before one with a house bot, one that has begun before one that has
/// not, and then that with the higher ratings.
pub(crate) async fn best(gateway: &Gateway) -> Result<Option<Game>> {
    let read = async {
        let request = ListLiveGamesRequest { page_size: CANDIDATES, ..Default::default() };
        let mut games = call!(gateway.game, list_live_games(request)).await?.games;
        games.retain(|game| Timestamp::now().since(Timestamp(game.stamp)) < STALE);
        let user_ids = games.iter().flat_map(players).map(str::to_owned).collect();
        let variants = games.iter().map(|game| variant(game).to_owned()).collect();
        let found = call!(
            gateway.rating,
            batch_get_standings(BatchGetStandingsRequest { user_ids, variants })
        )
        .await?;
        let rating = |game: &Game, user_id: &str| {
            let own = found
                .standings
                .iter()
                .find(|it| it.user_id == user_id && it.variant == variant(game));
            let fixed = HouseBot::of(user_id).and_then(|bot| bot.in_variant(variant(game)));
            own.map(|it| it.rating)
                .or(fixed.map(|it| it.rating))
                .unwrap_or(found.initial_practice_rating)
        };
        Ok(games.into_iter().max_by_key(|game| {
            let mean =
                players(game).map(|id| rating(game, id)).sum::<i32>() / game.seats.len() as i32;
            (players(game).all(|id| HouseBot::of(id).is_none()), !game.moves.is_empty(), mean)
        }))
    };
    gateway.samples.featured.get((), read).await
}

fn players(game: &Game) -> impl Iterator<Item = &str> {
    game.seats.iter().filter_map(Seat::user_id)
}

fn variant(game: &Game) -> &str {
    game.terms.as_ref().map_or("", |terms| &terms.variant)
}
