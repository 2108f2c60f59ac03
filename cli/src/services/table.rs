//! Every service, declared once. `docs/contributing.md` says how to add one.

use std::{num::NonZeroUsize, thread};

use damka_game_service::{Consumer, Ends};

use super::{
    declaration::{Declaration, open},
    options::Switch,
};

/// They start in this order, each after those that it `calls`.
pub(super) const SERVICES: &[&Declaration] = &[
    &ACCOUNT,
    &ENGINE,
    &RATING,
    &GAME,
    &MATCHMAKING,
    &COACH,
    &ARBITER,
    &CLUB,
    &TOURNAMENT,
    &LIBRARY,
    &CHAT,
    &GATEWAY,
];

pub(super) const ACCOUNT: Declaration = Declaration {
    name: "account",
    database: Some(open::<damka_account::Migrator>),
    calls: &[],
    tells: &[],
    uses_bus: true,
    follows_game_ends: None,
    grpc: Some((damka_account::SERVICE_NAME, |it| {
        Box::pin(async move {
            let (keys, settings) = ((it.signing_keys)()?, it.options.for_accounts(it.public_url)?);
            Ok(damka_account::start(it.context, it.db()?, &keys, settings).await?)
        })
    })),
};

const ENGINE: Declaration = Declaration {
    name: "engine",
    database: None,
    calls: &[],
    tells: &[],
    uses_bus: false,
    follows_game_ends: None,
    grpc: Some((damka_engine::SERVICE_NAME, |it| {
        Box::pin(async move {
            let cores = || thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
            let threads = it.options.engine_threads.unwrap_or_else(cores);
            let cache = it.options.engine_cache_dir.clone();
            Ok(damka_engine::start(
                threads,
                cache.unwrap_or_else(|| it.data_folder.join("endgames")),
            ))
        })
    })),
};

const RATING: Declaration = Declaration {
    name: "rating",
    database: Some(open::<damka_rating::Migrator>),
    calls: &["account"],
    tells: &[],
    uses_bus: false,
    follows_game_ends: Some(Ends::All),
    grpc: Some((damka_rating::SERVICE_NAME, |it| {
        Box::pin(async move {
            let rate_draws = it.options.rate_draws == Switch::On;
            Ok(damka_rating::start(it.context, it.db()?, &it.peers, rate_draws))
        })
    })),
};

pub(super) const GAME: Declaration = Declaration {
    name: "game",
    database: Some(open::<damka_game_service::Migrator>),
    calls: &["account", "engine"],
    tells: &[],
    uses_bus: true,
    follows_game_ends: None,
    grpc: Some((damka_game_service::SERVICE_NAME, |it| {
        Box::pin(async move {
            let consumer = |service: &&Declaration| {
                Some(Consumer {
                    name: service.name,
                    grpc_name: service.grpc?.0,
                    ends: service.follows_game_ends?,
                })
            };
            let consumers: Vec<_> = SERVICES.iter().filter_map(consumer).collect();
            let draw_rules = it.options.draw_rules;
            let further = it.game_databases.clone();
            Ok(damka_game_service::start(
                it.context,
                it.db()?,
                further,
                &it.peers,
                &consumers,
                draw_rules,
            )
            .await?)
        })
    })),
};

const MATCHMAKING: Declaration = Declaration {
    name: "matchmaking",
    database: Some(open::<damka_matchmaking::Migrator>),
    calls: &["account", "game", "rating"],
    tells: &[],
    uses_bus: true,
    follows_game_ends: Some(Ends::Left),
    grpc: Some((damka_matchmaking::SERVICE_NAME, |it| {
        Box::pin(async move { Ok(damka_matchmaking::start(it.context, it.db()?, &it.peers)) })
    })),
};

const COACH: Declaration = Declaration {
    name: "coach",
    database: Some(open::<damka_coach::Migrator>),
    calls: &["account", "engine", "game"],
    tells: &[],
    uses_bus: false,
    follows_game_ends: None,
    grpc: Some((damka_coach::SERVICE_NAME, |it| {
        Box::pin(async move { Ok(damka_coach::start(it.context, it.db()?, &it.peers)) })
    })),
};

const ARBITER: Declaration = Declaration {
    name: "arbiter",
    database: Some(open::<damka_arbiter::Migrator>),
    calls: &["account", "engine", "game", "rating"],
    tells: &[],
    uses_bus: false,
    follows_game_ends: Some(Ends::Rated),
    grpc: Some((damka_arbiter::SERVICE_NAME, |it| {
        Box::pin(async move {
            let examines = it.options.examine_games == Switch::On;
            Ok(damka_arbiter::start(it.context, it.db()?, &it.peers, examines))
        })
    })),
};

const CLUB: Declaration = Declaration {
    name: "club",
    database: Some(open::<damka_club::Migrator>),
    calls: &["account", "coach", "game"],
    tells: &["chat"],
    uses_bus: true,
    follows_game_ends: Some(Ends::OfClasses),
    grpc: Some((damka_club::SERVICE_NAME, |it| {
        Box::pin(async move { Ok(damka_club::start(it.context, it.db()?, &it.peers)) })
    })),
};

const TOURNAMENT: Declaration = Declaration {
    name: "tournament",
    database: Some(open::<damka_tournament::Migrator>),
    calls: &["account", "club", "game", "rating"],
    tells: &["chat"],
    uses_bus: true,
    follows_game_ends: Some(Ends::OfTournaments),
    grpc: Some((damka_tournament::SERVICE_NAME, |it| {
        Box::pin(async move {
            let has_daily_arenas = it.options.daily_arenas == Switch::On;
            Ok(damka_tournament::start(it.context, it.db()?, &it.peers, has_daily_arenas))
        })
    })),
};

pub(super) const LIBRARY: Declaration = Declaration {
    name: "library",
    database: Some(open::<damka_library::Migrator>),
    calls: &["account", "club", "game"],
    tells: &["chat"],
    uses_bus: true,
    follows_game_ends: Some(Ends::Listed),
    grpc: Some((damka_library::SERVICE_NAME, |it| {
        Box::pin(async move { Ok(damka_library::start(it.context, it.db()?, &it.peers)) })
    })),
};

const CHAT: Declaration = Declaration {
    name: "chat",
    database: Some(open::<damka_chat::Migrator>),
    calls: &["account", "arbiter", "club", "game", "tournament"],
    tells: &[],
    uses_bus: true,
    follows_game_ends: None,
    grpc: Some((damka_chat::SERVICE_NAME, |it| {
        Box::pin(async move { Ok(damka_chat::start(it.context, it.db()?, &it.peers)) })
    })),
};

pub(super) const GATEWAY: Declaration = Declaration {
    name: "gateway",
    database: None,
    calls: &[
        "account",
        "arbiter",
        "chat",
        "club",
        "coach",
        "game",
        "library",
        "matchmaking",
        "rating",
        "tournament",
    ],
    tells: &[],
    uses_bus: true,
    follows_game_ends: None,
    grpc: None,
};
