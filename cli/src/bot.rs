//! `damka bot`: an engine that speaks Hub, as a player on a site.
//!
//! It keeps nothing of its own. The socket only says when to look, and what to do is then read from
//! the site, so a restart of the site, the engine or this program loses nothing.

mod engines;
mod games;
mod site;

use std::{num::NonZeroUsize, sync::Arc, time::Duration};

use anyhow::{Context, Result, anyhow, ensure};
use clap::value_parser;
use damka_api::{Challenge, Game, Problem, ServerFrame, User};
use damka_client::Error;
use damka_lab::hub;
use damka_rules::Variant;
use reqwest::Method;
use serde::de::IgnoredAny;
use tokio::time::sleep;
use url::Url;

use self::{engines::Engines, games::Games, site::Site};
use crate::site_url;

/// The least pause before a site that is away is tried again.
const RECONNECT: Duration = Duration::from_secs(1);

/// A game with no clock can stand still for days, so it takes none of the places of `--games`. The
/// two limits together stay within the 100 games that a socket may watch.
const MAX_UNTIMED: usize = 32;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The site
    #[arg(long, value_parser = site_url::parse)]
    url: Url,
    /// A personal token of an account that has declared itself a bot
    #[arg(long, env = "DAMKA_BOT_TOKEN", hide_env_values = true)]
    token: String,
    /// A variant to accept; give it once for each [default: those that the engine lists]
    #[arg(long, value_name = "ID", value_parser = Variant::by_id)]
    variant: Vec<Variant>,
    /// How many games with a clock it plays at once; each may have an engine of its own
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u8).range(1..=64))]
    games: u8,
    /// The longest that a move may take; on a short clock it takes less
    #[arg(long, value_name = "MS", default_value_t = 2000, value_parser = value_parser!(u64).range(1..=600_000))]
    move_ms: u64,
    /// The engine and its arguments, after `--`
    #[arg(last = true, required = true)]
    command: Vec<String>,
}

struct Bot {
    site: Site,
    me: User,
    variants: Vec<Variant>,
    max_games: usize,
    games: Games,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let Args { url, token, variant: mut variants, games, move_ms, command } = args;
    let listed =
        hub::Client::variants(&command).map_err(|cause| anyhow!(cause)).context("the engine")?;
    if variants.is_empty() {
        variants = listed.into_iter().cloned().collect();
    }
    ensure!(
        !variants.is_empty(),
        "the engine lists no variant that is known here; name one with --variant"
    );
    let (site, max_games) = (Site::new(url, token)?, usize::from(games));
    let at_once = NonZeroUsize::new(max_games).context("--games is at least 1")?;
    let engines = Arc::new(Engines::new(command, at_once, Duration::from_millis(move_ms)));
    tokio::runtime::Runtime::new()?.block_on(async {
        let me: User = loop {
            match site.call(Method::GET, "/me").await {
                Ok(me) => break me,
                Err(error) if error.pause().is_some() => wait_out(error).await,
                Err(error) => return Err(error).context("the site"),
            }
        };
        ensure!(
            me.bot,
            "{} is not a bot. Declare it one on the site's account page, or with PUT /api/v1/me/bot; that can't be undone",
            me.name
        );
        let games = Games::new(site.clone(), me.id.clone(), engines);
        let mut bot = Bot { site, me, variants, max_games, games };
        loop {
            let Err(error) = bot.stay_connected().await;
            // The site has answered before, so any other failure may be a restart behind a proxy.
            if let Error::Refused(Problem { status: 401 | 403, .. }) = error {
                return Err(error).context("the site");
            }
            wait_out(error).await;
        }
    })
}

async fn wait_out(error: Error) {
    eprintln!("damka: {error}; trying again");
    sleep(error.pause().unwrap_or_default() + RECONNECT).await;
}

impl Bot {
    async fn stay_connected(&mut self) -> Result<std::convert::Infallible, Error> {
        let mut socket = self.site.connect().await?;
        eprintln!("{} is online, and accepts challenges.", self.me.name);
        loop {
            match socket.next().await? {
                ServerFrame::Moved { game, .. } => self.games.look_at(&game),
                ServerFrame::Game { game } => self.games.look_at(&game.id),
                // A heartbeat is a reason to look too, in case news has been lost.
                ServerFrame::Snapshot { .. }
                | ServerFrame::Changed { .. }
                | ServerFrame::Challenge { .. }
                | ServerFrame::Heartbeat { .. } => {
                    let live = self.games.catch_up().await?;
                    self.answer_challenges(&live).await?;
                    socket.watch_only(live.into_iter().map(|game| game.id).collect()).await?;
                }
                _ => {}
            }
        }
    }

    async fn answer_challenges(&self, live: &[Game]) -> Result<(), Error> {
        let timed = live.iter().filter(|game| game.clock.is_some()).count();
        let mut timed_room = self.max_games.saturating_sub(timed);
        let mut untimed_room = MAX_UNTIMED.saturating_sub(live.len() - timed);
        let mut open: Vec<Challenge> = self.site.list("/me/challenges").await?;
        open.retain(|challenge| challenge.creator.id != self.me.id);
        // Whoever asked first is answered first.
        for challenge in open.iter().rev() {
            let room = match (challenge.clock, challenge.days_per_move) {
                (Some(_), _) => &mut timed_room,
                (None, None) => &mut untimed_room,
                // The site limits correspondence games.
                (None, Some(_)) => &mut 1,
            };
            let accepts = self.variants.iter().any(|variant| variant.id() == &*challenge.variant)
                && *room > 0;
            let path = format!("/challenges/{}", challenge.id);
            let accepted =
                accepts && is_done(self.site.call(Method::POST, &format!("{path}/accept")).await)?;
            if !accepted {
                is_done(self.site.call(Method::DELETE, &path).await)?;
            }
            *room -= usize::from(accepted);
        }
        Ok(())
    }
}

/// A refusal means that the challenge has been withdrawn meanwhile, or can't be taken.
fn is_done(answer: Result<IgnoredAny, Error>) -> Result<bool, Error> {
    match answer {
        Err(error) if error.pause().is_some() => Err(error),
        answer => Ok(answer.is_ok()),
    }
}
