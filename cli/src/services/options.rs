//! The options that are handed to one service or another.

use std::{num::NonZeroUsize, path::PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::{Args, ValueEnum};
use damka_account::{MailServer, Provider, PushHost};
use damka_rules::DrawRules;

const SIGNING_IN: &str = "Signing in, and email";

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Switch {
    On,
    Off,
}

#[derive(Args)]
pub(crate) struct ServiceOptions {
    /// How International and English games are drawn unless a game chooses: house or federation
    #[arg(long, value_name = "RULES", default_value = "house")]
    pub(super) draw_rules: DrawRules,
    /// Whether a draw moves points in the usual Elo way
    #[arg(long, default_value = "off")]
    pub(super) rate_draws: Switch,
    /// Whether the site holds four arenas of its own each day
    #[arg(long, default_value = "on")]
    pub(super) daily_arenas: Switch,
    /// Whether rated games are examined for foul play, in the engine's idle time
    #[arg(long, default_value = "on")]
    pub(super) examine_games: Switch,
    /// Push services to allow beside those of the common browsers: hosts or origins, with commas between them
    #[arg(long, value_name = "HOSTS", value_delimiter = ',')]
    push_hosts: Vec<PushHost>,
    /// How many searches run at a time; one for each core unless given
    #[arg(long, value_name = "N")]
    pub(super) engine_threads: Option<NonZeroUsize>,
    /// Where the engine keeps the endgame tables that it makes; `endgames` in the data folder unless given
    #[arg(long, value_name = "DIR")]
    pub(super) engine_cache_dir: Option<PathBuf>,

    /// OpenID Connect providers, with commas between them: id=ID;name=NAME;issuer=URL;client_id=ID;client_secret=SECRET
    #[arg(long, value_name = "PROVIDERS", value_delimiter = ',', help_heading = SIGNING_IN)]
    sign_in_providers: Vec<String>,
    /// Whether moderators and administrators can use their roles only with a second factor
    #[arg(long, default_value = "off", help_heading = SIGNING_IN)]
    staff_second_factor: Switch,
    /// The mail server, for recovery and notifications: smtp://USER:PASSWORD@HOST:PORT, or smtps://
    #[arg(long, value_name = "URL", help_heading = SIGNING_IN)]
    smtp_url: Option<String>,
    /// Whom emails are from, such as "Our Club <club@example.org>"
    #[arg(long, value_name = "SENDER", help_heading = SIGNING_IN)]
    mail_from: Option<String>,
}

impl ServiceOptions {
    /// Those with secrets are read here, as an error of clap's would repeat them.
    pub(super) fn for_accounts(&self, public_url: Option<&str>) -> Result<damka_account::Settings> {
        let mut providers = Vec::<Provider>::new();
        for (number, text) in (1..).zip(&self.sign_in_providers) {
            let provider: Provider = text
                .parse()
                .map_err(|cause| anyhow!("provider {number} of --sign-in-providers: {cause}"))?;
            ensure!(
                providers.iter().all(|other| other.id() != provider.id()),
                "two of --sign-in-providers have the id {}",
                provider.id()
            );
            providers.push(provider);
        }
        let mail_server = match (&self.smtp_url, &self.mail_from) {
            (None, None) => None,
            (Some(url), Some(from)) => {
                Some(MailServer::new(url, from).map_err(anyhow::Error::msg)?)
            }
            _ => bail!("give both --smtp-url and --mail-from, or neither"),
        };
        // A request's own word for the site's address could send a link for a password to somebody else's.
        let has_links = mail_server.is_some() || !providers.is_empty();
        let public_url = public_url
            .or((!has_links).then_some(""))
            .context("--smtp-url and --sign-in-providers need --public-url")?;
        Ok(damka_account::Settings {
            push_hosts: self.push_hosts.clone(),
            providers,
            mail_server,
            public_url: public_url.to_owned(),
            staff_need_second_factor: self.staff_second_factor == Switch::On,
        })
    }
}
