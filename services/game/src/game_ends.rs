//! Telling other services of every game's end, rated or not. The fact goes into the outbox with the
//! game's last entry, once for each consumer.

use std::sync::Arc;

use damka_game::{Game, Origin, Reason, Setup};
use damka_proto::game::v1::{ApplyGameEndsRequest, ApplyGameEndsResponse, GameEnded};
use damka_runtime::{
    Context, Database, Error, Link, Peer, Peers, Result, Timestamp,
    bus::{Bus, Topic},
    notices,
    outbox::{self, Relay},
};
use damka_types::UserId;
use damka_wire::IntoProto;
use tonic::{Request, client::Grpc};
use tonic_prost::ProstCodec;

use crate::game_notices;

/// A service that has the method `ApplyGameEnds`.
#[derive(Clone, Copy, Debug)]
pub struct Consumer {
    /// Its name, under which the outbox keeps what it has yet to acknowledge.
    pub name: &'static str,
    /// Its full name in gRPC.
    pub grpc_name: &'static str,
    /// Which games it is told of.
    pub ends: Ends,
}

/// Which games' ends a service follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ends {
    /// Those of every game.
    All,
    /// Those of all games but the ones that are to appear in no public list.
    Listed,
    /// Those among them that count, and were rated.
    Rated,
    /// Only those in which somebody let down a stranger, by leaving or by not beginning.
    Left,
    /// Only those of the games that tournaments began.
    OfTournaments,
    /// Only those of the games that classes began.
    OfClasses,
}

impl Ends {
    fn include(self, setup: &Setup, end: &GameEnded) -> bool {
        match self {
            Self::All => true,
            Self::Listed => !setup.unlisted,
            Self::Rated => !setup.unlisted && setup.unrated.is_none() && !end.void,
            Self::Left => !setup.unlisted && end.leaver_id.is_some(),
            Self::OfTournaments => matches!(setup.origin, Some(Origin::Tournament { .. })),
            Self::OfClasses => matches!(setup.origin, Some(Origin::Class { .. })),
        }
    }
}

#[derive(Default)]
pub(crate) struct GameEnds {
    pub(crate) consumers: Vec<(&'static str, Ends)>,
    pub(crate) relay: Relay,
}

impl GameEnds {
    pub(crate) fn start(
        context: &Context,
        db: &Database,
        peers: &Peers,
        consumers: &[Consumer],
    ) -> Self {
        let relay = Relay::default();
        for &Consumer { name, grpc_name, .. } in consumers {
            let (peer, bus) = (Peer::new(peers.of(name), Grpc::new), context.bus.clone());
            relay.start(&context.tasks, db.clone(), "results", name, move |ends| {
                deliver(peer.clone(), grpc_name, bus.clone(), ends)
            });
        }
        Self {
            consumers: consumers.iter().map(|consumer| (consumer.name, consumer.ends)).collect(),
            relay,
        }
    }

    /// The outbox's rows for a game. There are none while it goes on.
    pub(crate) fn rows(&self, game: &Game, queued_at: Timestamp) -> Result<Vec<outbox::Model>> {
        let (Some(end), setup) = (game.outcome(), game.setup()) else { return Ok(Vec::new()) };
        let ended = GameEnded {
            game_id: game.id().into(),
            variant: setup.terms.variant.to_string(),
            user_ids: setup.people().into_iter().map(Into::into).collect(),
            winner_id: end.winner.and_then(|seat| setup.players[seat].user_id()).map(Into::into),
            winner_side: end.winner.map(|seat| game.side(seat)).into_proto(),
            reason: end.reason.into_proto(),
            void: game.is_void(),
            unrated_reason: setup.unrated.into_proto(),
            unlisted: setup.unlisted,
            origin: setup.origin.clone().into_proto(),
            speed: setup.terms.time_control.speed().into_proto(),
            turn: game.board().position().turn().into_proto(),
            end_time_ms: game.changed_at().0,
            leaver_id: leaver(game).map(Into::into),
        };
        let told = self.consumers.iter().filter(|(_, ends)| ends.include(setup, &ended));
        let row =
            |(consumer, _): &(&str, Ends)| outbox::row(consumer, game.id(), queued_at, &ended);
        let notices = setup
            .terms
            .is_correspondence()
            .then(|| notices::row(game.id(), &game_notices::of_end(game)));
        told.map(row).chain(notices).collect()
    }
}

/// Whoever left a live game with a stranger, resigned it before it counted, or never made their first move.
fn leaver(game: &Game) -> Option<&UserId> {
    let (end, setup) = (game.outcome()?, game.setup());
    let is_with_stranger = matches!(setup.origin, Some(Origin::Challenge { .. }))
        && !setup.by_link
        && setup.house_bot().is_none()
        && game.seats().len() == 2;
    let seat = match end.reason {
        _ if !is_with_stranger || setup.terms.is_correspondence() => None,
        Reason::Expired => {
            game.seats().find(|seat| game.side(*seat) == game.board().position().turn())
        }
        Reason::Resignation if !game.is_void() => None,
        Reason::Resignation | Reason::Abandonment => {
            end.winner.and_then(|winner| game.seats().find(|seat| *seat != winner))
        }
        _ => None,
    };
    setup.players[seat?].user_id()
}

/// What the consumer has changed is announced from here, before the outbox forgets the ends, so that
/// a crash can repeat an announcement but not lose it.
async fn deliver(
    consumer: Peer<Grpc<Link>>,
    grpc_name: &str,
    bus: Arc<dyn Bus>,
    ends: Vec<GameEnded>,
) -> Result<()> {
    let path: http::uri::PathAndQuery =
        format!("/{grpc_name}/ApplyGameEnds").parse().map_err(Error::internal)?;
    let request = ApplyGameEndsRequest { ends };
    let apply = |mut client: Grpc<Link>| {
        let (request, path) = (Request::new(request.clone()), path.clone());
        async move {
            client.ready().await.map_err(Error::unavailable)?;
            Ok(client
                .unary::<_, ApplyGameEndsResponse, _>(request, path, ProstCodec::default())
                .await?)
        }
    };
    let applied = consumer.patient().ask(None, apply).await?.into_inner();
    for end in request.ends {
        let Some(subject) = applied.get_changed(&end.game_id) else { continue };
        bus.publish_change(Topic::table(&end.game_id.into()), subject);
        for user_id in end.user_ids {
            bus.publish_change(Topic::own_state(&user_id.into()), subject);
        }
    }
    Ok(())
}
