//! What a player's latest games show.

use std::collections::{BTreeMap, BTreeSet};

use damka_fair_play::{Comparison, Figures, Ground, MAX_GAMES, keeps_leaving, keeps_throwing};
use damka_proto::arbiter::v1 as pb;
use damka_runtime::{Result, Timestamp};

use crate::store::{
    Examined, Store, Summary,
    totals::{figures, losses},
};

/// One game that was given up early shows nothing.
const MIN_THROWN: usize = 2;

pub(crate) struct Evidence {
    pub(crate) grounds: BTreeSet<Ground>,
    comparisons: Vec<pb::Comparison>,
    beneficiaries: Vec<pb::Beneficiary>,
}

impl Evidence {
    /// From the player's games that ended after `since`.
    pub(crate) async fn gather(store: &Store, user_id: &str, since: Timestamp) -> Result<Self> {
        let games = store.latest_games(user_id, since).await?;
        let (mut grounds, mut comparisons) = (BTreeSet::new(), Vec::new());
        for standing in store.summaries(user_id).await? {
            let is_alike = |game: &&Examined| {
                (&game.variant, &game.speed) == (&standing.variant, &standing.speed)
            };
            let alike = Vec::from_iter(games.iter().filter(is_alike).take(MAX_GAMES));
            if alike.is_empty() {
                continue;
            }
            let (own, peers) = (figures(&alike)?, store.peers(&standing).await?);
            let their_figures = peers.iter().map(|peer| serde_json::from_str(&peer.figures));
            let comparison = Comparison::new(&own, &their_figures.collect::<Result<Vec<_>, _>>()?);
            grounds.extend(comparison.filter(|it| it.is_suspicious).map(|_| Ground::Engine));
            let (losses, left) = losses(&alike);
            comparisons.push(pb::Comparison {
                variant: standing.variant,
                speed: Some(standing.speed).filter(|speed| !speed.is_empty()),
                rating: standing.rating as i32,
                games: alike.len() as u32,
                own: Some(show(own)),
                losses: losses as u32,
                left: left as u32,
                peers: comparison.map(|comparison| show_peers(&peers, comparison)),
            });
        }

        let (losses, left) = losses(&Vec::from_iter(&games));
        grounds.extend(keeps_leaving(left, losses).then_some(Ground::Leaving));
        let mut by_opponent = BTreeMap::<_, (usize, usize)>::new();
        for game in &games {
            let (thrown, all) = by_opponent.entry(&game.opponent_id).or_default();
            (*thrown, *all) = (*thrown + usize::from(game.thrown), *all + 1);
        }
        by_opponent.retain(|_, (thrown, _)| *thrown >= MIN_THROWN);
        let throws = by_opponent.values().any(|&(thrown, all)| keeps_throwing(thrown, all));
        grounds.extend(throws.then_some(Ground::Thrown));
        let beneficiary = |(id, (thrown, all)): (&String, (usize, usize))| pb::Beneficiary {
            user_id: id.clone(),
            games: all as u32,
            thrown: thrown as u32,
        };
        Ok(Self {
            grounds,
            comparisons,
            beneficiaries: by_opponent.into_iter().map(beneficiary).collect(),
        })
    }
}

fn show(Figures { choices, agreement, loss, usual_time_s, time_spread }: Figures) -> pb::Figures {
    pb::Figures { choices, agreement, loss, usual_time_s, time_spread }
}

fn show_peers(peers: &[Summary], comparison: Comparison) -> pb::Peers {
    let (ratings, sum) =
        (peers.iter().map(|peer| peer.rating as i32), |of: fn(&Summary) -> i64| {
            peers.iter().map(of).sum::<i64>() as f32
        });
    pb::Peers {
        count: peers.len() as u32,
        lowest_rating: ratings.clone().min().unwrap_or_default(),
        highest_rating: ratings.max().unwrap_or_default(),
        median: Some(show(comparison.median)),
        left_share: sum(|peer| peer.left) / sum(|peer| peer.losses).max(1.0),
        deviation: comparison.deviation,
    }
}

impl From<Evidence> for pb::GetEvidenceResponse {
    fn from(Evidence { grounds, comparisons, beneficiaries }: Evidence) -> Self {
        Self {
            grounds: grounds.iter().map(ToString::to_string).collect(),
            comparisons,
            beneficiaries,
        }
    }
}

impl TryFrom<Examined> for pb::ExaminedGame {
    type Error = damka_runtime::Error;

    fn try_from(game: Examined) -> Result<Self> {
        Ok(Self {
            figures: Some(show(figures(&[&game])?)),
            game_id: game.game_id,
            opponent_id: game.opponent_id,
            variant: game.variant,
            result: game.result,
            thrown: game.thrown,
            left: game.left,
            end_time: Timestamp(game.ended_at).field(),
        })
    }
}
