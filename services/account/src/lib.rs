//! The account service: guests, accounts, tokens, profiles, photos, settings, blacklists, friends
//! and notifications.

mod access;
mod accounts;
pub mod admin;
mod administration;
mod child_mode;
mod credentials;
mod friends;
mod grpc;
mod guess_limits;
mod kind;
mod mail;
mod name;
mod notifications;
mod password;
mod photo;
mod profiles;
mod pupils;
mod recovery_code;
mod settings;
mod sign_in;
mod store;
#[cfg(test)]
mod tests;
mod token;
mod token_request;
mod user;

use std::time::Duration;

use damka_proto::account::v1::account_service_server::AccountServiceServer;
pub use damka_proto::account::v1::account_service_server::SERVICE_NAME;
use damka_runtime::{Context, Database, Result, Secret, Timestamp};
use tonic::service::Routes;

use crate::{
    accounts::Accounts, grpc::Grpc, mail::Mailer, notifications::Notifications, profiles::Profiles,
    sign_in::Providers, store::Store, token::Signer,
};
pub use crate::{mail::MailServer, notifications::PushHost, sign_in::Provider, store::Migrator};

const SWEEP: Duration = Duration::from_secs(600);
/// The largest photo, and room for the rest of its request.
const MAX_REQUEST_BYTES: usize = damka_proto::MAX_PHOTO_BYTES + (1 << 20);

/// What an operator chooses for the service.
#[derive(Default)]
pub struct Settings {
    /// Pushes go to the known push services, and to these.
    pub push_hosts: Vec<PushHost>,
    /// Those through which users may sign in.
    pub providers: Vec<Provider>,
    /// Without one, the site sends no email.
    pub mail_server: Option<MailServer>,
    /// The site's address for its users, to which providers and the links in emails lead.
    pub public_url: String,
    /// Whether a moderator or an administrator can use their role only with a second factor.
    pub staff_need_second_factor: bool,
}

/// Starts the service. The first signing key signs tokens, and all of them verify.
pub async fn start(
    context: &Context,
    db: Database,
    signing_keys: &[Secret],
    settings: Settings,
) -> Result<Routes> {
    let store = Store::new(db, context.bus.clone());
    let accounts =
        Accounts::new(store.clone(), Signer::new(signing_keys)?, settings.staff_need_second_factor);
    let profiles = Profiles::new(store.clone());
    let Settings { push_hosts, providers, mail_server, public_url, .. } = settings;
    let notifications = Notifications::start(context, store.clone(), push_hosts).await?;
    let mailer = mail_server.map(|server| Mailer::new(store.clone(), server, public_url.clone()));
    mail::start_counting();
    mailer.iter().for_each(|mailer| mailer.start(context));
    let providers = Providers::new(providers, public_url);
    context.tasks.repeat(SWEEP, move || {
        let store = store.clone();
        async move { store.forget_old(Timestamp::now()).await }
    });
    let server =
        AccountServiceServer::new(Grpc { accounts, profiles, notifications, providers, mailer });
    Ok(Routes::new(server.max_decoding_message_size(MAX_REQUEST_BYTES)))
}
