//! Sending email. A message is stored first, so a request never waits for the mail server. A replica
//! claims one by putting off its time, so after a failure or a crash it is sent again.

mod letters;
mod server;

use std::{
    sync::{Arc, LazyLock},
    time::Duration,
};

use damka_runtime::{Context, Error, Result, Timestamp, id, telemetry};
use damka_types::Refusal;
use lettre::{
    Address, AsyncTransport, Message,
    message::{Mailbox, header::ContentType},
};
use opentelemetry::{KeyValue, metrics::Counter};
use tokio::sync::Notify;

pub(crate) use self::letters::{Letter, language};
pub use self::server::MailServer;
use crate::{
    settings,
    store::{Mail, Notification, Store, User},
};

/// A notification is told by email if it is still unread after this long.
pub(crate) const REMINDER_DELAY: Duration = Duration::from_secs(15 * 60);
const POLL: Duration = Duration::from_secs(10);
/// The pause before a retry is as long as the message is old, and at least this.
const FIRST_RETRY: Duration = Duration::from_secs(60);
/// The longest that SMTP carries.
const MAX_ADDRESS_BYTES: usize = 254;

static MAILS: LazyLock<Counter<u64>> =
    LazyLock::new(|| telemetry::counter("damka.mails", "Messages handed to the mail server"));

#[derive(Clone)]
pub(crate) struct Mailer {
    store: Store,
    server: MailServer,
    public_url: String,
    has_mail: Arc<Notify>,
}

impl Mailer {
    pub(crate) fn new(store: Store, server: MailServer, public_url: String) -> Self {
        Self { store, server, public_url, has_mail: Arc::default() }
    }

    pub(crate) fn start(&self, context: &Context) {
        let mailer = self.clone();
        context.tasks.spawn(async move {
            loop {
                // A failure has been logged, and the next round is its retry.
                mailer.queue_reminders(Timestamp::now()).await.ok();
                mailer.deliver_due().await.ok();
                tokio::time::timeout(POLL, mailer.has_mail.notified()).await.ok();
            }
        });
    }

    pub(crate) async fn send(&self, to: &User, letter: Letter<'_>, now: Timestamp) -> Result<()> {
        if let Some(mail) = self.write(to, letter, now) {
            self.store.queue_mail(mail).await?;
            self.has_mail.notify_one();
        }
        Ok(())
    }

    pub(crate) async fn queue_reminders(&self, now: Timestamp) -> Result<()> {
        for user_id in self.store.owed_reminders(now).await? {
            let user = self.store.user(&user_id).await?;
            let write = |untold: Vec<Notification>| {
                let user = user.filter(|user| {
                    settings::complete(&user.settings).is_ok_and(|it| it.notify_by_email())
                })?;
                let unread = untold.into_iter().filter(|row| !row.read);
                let kinds = Vec::from_iter(unread.filter_map(|row| row.kind?.parse().ok()));
                self.write(&user, Letter::Reminder(&kinds), now).filter(|_| !kinds.is_empty())
            };
            self.store.queue_reminder(&user_id, write).await?;
        }
        Ok(())
    }

    /// There is nothing for a user without an address.
    fn write(&self, to: &User, letter: Letter<'_>, now: Timestamp) -> Option<Mail> {
        let chosen = settings::complete(&to.settings).ok()?.language.filter(|it| it != "auto");
        let site = self.server.from.name.as_deref().unwrap_or(&self.public_url);
        let (subject, body) = letter.write(
            chosen.as_deref().unwrap_or(&to.email_language),
            &to.name,
            site,
            &self.public_url,
        );
        let (id, user_id, address) = (id::random(), to.id.clone(), to.email.clone()?);
        Some(Mail { id, user_id, address, subject, body, created_at: now.0, due_at: now.0 })
    }

    async fn deliver_due(&self) -> Result<()> {
        for mail in self.store.due_mails(Timestamp::now()).await? {
            let now = Timestamp::now();
            let retry = now + now.since(Timestamp(mail.created_at)).max(FIRST_RETRY);
            if !self.store.put_off_mail(&mail, retry).await? {
                continue;
            }
            let sent = self.server.transport.send(self.message(&mail)?).await;
            MAILS.add(1, &[KeyValue::new("outcome", if sent.is_ok() { "sent" } else { "failed" })]);
            if let Err(error) = &sent {
                // A server's own words may repeat the address, which is not for the log.
                let cause = error
                    .status()
                    .map_or_else(|| error.to_string(), |code| format!("reply {code}"));
                tracing::warn!(cause, "the mail server did not take a message");
            }
            if sent.err().is_none_or(|error| error.is_permanent()) {
                self.store.forget_mail(&mail.id).await?;
            }
        }
        Ok(())
    }

    fn message(&self, mail: &Mail) -> Result<Message> {
        let from = &self.server.from;
        Message::builder()
            .from(from.clone())
            .to(Mailbox::new(None, mail.address.parse().map_err(Error::internal)?))
            .subject(&mail.subject)
            .message_id(Some(format!("<{}@{}>", mail.id, from.email.domain())))
            .header(ContentType::TEXT_PLAIN)
            .body(mail.body.clone())
            .map_err(Error::internal)
    }
}

/// An alert can see a counter's first step only if it has seen its zero.
pub(crate) fn start_counting() {
    MAILS.add(0, &[KeyValue::new("outcome", "failed")]);
}

/// An address as it is typed, if mail can be sent to it.
pub(crate) fn address(typed: &str) -> Result<String> {
    let address = Some(typed.trim()).filter(|it| it.len() <= MAX_ADDRESS_BYTES);
    // An address may name a machine by number, which would let a user aim the mail server at it.
    let is_named =
        |it: &Address| it.domain().contains('.') && it.domain().ends_with(char::is_alphabetic);
    let address = address.and_then(|it| it.parse().ok()).filter(is_named);
    Ok(address.ok_or(Refusal::InvalidEmail)?.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_one_mailbox_at_a_named_host() {
        assert_eq!(address(" ann@example.org\n").unwrap(), "ann@example.org");
        for bad in [
            "",
            "ann",
            "ann@localhost",
            "ann@[10.0.0.1]",
            "ann@10.0.0.1",
            "a@example.org, b@example.org",
            "a@example.org\r\nBcc: b@example.org",
        ] {
            assert!(address(bad).is_err(), "{bad}");
        }
    }
}
