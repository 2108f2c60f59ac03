//! Listing, taking and ending challenges.

use damka_api::{Challenge, ChallengeId, GameId, List, NewTicket, Paging, Pool, UserId};
use damka_game::TimeControl;
use damka_proto::{matchmaking::v1 as pb, types::v1::Terms};
use damka_runtime::{Caller, Required, Result, Timestamp, call};
use damka_wire::{IntoProto, IntoTyped};

use crate::{access::identity::Identity, gateway::Gateway, views};

pub(crate) async fn lobby(
    gateway: &Gateway,
    reader_id: Option<&UserId>,
    page: Paging,
) -> Result<List<Challenge>> {
    list(gateway, reader_id, page, pb::ListChallengesRequest::default()).await
}

/// Those that are open, and any that closed after the given time.
pub(crate) async fn own(
    gateway: &Gateway,
    user_id: &UserId,
    closed_after: Option<Timestamp>,
    page: Paging,
) -> Result<List<Challenge>> {
    let closed_after_time = closed_after.and_then(Timestamp::field);
    let which = pb::ListChallengesRequest {
        user_id: Some(user_id.into()),
        closed_after_time,
        ..Default::default()
    };
    list(gateway, Some(user_id), page, which).await
}

/// It leaves out the challenges of those from whom a blacklist keeps the reader.
async fn list(
    gateway: &Gateway,
    reader_id: Option<&UserId>,
    page: Paging,
    which: pb::ListChallengesRequest,
) -> Result<List<Challenge>> {
    let request =
        pb::ListChallengesRequest { page_size: page.limit, page_token: page.cursor, ..which };
    let mut page = call!(gateway.matchmaking, list_challenges(request)).await?;
    if let Some(reader_id) = reader_id.filter(|_| !page.challenges.is_empty())
        && let Some(access) = gateway.access.in_time(reader_id).await
    {
        page.challenges.retain(|challenge| !access.keeps_away(&challenge.creator_id));
    }
    Ok(List::new(views::challenges(&gateway.names, page.challenges).await?, page.next_page_token))
}

pub(crate) async fn pools(gateway: &Gateway) -> Result<Vec<Pool>> {
    let show = |pool: pb::Pool| {
        let terms: damka_game::Terms = pool.terms.required()?.typed()?;
        Ok(Pool {
            variant: terms.variant,
            clock: terms.time_control.clock(),
            waiting: pool.waiting,
        })
    };
    let read = async {
        let pools = call!(gateway.matchmaking, list_pools(pb::ListPoolsRequest {})).await?.pools;
        pools.into_iter().map(show).collect()
    };
    gateway.samples.pools.get((), read).await
}

pub(crate) async fn get(gateway: &Gateway, id: &ChallengeId) -> Result<Challenge> {
    let request = pb::GetChallengeRequest { challenge_id: id.into() };
    let found = call!(gateway.matchmaking, get_challenge(request)).await?;
    views::challenge(&gateway.names, found.challenge.required()?).await
}

/// The latest offer of a rematch after a game, or none.
pub(crate) async fn last_rematch(gateway: &Gateway, game_id: &GameId) -> Result<Vec<Challenge>> {
    let request = pb::GetRematchRequest { game_id: game_id.into() };
    let found = call!(gateway.matchmaking, get_rematch(request)).await?;
    views::challenges(&gateway.names, Vec::from_iter(found.challenge)).await
}

pub(crate) async fn cancel(
    gateway: &Gateway,
    caller: &Caller,
    challenge_id: ChallengeId,
) -> Result<Challenge> {
    let request =
        pb::CancelChallengeRequest { caller: caller.field(), challenge_id: challenge_id.into() };
    let challenge = call!(gateway.matchmaking, cancel_challenge(request)).await?.challenge;
    views::challenge(&gateway.names, challenge.required()?).await
}

pub(crate) async fn accept(
    gateway: &Gateway,
    caller: &Caller,
    challenge_id: ChallengeId,
) -> Result<pb::AcceptChallengeResponse> {
    gateway.check_no_maintenance()?;
    let _starting = gateway.streams.admission.count();
    let request =
        pb::AcceptChallengeRequest { caller: caller.field(), challenge_id: challenge_id.into() };
    call!(gateway.matchmaking, accept_challenge(request)).await
}

pub(crate) async fn ticket(
    gateway: &Gateway,
    me: &Identity,
    request_id: String,
    new: NewTicket,
) -> Result<Challenge> {
    let _starting = gateway.admit_game(me)?;
    let terms = Some(Terms {
        time_control: TimeControl::from(new.clock).into_proto(),
        ..gateway.terms(&new.variant)?
    });
    let request =
        pb::CreateTicketRequest { request_id, caller: me.caller.field(), terms, rated: new.rated };
    let ticket = call!(gateway.matchmaking, create_ticket(request)).await?.challenge;
    views::challenge(&gateway.names, ticket.required()?).await
}

pub(crate) async fn rematch(
    gateway: &Gateway,
    me: &Identity,
    request_id: String,
    game_id: GameId,
) -> Result<Challenge> {
    let _starting = gateway.admit_game(me)?;
    let request =
        pb::OfferRematchRequest { caller: me.caller.field(), game_id: game_id.into(), request_id };
    let offer = call!(gateway.matchmaking, offer_rematch(request)).await?.challenge;
    views::challenge(&gateway.names, offer.required()?).await
}
