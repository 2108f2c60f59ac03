//! The tables. Times are milliseconds since 1970.

damka_runtime::entities! {
    #[derive(Default)]
    user in "users" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: String,
        pub name: String,
        pub name_key: String,
        /// These two and the key above are unique, so that no name imitates another.
        pub look: Option<String>,
        pub folded_look: Option<String>,
        /// A guest has none. An account that came by a provider has one that no password fits.
        pub password_hash: Option<String>,
        pub recovery_hash: Option<String>,
        /// JSON, with only what the user has set.
        pub settings: String,
        /// JSON.
        pub profile: String,
        pub photo_id: Option<String>,
        pub moderator: bool,
        pub muted_until: i64,
        pub banned_until: i64,
        /// The account's own lock, in child mode.
        pub child_lock: Option<String>,
        pub child_pin_hash: Option<String>,
        /// The lock of the browser in which they were made, until they sign in at an open one.
        pub home_lock: Option<String>,
        /// A registered user's generated name, which is unique.
        pub alias: Option<String>,
        pub created_at: i64,
        /// When one of the fields that a restore carries over last changed, or zero.
        pub safeguards_changed_at: i64,
        /// Whether the account has declared itself a bot, which can't be undone.
        pub bot: bool,
        /// A pupil has one, and a `child_lock` without a PIN.
        pub class_id: Option<String>,
        /// An administrator is a moderator too.
        pub administrator: bool,
        pub title: Option<String>,
        /// When they were marked as a cheat, if they are.
        pub marked_at: Option<i64>,
        /// The second factor, and the time step of the last code that was taken.
        pub totp_secret: Option<Vec<u8>>,
        pub totp_step: i64,
        /// It has been confirmed.
        pub email: Option<String>,
        /// The language in which it was given.
        pub email_language: String,
    }

    /// A passkey, or the link to a provider.
    credential in "credentials" {
        /// It is derived from the passkey's id, or from the provider's issuer and subject.
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: String,
        pub user_id: String,
        pub provider_id: Option<String>,
        /// As `webauthn-rs` writes it in JSON.
        pub passkey: Option<String>,
        pub label: String,
        pub created_at: i64,
    }

    /// Something that has been begun, and that the holder of its ticket may finish.
    ceremony in "ceremonies" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub ticket_hash: String,
        pub kind: String,
        pub user_id: Option<String>,
        /// JSON.
        pub state: String,
        pub expires_at: i64,
    }

    /// An email that is yet to be sent.
    mail in "mails" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: String,
        pub user_id: String,
        pub address: String,
        pub subject: String,
        pub body: String,
        pub created_at: i64,
        pub due_at: i64,
    }

    /// One row, with what the administrators have set.
    site in "site" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: i64,
        pub announcement: String,
        pub maintenance: bool,
        /// How often they have changed it.
        pub revision: i64,
    }

    /// A deleted account's name, or one of its looks, which nobody may take yet.
    held_name in "held_names" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub hash: String,
        pub user_id: String,
        pub held_until: i64,
    }

    /// A sign-in, or a personal token.
    session in "sessions" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: String,
        pub user_id: String,
        pub personal: bool,
        pub label: String,
        pub refresh_hash: String,
        pub created_at: i64,
        pub refreshed_at: i64,
        /// What a token is limited to, with spaces between; empty if it is not.
        pub scopes: String,
    }

    /// Child mode in one browser, whose cookie has the id.
    browser_lock in "browser_locks" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: String,
        pub pin_hash: String,
        pub used_at: i64,
    }

    /// A sign-in at a locked browser. The row outlives it, as the browser may have no cookie yet.
    locked_session in "locked_sessions" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub session_id: String,
        pub user_id: String,
        pub lock_id: String,
        pub used_at: i64,
    }

    photo in "photos" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: String,
        pub user_id: String,
        pub jpeg: Vec<u8>,
    }

    guess in "guesses" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: String,
        pub target: String,
        pub address: String,
        pub guesser: String,
        pub at: i64,
    }

    /// An erasure, a revocation, or else a change of access.
    feed in "feed" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub seq: i64,
        pub user_id: String,
        pub erased: bool,
        /// The erasure is of a guest who has not come back.
        pub lapsed: bool,
        pub revoked_id: Option<String>,
        pub at: i64,
    }

    /// One row, with the feed's last seq.
    feed_head in "feed_head" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: i64,
        pub seq: i64,
    }

    blacklist in "blacklists" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub owner_id: String,
        #[sea_orm(primary_key, auto_increment = false)]
        pub listed_id: String,
        pub created_at: i64,
    }

    /// One user wants another as a friend. They are friends if each has such a row.
    friendship in "friendships" {
        /// It is derived from the two below.
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: String,
        pub user_id: String,
        pub friend_id: String,
        pub created_at: i64,
    }

    notification in "notifications" {
        /// It is derived from the user and the subject.
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: String,
        pub user_id: String,
        pub subject: String,
        pub version: i64,
        /// Unset once it is withdrawn. The row stays, so that a late notice can't bring it back.
        pub kind: Option<String>,
        pub other_id: String,
        pub read: bool,
        pub created_at: i64,
        /// When it is next to be pushed, if it is.
        pub push_at: Option<i64>,
        /// When it is to be told by email, unless it has been read.
        pub mail_at: Option<i64>,
    }

    /// A foreign key deletes it with its session.
    push_subscription in "push_subscriptions" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub session_id: String,
        pub user_id: String,
        pub endpoint: String,
        pub p256dh: String,
        pub auth: String,
        pub origin: Option<String>,
        pub created_at: i64,
    }

    /// One row, with the key that signs pushes. Every subscription is tied to it.
    push_key in "push_key" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: i64,
        pub pkcs8: Vec<u8>,
    }
}
