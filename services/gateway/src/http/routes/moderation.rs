//! Reports, the moderators' queue, and the record of what they did.

use std::num::NonZeroU32;

use axum::{Json, extract::State, http::StatusCode};
use damka_api::{Action, ChatMessage, List, NewAction, NewReport, Paging, Report, Restriction};
use damka_proto::{
    account::v1::{ListRestrictionsRequest, list_restrictions_response},
    chat::v1 as pb,
};
use damka_runtime::{Required, Result, Timestamp, call};
use utoipa_axum::routes;

use super::Routes;
use crate::{
    access::{
        identity::Identity,
        rate_limits::{Rates, Sender},
    },
    gateway::{Answer, Gateway, Shared},
    http::extract::{Body, Query},
    idempotency::Key,
    views,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_report))
        .routes(routes!(list_reports))
        .routes(routes!(list_held_messages))
        .routes(routes!(list_restrictions))
        .routes(routes!(list_actions, create_action))
}

/// Report a player or a message to the moderators.
#[utoipa::path(
    post, path = "/reports", tag = "moderation", request_body = NewReport,
    security(("token" = [])),
    responses((status = CREATED, description = "The report", body = Report)),
)]
async fn create_report(
    State(gateway): Shared,
    me: Identity,
    sender: Sender,
    key: Key,
    Body(new): Body<NewReport>,
) -> Answer<(StatusCode, Json<Report>)> {
    gateway.limits.check_sender(Rates::NOTES, &sender)?;
    let request = pb::CreateReportRequest {
        request_id: key.request_id(&me.caller.id),
        caller: me.caller.field(),
        message_id: new.message,
        user_id: id_of(&gateway, new.user).await?,
        reason: new.reason,
        appeal: false,
    };
    let report = call!(gateway.chat, create_report(request)).await?.report.required()?;
    // The answer is no way round child mode or a blacklist to what the message says.
    let report = without_message(report);
    Ok((StatusCode::CREATED, Json(show_reports(&gateway, vec![report]).await?.remove(0))))
}

/// The queue of open reports, the newest first.
#[utoipa::path(
    get, path = "/moderation/reports", tag = "moderation", params(Paging),
    security(("token" = [])),
    responses((status = OK, description = "A page of them", body = List<Report>)),
)]
async fn list_reports(
    State(gateway): Shared,
    me: Identity,
    Query(page): Query<Paging>,
) -> Answer<Json<List<Report>>> {
    reports(&gateway, &me, false, page).await
}

/// The messages that the filter doubts, the newest first.
///
/// Answer each with the action `approve_message` or `remove_message`.
#[utoipa::path(
    get, path = "/moderation/messages", tag = "moderation", params(Paging),
    security(("token" = [])),
    responses((status = OK, description = "A page of them", body = List<ChatMessage>)),
)]
async fn list_held_messages(
    State(gateway): Shared,
    me: Identity,
    Query(page): Query<Paging>,
) -> Answer<Json<List<ChatMessage>>> {
    let request = pb::ListHeldMessagesRequest {
        caller: me.caller.field(),
        page_size: page.limit,
        page_token: page.cursor,
    };
    let page = call!(gateway.chat, list_held_messages(request)).await?;
    Ok(Json(List::new(views::messages(&gateway.names, page.messages).await?, page.next_page_token)))
}

/// Who is muted or banned now, the newest users first.
#[utoipa::path(
    get, path = "/moderation/restrictions", tag = "moderation", params(Paging),
    security(("token" = [])),
    responses((status = OK, description = "A page of them", body = List<Restriction>)),
)]
async fn list_restrictions(
    State(gateway): Shared,
    me: Identity,
    Query(page): Query<Paging>,
) -> Answer<Json<List<Restriction>>> {
    let request = ListRestrictionsRequest {
        caller: me.caller.field(),
        page_size: page.limit,
        page_token: page.cursor,
    };
    let page = call!(gateway.account, list_restrictions(request)).await?;
    let users = gateway.names.of(page.restrictions.iter().map(|it| &*it.user_id).collect()).await;
    let show = |it: list_restrictions_response::Restriction| Restriction {
        user: users.user(&it.user_id),
        muted_until: it.mute_end_time.map(|end| Timestamp::from(end).utc()),
        banned_until: it.ban_end_time.map(|end| Timestamp::from(end).utc()),
    };
    Ok(Json(List::new(page.restrictions.into_iter().map(show), page.next_page_token)))
}

/// Mute, ban, approve or remove a message, remove a photo, mark a cheat, or dismiss a report or a case.
#[utoipa::path(
    post, path = "/moderation/actions", tag = "moderation", request_body = NewAction,
    security(("token" = [])),
    responses((status = CREATED, description = "Its line in the record", body = Action)),
)]
async fn create_action(
    State(gateway): Shared,
    me: Identity,
    key: Key,
    Body(new): Body<NewAction>,
) -> Answer<(StatusCode, Json<Action>)> {
    let action = pb::Action {
        kind: new.action,
        user_id: id_of(&gateway, new.user).await?,
        message_id: new.message,
        report_id: new.report,
        minutes: new.minutes.map(NonZeroU32::get),
        note: new.note,
        ..pb::Action::default()
    };
    let request = pb::CreateActionRequest {
        request_id: key.request_id(&me.caller.id),
        caller: me.caller.field(),
        action: Some(action),
    };
    let done = call!(gateway.chat, create_action(request)).await?.action.required()?;
    gateway.access.follow_now().await;
    Ok((StatusCode::CREATED, Json(show_actions(&gateway, vec![done]).await?.remove(0))))
}

/// The record of who did what, the newest first.
#[utoipa::path(
    get, path = "/moderation/actions", tag = "moderation", params(Paging),
    security(("token" = [])),
    responses((status = OK, description = "A page of it", body = List<Action>)),
)]
async fn list_actions(
    State(gateway): Shared,
    me: Identity,
    Query(page): Query<Paging>,
) -> Answer<Json<List<Action>>> {
    let request = pb::ListActionsRequest {
        caller: me.caller.field(),
        page_size: page.limit,
        page_token: page.cursor,
    };
    let page = call!(gateway.chat, list_actions(request)).await?;
    Ok(Json(List::new(show_actions(&gateway, page.actions).await?, page.next_page_token)))
}

/// The queue, or the caller's own reports without what others wrote.
pub(super) async fn reports(
    gateway: &Gateway,
    me: &Identity,
    own: bool,
    page: Paging,
) -> Answer<Json<List<Report>>> {
    let request = pb::ListReportsRequest {
        caller: me.caller.field(),
        own,
        page_size: page.limit,
        page_token: page.cursor,
    };
    let page = call!(gateway.chat, list_reports(request)).await?;
    let reports = page.reports.into_iter().map(|it| if own { without_message(it) } else { it });
    Ok(Json(List::new(show_reports(gateway, reports.collect()).await?, page.next_page_token)))
}

fn without_message(report: pb::Report) -> pb::Report {
    pb::Report { message_text: None, place: None, ..report }
}

async fn id_of(gateway: &Gateway, name: Option<String>) -> Answer<Option<String>> {
    let Some(name) = name else { return Ok(None) };
    Ok(Some(gateway.user_named(name).await?.id))
}

pub(super) async fn show_reports(
    gateway: &Gateway,
    reports: Vec<pb::Report>,
) -> Result<Vec<Report>> {
    let users = gateway
        .names
        .of(reports.iter().flat_map(|report| [&*report.reporter_id, &*report.user_id]).collect())
        .await;
    let show = |report: pb::Report| {
        Ok(Report {
            id: report.id,
            reporter: users.user(&report.reporter_id),
            user: users.user(&report.user_id),
            message: report.message_id,
            message_text: report.message_text,
            // Only its recipient can report a private message, so their name has been read.
            place: report.place.map(|at| views::place(at, |id| users.user(id))),
            reason: report.reason,
            appeal: report.appeal,
            created_at: views::time(report.create_time)?,
        })
    };
    reports.into_iter().map(show).collect()
}

async fn show_actions(gateway: &Gateway, actions: Vec<pb::Action>) -> Result<Vec<Action>> {
    let users = gateway
        .names
        .of(actions.iter().flat_map(|action| [&*action.moderator_id, action.user_id()]).collect())
        .await;
    let show = |action: pb::Action| {
        Ok(Action {
            moderator: users.user(&action.moderator_id),
            user: users.user(action.user_id()),
            id: action.id,
            action: action.kind,
            subject: action.subject_id,
            message: action.message_id,
            message_text: action.message_text,
            report: action.report_id,
            minutes: action.minutes,
            note: action.note,
            created_at: views::time(action.create_time)?,
        })
    };
    actions.into_iter().map(show).collect()
}
