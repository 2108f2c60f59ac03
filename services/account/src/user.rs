//! What follows from a user's row alone.

use damka_bots::HouseBot;
use damka_proto::account::v1 as pb;
use damka_runtime::{Result, Timestamp, id};
use damka_types::{Refusal, Role, Until, UserId};

use crate::{
    kind::AccountKind,
    name::{GUEST_NAME_LENGTHS, Name},
    store::User,
};

/// What stands in place of a password's hash begins with this, which no hash does.
const NO_PASSWORD: char = '!';

impl User {
    /// A new user is a guest until they are given a password.
    pub(crate) fn new(id: UserId, name: &Name, now: Timestamp) -> Self {
        let (settings, profile) = ("{}".to_owned(), "{}".to_owned());
        let mut user =
            Self { id: id.into(), settings, profile, created_at: now.0, ..Self::default() };
        user.rename(name);
        user
    }

    /// A house bot has no row, and is given one of these wherever a user is read. Nobody can sign in as
    /// one, as signing in reads the table alone.
    pub(crate) fn house_bot(bot: &HouseBot) -> Self {
        let (name, empty) = (bot.name.to_owned(), "{}".to_owned());
        Self {
            id: bot.id.to_owned(),
            // Its name is ours, so a child may see it.
            alias: Some(name.clone()),
            name,
            password_hash: Some(String::new()),
            settings: empty.clone(),
            profile: empty,
            bot: true,
            ..Self::default()
        }
    }

    pub(crate) fn id(&self) -> UserId {
        self.id.as_str().into()
    }

    pub(crate) fn rename(&mut self, name: &Name) {
        (self.name, self.name_key) = (name.as_str().to_owned(), name.key());
        // Guests' names are ours, so they imitate nobody.
        [self.look, self.folded_look] =
            name.looks().map(|look| Some(look).filter(|_| !name.is_guests()));
    }

    pub(crate) fn is_guest(&self) -> bool {
        self.password_hash.is_none()
    }

    pub(crate) fn has_password(&self) -> bool {
        self.password_hash.as_ref().is_some_and(|hash| !hash.starts_with(NO_PASSWORD))
    }

    /// Makes a guest an account that has no password. The text is random, as known marks are signed with it.
    pub(crate) fn register_without_password(&mut self) {
        self.password_hash = Some(format!("{NO_PASSWORD}{}", id::random()));
    }

    pub(crate) fn role(&self) -> Role {
        match (self.administrator, self.moderator) {
            (true, _) => Role::Administrator,
            (false, true) => Role::Moderator,
            (false, false) => Role::Player,
        }
    }

    pub(crate) fn set_role(&mut self, role: Role) -> Result<()> {
        self.check_registered()?;
        (self.moderator, self.administrator) =
            (role >= Role::Moderator, role == Role::Administrator);
        Ok(())
    }

    /// Whether they are in child mode wherever they are signed in, which is what others go by.
    pub(crate) fn is_child(&self) -> bool {
        self.child_lock.is_some() || self.home_lock.is_some()
    }

    /// Whether they and all that is theirs stay out of public lists.
    pub(crate) fn is_unlisted(&self) -> bool {
        AccountKind::of(&self.id()).is_unlisted() || self.class_id.is_some()
    }

    pub(crate) fn check_registered(&self) -> Result<()> {
        if self.is_guest() {
            return Err(Refusal::RegistrationRequired.into());
        }
        Ok(())
    }

    pub(crate) fn check_not_child(&self) -> Result<()> {
        if self.is_child() { Err(Refusal::ChildMode.into()) } else { Ok(()) }
    }

    pub(crate) fn check_not_banned(&self, now: Timestamp) -> Result<()> {
        let end = Timestamp(self.banned_until);
        if end > now {
            return Err(Refusal::Banned { until: Until(end) }.into());
        }
        Ok(())
    }

    /// Whether they may put words or a picture before others.
    pub(crate) fn check_may_publish(&self, now: Timestamp) -> Result<()> {
        self.check_registered()?;
        self.check_not_child()?;
        let end = Timestamp(self.muted_until);
        if end > now { Err(Refusal::Muted { until: Until(end) }.into()) } else { Ok(()) }
    }
}

impl From<User> for pb::User {
    fn from(user: User) -> Self {
        let (registered, create_time) = (!user.is_guest(), Timestamp(user.created_at).field());
        let child = user.is_child();
        Self {
            id: user.id,
            name: user.name,
            registered,
            create_time,
            alias: user.alias,
            child,
            bot: user.bot,
            title: user.title,
        }
    }
}

/// What is left of a user whose account is gone.
pub(crate) fn deleted(id: UserId) -> pb::User {
    pb::User { id: id.into(), name: "[deleted]".to_owned(), ..pb::User::default() }
}

/// A guest who has lapsed keeps their name in others' games, as it follows from their id.
pub(crate) fn lapsed(id: UserId) -> pb::User {
    let name = Name::guest(&id, GUEST_NAME_LENGTHS[0]).as_str().to_owned();
    pb::User { id: id.into(), name, ..pb::User::default() }
}
