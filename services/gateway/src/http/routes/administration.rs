//! The administrators' page: how the site does, what it announces, and who has a role or a title.

use std::{iter::successors, time::Duration};

use axum::{Json, extract::State, http::StatusCode};
use damka_api::{
    Appointment, AppointmentChanges, GameCounts, GamesOfDay, List, Overview, Paging, Refusal,
    ServiceHealth, SiteChanges,
};
use damka_proto::{
    account::v1 as pb,
    chat::v1::{Action, ApplyFactsRequest},
    game::v1::GetActivityRequest,
};
use damka_runtime::{Caller, Error, Required, Result, Timestamp, blocking, call, id};
use futures::future::join_all;
use tokio::time::timeout;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    access::identity::Identity,
    gateway::{Answer, Gateway, Shared},
    http::extract::{Body, Path, Query},
    operations::users,
};

const MAX_ONLINE: usize = 100;
/// The page matters most when a service is away, so it waits no longer for one.
const PATIENCE: Duration = Duration::from_secs(2);

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(get_overview))
        .routes(routes!(update_site))
        .routes(routes!(list_appointments))
        .routes(routes!(update_appointment))
}

/// Who is online, how many games are played, and whether all is well.
#[utoipa::path(
    get, path = "/admin/overview", tag = "administration",
    security(("token" = [])),
    responses((status = OK, description = "The overview", body = Overview)),
)]
async fn get_overview(State(gateway): Shared, me: Identity) -> Answer<Json<Overview>> {
    let caller = Caller::in_person(me.caller.field())?;
    let access = gateway.access.of(&caller.id).await?;
    if !access.administrator || access.is_child(&caller.session_id) {
        return Err(Refusal::AdministratorsOnly.into());
    }
    let online = async {
        let online = gateway.context.presence.online(MAX_ONLINE, Timestamp::now()).await?;
        Ok(users::online(&gateway, online).await)
    };
    let is_ready = gateway.context.readiness.obstacle().is_none();
    let health = gateway.peers.0.iter().map(|(name, replicas)| async {
        // One in this process stands or falls with it.
        let serving = match replicas.is_local() {
            true => is_ready,
            false => timeout(PATIENCE, replicas.is_serving()).await.unwrap_or(false),
        };
        ServiceHealth { name: (*name).to_owned(), serving }
    });
    let (online, games, mut services) =
        tokio::join!(in_time(online), in_time(game_counts(&gateway)), join_all(health));
    services.push(ServiceHealth { name: "gateway".to_owned(), serving: is_ready });
    services.sort_by(|one, other| one.name.cmp(&other.name));
    let backups = gateway.settings.backups.as_ref().map(blocking);
    Ok(Json(Overview { online, games, services, backups }))
}

/// Make an announcement, or switch maintenance on or off.
///
/// `GET /site` has both.
#[utoipa::path(
    patch, path = "/admin/site", tag = "administration", request_body = SiteChanges,
    security(("token" = [])),
    responses((status = NO_CONTENT, description = "It is changed")),
)]
async fn update_site(
    State(gateway): Shared,
    me: Identity,
    Body(SiteChanges { announcement, maintenance }): Body<SiteChanges>,
) -> Answer<StatusCode> {
    let request = pb::UpdateSiteStateRequest {
        caller: me.caller.field(),
        announcement: announcement.clone(),
        maintenance,
    };
    call!(gateway.account, update_site_state(request)).await?;
    gateway.access.follow_now().await;
    let announced = announcement.map(|_| ("announce", gateway.access.site().announcement.clone()));
    let switched = maintenance
        .map(|is_on| (if is_on { "begin_maintenance" } else { "end_maintenance" }, String::new()));
    record(&gateway, &me, None, [announced, switched]).await;
    Ok(StatusCode::NO_CONTENT)
}

/// Those who have a role or a title, the newest users first.
#[utoipa::path(
    get, path = "/admin/appointments", tag = "administration",
    params(Paging), security(("token" = [])),
    responses((status = OK, description = "A page of them", body = List<Appointment>)),
)]
async fn list_appointments(
    State(gateway): Shared,
    me: Identity,
    Query(page): Query<Paging>,
) -> Answer<Json<List<Appointment>>> {
    let request = pb::ListAppointmentsRequest {
        caller: me.caller.field(),
        page_size: page.limit,
        page_token: page.cursor,
    };
    let page = call!(gateway.account, list_appointments(request)).await?;
    Ok(Json(List::new(show(&gateway, page.appointments).await?, page.next_page_token)))
}

/// Give an account a role or a title, or take it away.
#[utoipa::path(
    patch, path = "/admin/appointments/{name}", tag = "administration", request_body = AppointmentChanges,
    params(("name" = String, Path)), security(("token" = [])),
    responses((status = OK, description = "What they have now", body = Appointment)),
)]
async fn update_appointment(
    State(gateway): Shared,
    me: Identity,
    Path(name): Path<String>,
    Body(AppointmentChanges { role, title }): Body<AppointmentChanges>,
) -> Answer<Json<Appointment>> {
    let (user_id, role) = (gateway.user_named(name).await?.id, role.map(|role| role.to_string()));
    let request = pb::UpdateAppointmentRequest {
        caller: me.caller.field(),
        user_id: user_id.clone(),
        role: role.clone(),
        title: title.clone(),
    };
    let appointment =
        call!(gateway.account, update_appointment(request)).await?.appointment.required()?;
    gateway.access.follow_now().await;
    let titled = title.map(|title| ("set_title", title.trim().to_uppercase()));
    record(&gateway, &me, Some(user_id), [role.map(|role| ("set_role", role)), titled]).await;
    Ok(Json(show(&gateway, vec![appointment]).await?.remove(0)))
}

async fn in_time<T>(part: impl Future<Output = Result<T>>) -> Option<T> {
    timeout(PATIENCE, part).await.ok()?.ok()
}

async fn game_counts(gateway: &Gateway) -> Result<GameCounts> {
    let activity = call!(gateway.game, get_activity(GetActivityRequest {})).await?;
    let days = successors(Some(Timestamp::now().utc().date_naive()), |day| day.pred_opt());
    let latest_first = days.zip(activity.finished_games.into_iter().rev());
    let mut by_day = Vec::from_iter(latest_first.map(|(day, games)| GamesOfDay { day, games }));
    by_day.reverse();
    Ok(GameCounts { in_play: activity.live_games, by_day })
}

/// Adds these kinds of act, with their notes, to the moderators' record. They are done already, and
/// maintenance must not depend on the chat service, so a failure is only logged.
async fn record(
    gateway: &Gateway,
    me: &Identity,
    user_id: Option<String>,
    acts: [Option<(&str, String)>; 2],
) {
    let action = |(kind, note): (&str, String)| Action {
        id: id::random(),
        moderator_id: me.caller.id.to_string(),
        kind: kind.to_owned(),
        user_id: user_id.clone(),
        note,
        create_time: Timestamp::now().field(),
        ..Action::default()
    };
    let request = ApplyFactsRequest {
        actions: acts.into_iter().flatten().map(action).collect(),
        ..Default::default()
    };
    if in_time(call!(gateway.chat, apply_facts(request))).await.is_none() {
        tracing::warn!(administrator = %me.caller.id, "an administrator's act is missing from the record");
    }
}

async fn show(gateway: &Gateway, appointments: Vec<pb::Appointment>) -> Result<Vec<Appointment>> {
    let users = gateway.names.of(appointments.iter().map(|it| &*it.user_id).collect()).await;
    let show = |it: pb::Appointment| {
        Ok(Appointment {
            user: users.user(&it.user_id),
            role: it.role.parse().map_err(Error::internal)?,
            second_factor: it.second_factor,
        })
    };
    appointments.into_iter().map(show).collect()
}
