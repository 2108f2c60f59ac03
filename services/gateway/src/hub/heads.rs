//! Finding the moves that were never announced. For a while after anything that may have lost one,
//! the stored heads of all watched games are read, and a socket that is behind, or ahead, is told to
//! catch up. While all is well, nothing is read.

use std::{collections::HashMap, sync::Arc, time::Duration};

use damka_api::GameId;
use damka_proto::game::v1::{BatchGetHeadsRequest, game_service_client::GameServiceClient};
use damka_runtime::{Link, Peer, Result, bus::Topic, call};
use tokio::time::{Instant, sleep};

use super::{
    Hub,
    mailbox::{Mailbox, Notice},
};

const INTERVAL: Duration = Duration::from_secs(2);
/// A commit that was given up may still land, for as long as the database is given to answer.
const DOUBT_LASTS: Duration = Duration::from_secs(10);
/// News that is merely on its way gets this long to arrive. Catching up costs far more than a move,
/// so a gateway that did it for being slow would get slower still.
const ON_ITS_WAY: Duration = Duration::from_millis(300);
const HEADS_AT_ONCE: usize = 500;

impl Hub {
    /// Says that some watched game may have changed without an announcement.
    pub(crate) fn doubt(&self) {
        self.doubted_at.send_replace(Instant::now());
    }

    /// The same for every gateway.
    pub(crate) fn share_doubt(&self) {
        let mut shared_at = self.shared_doubt_at.lock();
        if shared_at.is_none_or(|at| at.elapsed() > INTERVAL) {
            *shared_at = Some(Instant::now());
            self.bus.publish_doubt();
        }
    }

    pub(super) async fn check_heads_while_in_doubt(
        self: Arc<Self>,
        game: Peer<GameServiceClient<Link>>,
    ) {
        let mut doubted_at = self.doubted_at.subscribe();
        while doubted_at.changed().await.is_ok() {
            while doubted_at.borrow_and_update().elapsed() < DOUBT_LASTS {
                if self.check_heads(&game).await.is_err() {
                    self.doubt();
                }
                sleep(INTERVAL).await;
            }
        }
    }

    async fn check_heads(&self, game: &Peer<GameServiceClient<Link>>) -> Result<()> {
        // Noted before the heads are read, so that no news which came meanwhile is taken for lost.
        let furthest: HashMap<_, _> = self
            .topics
            .lock()
            .iter()
            .filter_map(|(topic, it)| topic.game_id().zip(it.furthest()))
            .collect();
        let watched: Vec<_> = furthest.keys().map(String::from).collect();
        let mut heads = Vec::new();
        for game_ids in watched.chunks(HEADS_AT_ONCE) {
            let request = BatchGetHeadsRequest { game_ids: game_ids.to_vec() };
            for (game_id, head) in call!(game, batch_get_heads(request)).await?.heads {
                let game_id = GameId::from(game_id);
                if furthest.get(&game_id).is_some_and(|seq| *seq > head) {
                    let ahead = || Notice::Unsure { game_id: game_id.clone() };
                    self.notify(&Topic::game(&game_id), ahead);
                } else if !self.behind(&game_id, head).is_empty() {
                    heads.push((game_id, head));
                }
            }
        }
        if !heads.is_empty() {
            sleep(ON_ITS_WAY).await;
        }
        for (game_id, head) in heads {
            for mailbox in self.behind(&game_id, head) {
                mailbox.post(Notice::Behind { game_id: game_id.clone(), head });
            }
        }
        Ok(())
    }

    /// The mailboxes of a game's watchers who have not come to `head`.
    fn behind(&self, game_id: &GameId, head: u32) -> Vec<Mailbox> {
        let topics = self.topics.lock();
        let audience = topics.get(&Topic::game(game_id));
        let members = audience.into_iter().flat_map(|audience| audience.members.values());
        let behind = members.filter(|member| member.reached.seq() < head);
        behind.map(|member| member.mailbox.clone()).collect()
    }
}
