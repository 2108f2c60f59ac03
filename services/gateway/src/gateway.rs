//! What every handler can reach.

use std::{sync::Arc, time::Instant};

use damka_api::{GameId, Problem, Refusal};
use damka_proto::{
    MAX_TREES_BYTES,
    account::v1::{self as account, account_service_client::AccountServiceClient, feed_item::What},
    arbiter::v1::arbiter_service_client::ArbiterServiceClient,
    chat::v1::chat_service_client::ChatServiceClient,
    club::v1::club_service_client::ClubServiceClient,
    coach::v1::coach_service_client::CoachServiceClient,
    game::v1::{self as game, game_service_client::GameServiceClient},
    library::v1::library_service_client::LibraryServiceClient,
    matchmaking::v1::matchmaking_service_client::MatchmakingServiceClient,
    rating::v1::rating_service_client::RatingServiceClient,
    tournament::v1::tournament_service_client::TournamentServiceClient,
    types::v1::Terms,
};
use damka_rules::Variant;
use damka_runtime::{
    Caller, Context, Link, PERSONAL_PREFIX, Peer, Peers, Required, Result, SharedTime, bus::Topic,
    call,
};
use damka_wire::Meter;

use crate::{
    access::{
        admission::Starting,
        cache::AccessCache,
        identity::Identity,
        rate_limits::{Rate, RateLimits},
        signing_keys::SigningKeys,
    },
    health,
    hub::{Hub, mailbox::Notice},
    names::Names,
    play::Streams,
    presence::Sightings,
    samples::Samples,
    settings::Settings,
    topic_reads::TopicReads,
    viewer::Viewer,
};

/// What a handler returns.
pub(crate) type Answer<T> = Result<T, Problem>;

pub(crate) type Shared = axum::extract::State<Arc<Gateway>>;

pub(crate) struct Gateway {
    pub(crate) context: Context,
    pub(crate) settings: Settings,
    pub(crate) account: Peer<AccountServiceClient<Link>>,
    pub(crate) peers: Peers,
    pub(crate) arbiter: Peer<ArbiterServiceClient<Link>>,
    pub(crate) chat: Peer<ChatServiceClient<Link>>,
    pub(crate) club: Peer<ClubServiceClient<Link>>,
    pub(crate) coach: Peer<CoachServiceClient<Link>>,
    pub(crate) game: Peer<GameServiceClient<Link>>,
    pub(crate) library: Peer<LibraryServiceClient<Link>>,
    pub(crate) matchmaking: Peer<MatchmakingServiceClient<Link>>,
    pub(crate) rating: Peer<RatingServiceClient<Link>>,
    pub(crate) tournament: Peer<TournamentServiceClient<Link>>,
    pub(crate) access: Arc<AccessCache>,
    pub(crate) sightings: Arc<Sightings>,
    pub(crate) hub: Arc<Hub>,
    pub(crate) keys: Arc<SigningKeys>,
    pub(crate) limits: RateLimits,
    pub(crate) meter: Meter,
    pub(crate) names: Names,
    pub(crate) streams: Streams,
    pub(crate) samples: Samples,
    pub(crate) topic_reads: TopicReads,
}

impl Gateway {
    pub(crate) async fn start(context: &Context, peers: &Peers, settings: Settings) -> Arc<Self> {
        let account = Peer::new(peers.of("account"), AccountServiceClient::new);
        let game = Peer::new(peers.of("game"), GameServiceClient::new);
        let matchmaking = Peer::new(peers.of("matchmaking"), MatchmakingServiceClient::new);
        let names = Names::start(context, account.clone());
        let keys = SigningKeys::start(&context.tasks, account.clone());
        let (hub, time) = (Hub::start(context, game.clone()), Arc::new(SharedTime::unset()));
        let follower = (hub.clone(), names.clone());
        let access = AccessCache::start(context, account.clone(), move |item| {
            let ((hub, names), topic) = (&follower, Topic::user(&item.user_id.as_str().into()));
            match item.what {
                Some(What::Changed(_)) => {
                    names.forget(&item.user_id);
                    hub.notify(&topic, || Notice::Access);
                }
                Some(What::RevokedGrantId(_)) => hub.notify(&topic, || Notice::Revocation),
                Some(What::Erased(_)) | None => {}
            }
        });
        health::await_account(context, peers.of("account"), keys.clone(), access.clone());
        let sightings = Sightings::start(context, matchmaking.clone());
        health::start(context, time.clone(), sightings.clone(), hub.clone(), peers).await;
        Arc::new(Self {
            context: context.clone(),
            peers: peers.clone(),
            arbiter: Peer::new(peers.of("arbiter"), ArbiterServiceClient::new),
            chat: Peer::new(peers.of("chat"), ChatServiceClient::new),
            club: Peer::new(peers.of("club"), ClubServiceClient::new),
            coach: Peer::new(peers.of("coach"), |link| {
                CoachServiceClient::new(link).max_decoding_message_size(MAX_TREES_BYTES)
            }),
            library: Peer::new(peers.of("library"), |link| {
                LibraryServiceClient::new(link).max_decoding_message_size(MAX_TREES_BYTES)
            })
            .patient(),
            rating: Peer::new(peers.of("rating"), RatingServiceClient::new),
            tournament: Peer::new(peers.of("tournament"), TournamentServiceClient::new),
            sightings,
            matchmaking,
            access,
            limits: RateLimits::start(context, settings.rate_limits),
            meter: Meter::default(),
            samples: Samples::default(),
            topic_reads: TopicReads::new(peers.0.keys().copied()),
            streams: Streams::new(peers.of("game"), time, hub.clone()),
            settings,
            hub,
            account,
            game,
            keys,
            names,
        })
    }

    /// Whose access token or personal token this is. It may be [overdue](crate::access::cache).
    pub(crate) async fn verify(&self, token: &str) -> Result<Identity> {
        let identity = match token.starts_with(PERSONAL_PREFIX) {
            true => self.access.personal(token).await?,
            false => self.keys.verify(token).await?,
        };
        self.access.check(&identity).await?;
        Ok(identity)
    }

    pub(crate) fn viewer(&self, caller: &Caller) -> Viewer {
        Viewer::User(self.access.clone(), caller.clone())
    }

    pub(crate) fn check_no_maintenance(&self) -> Result<()> {
        if self.access.site().maintenance { Err(Refusal::Maintenance.into()) } else { Ok(()) }
    }

    /// For whatever leads to a new game.
    pub(crate) fn admit_game(&self, me: &Identity) -> Result<Starting<'_>> {
        self.check_no_maintenance()?;
        let starting = self.streams.admission.check(Instant::now())?;
        self.limits.check(Rate::Creations, me).map(|()| starting)
    }

    pub(crate) async fn get_game(&self, id: &GameId) -> Result<game::Game> {
        let request = game::GetGameRequest { game_id: id.into() };
        call!(self.game, get_game(request), id).await?.game.required()
    }

    pub(crate) async fn user_named(&self, name: String) -> Result<account::User> {
        let found = call!(self.account, lookup_user(account::LookupUserRequest { name })).await?;
        found.user.required()
    }
}

impl Gateway {
    pub(crate) fn variants(&self) -> impl Iterator<Item = &Variant> {
        let first = &self.settings.branding.variants;
        let mut all = Vec::from_iter(Variant::all().iter().chain(&self.settings.boards));
        all.sort_by_key(|variant| {
            first.iter().position(|id| id == variant.id()).unwrap_or(usize::MAX)
        });
        all.into_iter()
    }

    pub(crate) fn variant(&self, id: &str) -> Result<Variant> {
        let board = self.settings.boards.iter().find(|board| board.id() == id);
        Ok(board.cloned().map_or_else(|| damka_game::variant(id, None), Ok)?)
    }

    /// No other service has the operator's files, so a board travels in the terms.
    pub(crate) fn terms(&self, id: &str) -> Result<Terms> {
        Ok(damka_wire::terms(&self.variant(id)?))
    }
}
