//! Making, listing, sharing and deleting studies and collections.

use damka_api::{LibraryFilter, LibraryItemChanges, LibraryRole, NewLibraryItem, Visibility};
use damka_proto::{account::v1::CheckContactRequest, library::v1 as pb};
use damka_runtime::{Caller, Kind as ErrorKind, Page, Result, Timestamp, call, id, if_found, text};
use damka_types::Refusal;

use crate::{
    access::{Opened, Reader},
    library::Library,
    store::{Item, Kind, items::Listing},
};

const MAX_STUDIES: u64 = 500;
const MAX_COLLECTIONS: u64 = 50;
const MAX_EDITORS: usize = 30;

impl Library {
    pub(crate) async fn create_item(
        &self,
        request: pb::CreateItemRequest,
    ) -> Result<pb::CreateItemResponse> {
        let (reader, kind) = (Reader::new(request.reader)?, Kind::named(&request.kind)?);
        let (caller, id) =
            (reader.caller()?, id::derive(&[kind.name(), id::of_request(&request.request_id)?]));
        if if_found(self.store.item(kind, &id).await)?.is_none() {
            let NewLibraryItem { name, description, visibility, club, class } =
                serde_json::from_str(&request.item)?;
            match (kind, self.store.count_owned(kind, &caller.id).await?) {
                (Kind::Study, MAX_STUDIES..) => {
                    return Err(Refusal::TooManyStudies { max: MAX_STUDIES }.into());
                }
                (Kind::Collection, MAX_COLLECTIONS..) => {
                    return Err(Refusal::TooManyCollections { max: MAX_COLLECTIONS }.into());
                }
                _ => {}
            }
            let (name, description, visibility) = (Some(name), Some(description), Some(visibility));
            let changes = LibraryItemChanges {
                name,
                description,
                visibility,
                club,
                class,
                readers_edit: None,
            };
            self.check_sharing(caller, &changes).await?;
            let mut item = Item::new(kind, &id, Some(caller));
            apply(&mut item, changes)?;
            self.store.insert_item(item).await?;
        }
        Ok(pb::CreateItemResponse {
            item: Some(show(self.store.item(kind, &id).await?, LibraryRole::Owner)?),
        })
    }

    pub(crate) async fn get_item(
        &self,
        request: pb::GetItemRequest,
    ) -> Result<pb::GetItemResponse> {
        let kind = Kind::named(&request.kind)?;
        let Opened { item, role, mut editor_ids, .. } =
            self.open(request.reader, kind, &request.id).await?;
        editor_ids.retain(|_| role >= LibraryRole::Editor);
        let contents = match kind {
            Kind::Study => serde_json::to_string(&self.contents_for(role, &item.id).await?)?,
            _ if role == LibraryRole::Owner => {
                serde_json::to_string(&self.store.latest_imports(&item.id).await?)?
            }
            _ => "[]".to_owned(),
        };
        Ok(pb::GetItemResponse { item: Some(show(item, role)?), editor_ids, contents })
    }

    pub(crate) async fn list_items(
        &self,
        request: pb::ListItemsRequest,
    ) -> Result<pb::ListItemsResponse> {
        let (reader, kind) = (Reader::new(request.reader)?, Kind::named(&request.kind)?);
        let LibraryFilter { own, club, class, search } = serde_json::from_str(&request.filter)?;
        let listing = match club.as_deref().or(class.as_deref()) {
            _ if own => Listing::Own(&reader.caller()?.id),
            Some(group_id) => Listing::SharedWith(group_id),
            None if reader.is_child => Listing::OfOperator,
            None => Listing::Public,
        };
        let search = text::line("search", &search.unwrap_or_default(), 0..=80)?;
        let page = Page::new(request.page_size, &request.page_token)?;
        let page = self.store.list_items(kind, listing, &search, &page).await?;
        let access = match &reader.caller {
            Some(caller) => self.access(&caller.id).await?,
            None => Default::default(),
        };
        let mut items = Vec::new();
        for item in page.items {
            let is_kept_away = item.owner_id.as_ref().is_some_and(|id| access.keeps_away(id));
            match self.role(&reader, &item, own).await {
                Ok(Some(role)) if !is_kept_away => items.push(show(item, role)?),
                Err(error) if error.kind != ErrorKind::Forbidden => return Err(error),
                _ => {}
            }
        }
        Ok(pb::ListItemsResponse { items, next_page_token: page.next })
    }

    /// Whoever may no longer write can still make theirs private, and so can a moderator.
    pub(crate) async fn update_item(
        &self,
        request: pb::UpdateItemRequest,
    ) -> Result<pb::UpdateItemResponse> {
        let kind = Kind::named(&request.kind)?;
        let changes: LibraryItemChanges = serde_json::from_str(&request.changes)?;
        let opened = self.open(request.reader, kind, &request.id).await?;
        let caller = opened.reader.caller()?;
        let only_hides = changes
            == LibraryItemChanges { visibility: Some(Visibility::Private), ..Default::default() };
        let is_own = opened.role == LibraryRole::Owner;
        if !(is_own
            || only_hides
                && opened.item.owner_id.is_some()
                && caller.moderates(&self.access(&caller.id).await?))
        {
            return Err(Refusal::LibraryOwnerOnly.into());
        } else if only_hides {
            self.check_may_withdraw(&opened).await?;
        } else {
            self.check_may_write(&opened).await?;
            self.check_sharing(caller, &changes).await?;
        }
        let mut held = self.store.hold(kind, &request.id).await?;
        apply(&mut held.item, changes)?;
        if !is_own {
            held.record(&caller.id, &format!("hide_{}", kind.name())).await?;
        }
        held.save().await.map(|()| pb::UpdateItemResponse {})
    }

    pub(crate) async fn delete_item(
        &self,
        request: pb::DeleteItemRequest,
    ) -> Result<pb::DeleteItemResponse> {
        let kind = Kind::named(&request.kind)?;
        self.check_may_withdraw(&self.open_own(request.reader, kind, &request.id).await?).await?;
        self.store.hold(kind, &request.id).await?.delete().await.map(|()| pb::DeleteItemResponse {})
    }

    /// The study appears among an editor's own, so only a friend can be made one. An editor may leave.
    pub(crate) async fn update_editor(
        &self,
        request: pb::UpdateEditorRequest,
    ) -> Result<pb::UpdateEditorResponse> {
        let pb::UpdateEditorRequest { reader, study_id, user_id, edits } = request;
        let opened = self.open(reader, Kind::Study, &study_id).await?;
        let is_leaving = !edits && user_id == opened.reader.id();
        let opened =
            opened.require(if is_leaving { LibraryRole::Editor } else { LibraryRole::Owner })?;
        if edits {
            let caller = opened.reader.caller()?;
            caller.check_may_write(&self.access(&caller.id).await?)?;
            let request = CheckContactRequest {
                from_user_id: caller.id.to_string(),
                to_user_id: user_id.clone(),
            };
            if !call!(self.account, check_contact(request)).await?.friends {
                return Err(Refusal::EditorNotFriend.into());
            } else if self.access(&user_id).await?.child_mode {
                return Err(Refusal::ChildMode.into());
            } else if opened.editor_ids.iter().filter(|id| **id != user_id).count() >= MAX_EDITORS {
                return Err(Refusal::TooManyEditors { max: MAX_EDITORS }.into());
            }
        }
        let held = self.store.hold(Kind::Study, &study_id).await?;
        held.set_editor(&user_id, edits).await?;
        held.save().await.map(|()| pb::UpdateEditorResponse {})
    }

    pub(crate) async fn hand_over_items(
        &self,
        request: pb::HandOverItemsRequest,
    ) -> Result<pb::HandOverItemsResponse> {
        self.store.hand_over_items(&request.guest_id, &request.account_id).await?;
        self.store.replace_site_player(&request.guest_id, Some(&request.account_id)).await?;
        Ok(pb::HandOverItemsResponse {})
    }

    /// What the user has written in other people's studies stays, and has never carried their name.
    /// A guest who has only `lapsed` leaves what they have shared.
    pub(crate) async fn erase(&self, user_id: &str, lapsed: bool) -> Result<()> {
        for item in self.store.items_of(user_id).await? {
            let Some(held) = if_found(self.store.hold(Kind::named(&item.kind)?, &item.id).await)?
            else {
                continue;
            };
            if held.item.owner_id.as_deref() == Some(user_id) {
                if lapsed && held.item.visibility()? != Visibility::Private {
                    continue;
                }
                held.delete().await?;
            } else {
                held.set_editor(user_id, false).await?;
                held.save().await?;
            }
        }
        if lapsed { Ok(()) } else { self.store.replace_site_player(user_id, None).await }
    }

    async fn check_sharing(&self, caller: &Caller, changes: &LibraryItemChanges) -> Result<()> {
        let refusal = match (changes.visibility, &changes.club, &changes.class) {
            (None | Some(Visibility::Private), None, None) => return Ok(()),
            (Some(Visibility::Link), None, None) => None,
            (Some(Visibility::Public), None, None) => {
                (!caller.registered).then_some(Refusal::RegistrationRequired)
            }
            (Some(Visibility::Club), Some(id), None) => {
                self.membership(id, &caller.id).await?.0.is_none().then_some(Refusal::MembersOnly)
            }
            (Some(Visibility::Class), None, Some(id)) => {
                (!self.teacher_ids(id).await?.contains(&caller.id.to_string()))
                    .then_some(Refusal::TeachersOnly)
            }
            _ => Some(Refusal::SharingGroup),
        };
        match refusal {
            Some(refusal) => Err(refusal.into()),
            None => caller.check_may_write(&self.access(&caller.id).await?),
        }
    }
}

fn apply(item: &mut Item, changes: LibraryItemChanges) -> Result<()> {
    let LibraryItemChanges { name, description, visibility, club, class, readers_edit } = changes;
    if let Some(visibility) = visibility {
        let group_id = club.map(String::from).or(class.map(String::from));
        // Leave to edit was given to the old readers, and not to the new.
        item.readers_edit &= item.visibility()? == visibility && item.group_id == group_id;
        (item.visibility, item.group_id) = (visibility.to_string(), group_id);
    }
    item.readers_edit =
        readers_edit.unwrap_or(item.readers_edit) && item.kind == Kind::Study.name();
    item.name =
        text::title(name.as_ref().unwrap_or(&item.name), item.visibility()? == Visibility::Public)?;
    item.name_key = item.name.to_lowercase();
    item.description = text::description(description.as_ref().unwrap_or(&item.description))?;
    Ok(())
}

fn show(item: Item, role: LibraryRole) -> Result<pb::Item> {
    let visibility = item.visibility()?;
    let group = |wanted| item.group_id.clone().filter(|_| visibility == wanted);
    Ok(pb::Item {
        club_id: group(Visibility::Club),
        class_id: group(Visibility::Class),
        id: item.id,
        name: item.name,
        description: item.description,
        visibility: item.visibility,
        readers_edit: item.readers_edit,
        owner_id: item.owner_id,
        role: role.to_string(),
        size: item.size as u32,
        version: item.version as u32,
        update_time: Timestamp(item.updated_at).field(),
    })
}
