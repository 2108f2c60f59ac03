//! Listing friends, with who is online and who is playing, and the open requests.

use damka_api::{Friend, FriendRequest, List, Paging};
use damka_proto::{account::v1 as pb, game::v1::BatchGetPlayingRequest};
use damka_runtime::{Caller, Result, call, presence::ONLINE};

use super::users;
use crate::gateway::Gateway;

/// The pages that a topic holds, which is all the friends that a user can have.
const PAGES: usize = 5;

pub(crate) async fn friends(
    gateway: &Gateway,
    caller: &Caller,
    page: Paging,
) -> Result<List<Friend>> {
    let page = list(gateway, caller, false, page).await?;
    let ids = Vec::from_iter(page.friends.into_iter().map(|friend| friend.user_id));
    let absences = users::absences(gateway, &ids).await?;
    let online = ids.iter().zip(absences).filter(|(_, absence)| *absence <= ONLINE);
    let online = Vec::from_iter(online.map(|(id, _)| id.clone()));
    let request = BatchGetPlayingRequest { user_ids: online.clone() };
    let playing = call!(gateway.game, batch_get_playing(request)).await?.game_ids;
    let users = gateway.names.of(ids.iter().map(String::as_str).collect()).await;
    let show = |id: &String| Friend {
        user: users.user(id),
        online: online.contains(id),
        game: playing.get(id).map(|game| game.as_str().into()),
    };
    Ok(List::new(ids.iter().map(show), page.next_page_token))
}

pub(crate) async fn requests(
    gateway: &Gateway,
    caller: &Caller,
    page: Paging,
) -> Result<List<FriendRequest>> {
    let page = list(gateway, caller, true, page).await?;
    let users = gateway.names.of(page.friends.iter().map(|it| it.user_id.as_str()).collect()).await;
    let show =
        |it: &pb::Friend| FriendRequest { user: users.user(&it.user_id), incoming: it.incoming };
    Ok(List::new(page.friends.iter().map(show), page.next_page_token))
}

/// As much of a list as a topic holds.
pub(crate) async fn for_topic<T, F>(read: impl Fn(Paging) -> F) -> Result<Vec<T>>
where
    F: Future<Output = Result<List<T>>>,
{
    let (mut items, mut paging) = (Vec::new(), Paging::largest());
    for _ in 0..PAGES {
        let page = read(paging.clone()).await?;
        items.extend(page.items);
        let Some(next) = page.next else { break };
        paging.cursor = next;
    }
    Ok(items)
}

async fn list(
    gateway: &Gateway,
    caller: &Caller,
    requests: bool,
    page: Paging,
) -> Result<pb::ListFriendsResponse> {
    let Paging { limit: page_size, cursor: page_token } = page;
    let request =
        pb::ListFriendsRequest { caller: caller.field(), requests, page_size, page_token };
    call!(gateway.account, list_friends(request)).await
}
