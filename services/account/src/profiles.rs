//! What users show of themselves, what they prefer, and whom they keep away.

use std::sync::Arc;

use damka_bots::HouseBot;
use damka_proto::account::v1 as pb;
use damka_runtime::{Caller, Error, Page, Paged, Result, Timestamp, id, text};
use damka_types::{Refusal, UserId};
use tokio::{sync::Semaphore, task::spawn_blocking};

use crate::{
    kind::AccountKind,
    photo, settings,
    store::{Effects, Store, User},
    user,
};

const MAX_BLACKLIST: usize = 1000;

pub(crate) struct Profiles {
    store: Store,
    /// One photo is decoded at a time, as each may take hundreds of megabytes.
    photo_permits: Arc<Semaphore>,
}

impl Profiles {
    pub(crate) fn new(store: Store) -> Self {
        Self { store, photo_permits: Arc::new(Semaphore::new(1)) }
    }

    pub(crate) async fn lookup(&self, name: &str) -> Result<pb::LookupUserResponse> {
        let user = self.store.lookup(name).await?;
        let mut profile: pb::Profile = serde_json::from_str(&user.profile)?;
        if user.is_child() {
            profile = pb::Profile { country: profile.country, ..pb::Profile::default() };
        }
        let photo_id = user.photo_id.clone().filter(|_| !user.is_child());
        Ok(pb::LookupUserResponse {
            profile: Some(profile),
            photo_id,
            moderator: user.moderator,
            user: Some(user.into()),
        })
    }

    pub(crate) async fn users(&self, ids: Vec<UserId>) -> Result<Vec<pb::User>> {
        let found = self.store.users(&ids).await?;
        let stored = |id: &UserId| found.iter().find(|user| user.id == **id);
        let gone = Vec::from_iter(ids.iter().filter(|id| stored(id).is_none()));
        let deleted = self.store.deleted_among(&gone).await?;
        let user = |id: UserId| match stored(&id) {
            Some(user) => user.clone().into(),
            None if deleted.contains(id.as_str()) => user::deleted(id),
            None => user::lapsed(id),
        };
        Ok(ids.into_iter().map(user).collect())
    }

    pub(crate) async fn settings(&self, user_id: &UserId) -> Result<pb::Settings> {
        settings::complete(&self.store.user(user_id).await?.ok_or(Refusal::UserNotFound)?.settings)
    }

    pub(crate) async fn update_settings(
        &self,
        caller: &Caller,
        changes: pb::Settings,
    ) -> Result<pb::Settings> {
        settings::check(&changes)?;
        let change = |user: &mut User| {
            let stored = settings::overlaid(serde_json::from_str(&user.settings)?, &changes)?;
            user.settings = serde_json::to_string(&stored)?;
            Ok(Effects::default())
        };
        settings::complete(&self.store.update_user(&caller.id, change).await?.settings)
    }

    pub(crate) async fn update_profile(
        &self,
        caller: &Caller,
        changes: pb::Profile,
    ) -> Result<pb::UpdateProfileResponse> {
        let changes = clean_profile(changes)?;
        if changes != pb::Profile::default() {
            self.store.check_browser_open(caller).await?;
        }
        let change = |user: &mut User| {
            if changes != pb::Profile::default() {
                let texts = [&changes.about, &changes.country, &changes.city, &changes.full_name];
                if texts.into_iter().flatten().any(|text| !text.is_empty()) {
                    user.check_may_publish(Timestamp::now())?;
                }
                user.profile = serde_json::to_string(&settings::overlaid(
                    serde_json::from_str(&user.profile)?,
                    &changes,
                )?)?;
            }
            Ok(Effects::default())
        };
        let user = self.store.update_user(&caller.id, change).await?;
        Ok(pb::UpdateProfileResponse {
            profile: Some(serde_json::from_str(&user.profile)?),
            photo_id: user.photo_id,
        })
    }

    pub(crate) async fn update_photo(
        &self,
        caller: &Caller,
        file: Option<Vec<u8>>,
    ) -> Result<Option<String>> {
        self.store.check_browser_open(caller).await?;
        let mut jpeg = None;
        if let Some(file) = file {
            self.store
                .user(&caller.id)
                .await?
                .ok_or(Refusal::UserNotFound)?
                .check_may_publish(Timestamp::now())?;
            let permit =
                self.photo_permits.clone().acquire_owned().await.map_err(Error::internal)?;
            let resize = spawn_blocking(move || (photo::portrait(&file), permit).0);
            jpeg = Some(resize.await.map_err(Error::internal)??);
        }
        let replace = |_: &mut User| Ok(Effects { photo: Some(jpeg), ..Effects::default() });
        Ok(self.store.update_user(&caller.id, replace).await?.photo_id)
    }

    /// A child's photo is kept, but not shown.
    pub(crate) async fn photo(&self, id: &str) -> Result<Vec<u8>> {
        if id::is_valid(id)
            && let Some((owner_id, jpeg)) = self.store.photo(id).await?
            && self.store.user(&owner_id).await?.is_some_and(|owner| !owner.is_child())
        {
            return Ok(jpeg);
        }
        Err(Refusal::PhotoNotFound.into())
    }

    /// Returns the id of the user with this name.
    pub(crate) async fn update_blacklist(
        &self,
        caller: &Caller,
        name: &str,
        listed: bool,
    ) -> Result<UserId> {
        let other = self.store.lookup(name).await?;
        if listed && other.id == *caller.id {
            return Err(Refusal::BlacklistingSelf.into());
        }
        if listed && self.store.whole_blacklist(&caller.id).await?.len() >= MAX_BLACKLIST {
            return Err(Refusal::BlacklistFull { max: MAX_BLACKLIST }.into());
        }
        self.store.update_blacklist(&caller.id, &other.id(), listed).await?;
        Ok(other.id())
    }

    pub(crate) async fn blacklist(&self, caller: &Caller, page: &Page) -> Result<Paged<UserId>> {
        self.store.blacklist(&caller.id, page).await
    }

    /// A user who has been deleted or banned can't be reached either, and no real player and
    /// simulated one can reach each other. A pupil meets only classmates. All can reach a house bot.
    pub(crate) async fn check_contact(
        &self,
        from: &UserId,
        to: &UserId,
    ) -> Result<pb::CheckContactResponse> {
        let contacts = self.store.contacts(from, to).await?;
        let target = contacts.iter().find(|contact| contact.id == *to);
        let settings = target.map(|target| settings::complete(&target.settings)).transpose()?;
        let registered = contacts.iter().filter(|contact| contact.is_registered);
        let class_of = |id: &UserId| {
            contacts.iter().find(|it| it.id == *id).and_then(|it| it.class_id.as_ref())
        };
        let are_of_one_kind =
            AccountKind::of(from) == AccountKind::of(to) && class_of(from) == class_of(to);
        let are_classmates = are_of_one_kind && class_of(to).is_some();
        Ok(pb::CheckContactResponse {
            unreachable: target.is_none_or(|target| target.banned_until > Timestamp::now())
                || (!are_of_one_kind && HouseBot::of(to).is_none())
                || contacts.iter().any(|contact| contact.blacklists_the_other),
            refuses_invitations: target.is_some_and(|target| {
                target.is_child && !target.befriends_the_other && !are_classmates
            }) || settings
                .is_some_and(|settings| settings.refuse_invitations()),
            friends: contacts.iter().filter(|it| it.befriends_the_other).count() == 2,
            bot_ids: contacts.iter().filter(|it| it.is_bot).map(|it| it.id.to_string()).collect(),
            registered_ids: registered.map(|contact| contact.id.to_string()).collect(),
        })
    }
}

/// An empty text clears a field.
fn clean_profile(
    pb::Profile { about, country, city, full_name }: pb::Profile,
) -> Result<pb::Profile> {
    let is_code = |code: &String| {
        [0, 2].contains(&code.len()) && code.bytes().all(|c| c.is_ascii_alphabetic())
    };
    if !country.iter().all(is_code) {
        return Err(Refusal::InvalidCountry.into());
    }
    Ok(pb::Profile {
        about: about.map(|about| text::paragraphs("about", &about, 0..=2000)).transpose()?,
        country: country.map(|code| code.to_uppercase()),
        city: city.map(|city| text::line("city", &city, 0..=100)).transpose()?,
        full_name: full_name.map(|name| text::line("full_name", &name, 0..=100)).transpose()?,
    })
}
