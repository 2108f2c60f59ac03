//! What every handler can reach.

use std::{sync::Arc, time::Instant};

use damka_proto::{
    account::v1::{self as account, account_service_client::AccountServiceClient},
    chat::v1::chat_service_client::ChatServiceClient,
    coach::v1::coach_service_client::CoachServiceClient,
    game::v1::{self as game, game_service_client::GameServiceClient},
    matchmaking::v1::matchmaking_service_client::MatchmakingServiceClient,
    rating::v1::rating_service_client::RatingServiceClient,
};
use damka_runtime::{
    Caller, Context, Link, PERSONAL_PREFIX, Peer, Replicas, Result, SharedTime, call,
};
use damka_wire::Meter;

use crate::{
    Settings,
    access::Accesses,
    admission::Starting,
    attendance::Attendance,
    auth::Identity,
    health,
    hub::Hub,
    keys::Keys,
    limits::{Limits, Rate},
    names::Names,
    play::Streams,
    problem::Answer,
};

/// The services that the gateway calls.
#[allow(missing_docs, reason = "each is the service of its name")]
pub struct Peers {
    pub account: Replicas,
    pub chat: Replicas,
    pub coach: Replicas,
    pub game: Replicas,
    pub matchmaking: Replicas,
    pub rating: Replicas,
}

pub(crate) type Shared = axum::extract::State<Arc<Gateway>>;

pub(crate) struct Gateway {
    pub(crate) context: Context,
    pub(crate) settings: Settings,
    pub(crate) account: Peer<AccountServiceClient<Link>>,
    pub(crate) chat: Peer<ChatServiceClient<Link>>,
    pub(crate) coach: Peer<CoachServiceClient<Link>>,
    pub(crate) game: Peer<GameServiceClient<Link>>,
    pub(crate) matchmaking: Peer<MatchmakingServiceClient<Link>>,
    pub(crate) rating: Peer<RatingServiceClient<Link>>,
    pub(crate) accesses: Arc<Accesses>,
    pub(crate) attendance: Arc<Attendance>,
    pub(crate) hub: Arc<Hub>,
    pub(crate) keys: Arc<Keys>,
    pub(crate) limits: Limits,
    pub(crate) meter: Meter,
    pub(crate) names: Names,
    pub(crate) streams: Streams,
}

impl Gateway {
    pub(crate) async fn start(context: &Context, peers: Peers, settings: Settings) -> Arc<Self> {
        let account = Peer::new(&peers.account, AccountServiceClient::new);
        let game = Peer::new(&peers.game, GameServiceClient::new);
        let matchmaking = Peer::new(&peers.matchmaking, MatchmakingServiceClient::new);
        let names = Names::start(context, account.clone());
        let keys = Keys::start(&context.tasks, account.clone());
        let (hub, time) = (Hub::start(context, game.clone()), Arc::new(SharedTime::unset()));
        let accesses = Accesses::start(context, account.clone(), hub.clone(), names.clone());
        health::await_account(context, &peers.account, keys.clone(), accesses.clone());
        let attendance = Attendance::start(context, matchmaking.clone());
        health::start(context, time.clone(), attendance.clone(), &peers).await;
        Arc::new(Self {
            context: context.clone(),
            chat: Peer::new(&peers.chat, ChatServiceClient::new),
            coach: Peer::new(&peers.coach, CoachServiceClient::new),
            rating: Peer::new(&peers.rating, RatingServiceClient::new),
            attendance,
            matchmaking,
            accesses,
            limits: Limits::start(&context.tasks, settings.rate_limits),
            meter: Meter::default(),
            streams: Streams::new(&peers.game, time),
            settings,
            hub,
            account,
            game,
            keys,
            names,
        })
    }

    /// Whose access token or personal token this is. It may be [overdue](crate::access).
    pub(crate) async fn verify(&self, token: &str) -> Result<Identity> {
        let identity = match token.starts_with(PERSONAL_PREFIX) {
            true => self.accesses.personal(token).await?,
            false => self.keys.verify(token).await?,
        };
        self.accesses.check(&identity).await?;
        Ok(identity)
    }

    /// For whatever leads to a new game.
    pub(crate) fn admit_game(&self, caller: &Caller) -> Answer<Starting<'_>> {
        let starting = self.streams.admission.check(Instant::now())?;
        self.limits.check(Rate::Creations, &caller.id).map(|()| starting)
    }

    pub(crate) async fn get_game(&self, id: &str) -> Result<game::Game> {
        let request = game::GetGameRequest { game_id: id.to_owned() };
        Ok(call!(self.game, get_game(request), id).await?.game.unwrap_or_default())
    }

    pub(crate) async fn user_named(&self, name: String) -> Result<account::User> {
        let found = call!(self.account, lookup_user(account::LookupUserRequest { name })).await?;
        Ok(found.user.unwrap_or_default())
    }
}
