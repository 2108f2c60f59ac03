//! Telling the account service what a user is to be notified of. A notice goes by the sender's outbox.

pub use damka_proto::account::v1::Notice;
use damka_proto::account::v1::{NotifyRequest, account_service_client::AccountServiceClient};
use damka_types::{NotificationKind, UserId};

use crate::{
    Context, Database, Peer, Peers, Result, Timestamp, call,
    outbox::{self, Relay},
};

/// The outbox's consumer.
pub const CONSUMER: &str = "account";

/// No call has more notices, so that it stays within the limits of a message and of a statement.
const AT_ONCE: usize = 1000;

/// What a notification is about. A user has at most one for each subject.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum About<'a> {
    /// The game with this id.
    Game(&'a str),
    /// The challenge with this id.
    Challenge(&'a str),
    /// The conversation with the other player.
    Conversation,
    /// The friendship with the other player.
    Friendship,
    /// The club with this id.
    Club(&'a str),
    /// The other player's request to join the club with this id.
    Applicant(&'a str),
    /// The tournament with this id.
    Tournament(&'a str),
    /// The user's own mark as a cheat. It names no other player.
    Mark,
    /// Points that have been given back. It names no other player either.
    Refund,
}

impl<'a> About<'a> {
    /// A notice to a user, which concerns another. With no kind it withdraws the notification. Of two
    /// about one subject, that with the higher version stands.
    pub fn notice(
        self,
        [user_id, other_id]: [&UserId; 2],
        kind: Option<NotificationKind>,
        version: i64,
    ) -> Notice {
        let subject = match self {
            Self::Game(id) => format!("game:{id}"),
            Self::Challenge(id) => format!("challenge:{id}"),
            Self::Club(id) => format!("club:{id}"),
            Self::Applicant(id) => format!("applicant:{id}:{other_id}"),
            Self::Tournament(id) => format!("tournament:{id}"),
            Self::Mark => "mark:".to_owned(),
            Self::Refund => "refund:".to_owned(),
            Self::Conversation => format!("conversation:{other_id}"),
            Self::Friendship => format!("friendship:{other_id}"),
        };
        let kind = kind.map(|kind| kind.to_string());
        Notice { user_id: user_id.into(), subject, version, kind, other_id: other_id.into() }
    }

    /// Reads a notice's subject.
    pub fn of(subject: &'a str) -> Option<Self> {
        match subject.split_once(':')? {
            ("game", id) => Some(Self::Game(id)),
            ("challenge", id) => Some(Self::Challenge(id)),
            ("club", id) => Some(Self::Club(id)),
            ("applicant", ids) => Some(Self::Applicant(ids.split_once(':')?.0)),
            ("tournament", id) => Some(Self::Tournament(id)),
            ("mark", _) => Some(Self::Mark),
            ("refund", _) => Some(Self::Refund),
            ("conversation", _) => Some(Self::Conversation),
            ("friendship", _) => Some(Self::Friendship),
            _ => None,
        }
    }
}

/// A row for the caller to insert, under an id that no other row of its outbox has.
pub fn row(id: &str, notices: &[Notice]) -> Result<outbox::Model> {
    outbox::row(CONSUMER, id, Timestamp::now(), &notices)
}

/// Delivers a service's notices for as long as the process runs. `outbox` names them in metrics.
pub fn deliver(
    context: &Context,
    relay: &Relay,
    db: Database,
    peers: &Peers,
    outbox: &'static str,
) {
    let account = Peer::new(peers.of(CONSUMER), AccountServiceClient::new).patient();
    relay.start(&context.tasks, db, outbox, CONSUMER, move |rows: Vec<Vec<Notice>>| {
        let (account, notices) = (account.clone(), rows.concat());
        async move {
            for some in notices.chunks(AT_ONCE) {
                call!(account, notify(NotifyRequest { notices: some.to_vec() })).await?;
            }
            Ok(())
        }
    });
}
