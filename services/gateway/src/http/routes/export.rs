//! All of a user's data as one JSON document, made of the other routes' answers and streamed.

use std::{io, pin::pin, sync::Arc};

use axum::{Json, body::Body, extract::State, http::header, response::IntoResponse};
use base64::{Engine, prelude::BASE64_STANDARD};
use damka_api::{Class, ClubFilter, LibraryFilter, List, Paging, Rows, TournamentFilter};
use damka_proto::account::v1::{GetPhotoRequest, GetPushSubscriptionRequest, LookupUserRequest};
use damka_runtime::{Caller, Error, Required, call};
use futures::{StreamExt, TryFutureExt, TryStreamExt};
use serde::Serialize;
use serde_json::{Value, json};
use tokio::sync::mpsc;
use tokio_stream::wrappers::ReceiverStream;
use utoipa_axum::routes;

use super::{
    Routes, account, blacklist, challenges, chat, correspondence, fair_play, friends, grants,
    history, leagues, moderation, pdn, profile, progress, puzzles, ratings, reviews, settings,
    sign_in_methods, training,
};
use crate::{
    access::{
        identity::Identity,
        rate_limits::{Rates, Sender},
    },
    gateway::{Answer, Gateway, Shared},
    http::extract::{Path, Query},
    operations::{classes, clubs, games, library, notifications, pages, tournaments, users},
    viewer::Viewer,
    views,
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(export_me))
}

/// Everything that the site keeps about you.
///
/// It is streamed. If it can't be finished, the connection is cut and does not end cleanly.
#[utoipa::path(
    get, path = "/me/export", tag = "accounts", security(("token" = [])),
    responses((status = OK, description = "One JSON document", body = Object)),
)]
async fn export_me(
    State(gateway): Shared,
    me: Identity,
    sender: Sender,
) -> Answer<impl IntoResponse> {
    gateway.limits.check_sender(Rates::EXPORTS, &sender)?;
    Caller::in_person(me.caller.field())?;
    let (chunks, body) = mpsc::channel(4);
    gateway.context.tasks.clone().finish(Viewer::current().scope(async move {
        let document = Document(chunks);
        if let Err(problem) = write(&document, gateway, me).await {
            document.0.send(Err(io::Error::other(problem.detail.into_string()))).await.ok();
        }
    }));
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"damka-data.json\""),
    ];
    Ok((headers, Body::from_stream(ReceiverStream::new(body))))
}

async fn write(document: &Document, gateway: Arc<Gateway>, me: Identity) -> Answer<()> {
    let (state, who, gateway, me) = (|| State(gateway.clone()), || me.clone(), &*gateway, &me);
    let user = account::get_me(state(), who()).await.0;
    let name = &user.name;
    let public =
        call!(gateway.account, lookup_user(LookupUserRequest { name: name.clone() })).await?;
    let mut photo = None;
    if let Some(photo_id) = public.photo_id {
        photo =
            Some(BASE64_STANDARD.encode(
                call!(gateway.account, get_photo(GetPhotoRequest { photo_id })).await?.jpeg,
            ));
    }
    document.text(format!("{{\n\"user\": {}", json!(user))).await?;
    document.field("created_at", views::time(public.user.required()?.create_time)?).await?;
    document.field("access", account::get_access(state(), who()).await?.0).await?;
    document.field("profile", profile::get_profile(state(), who()).await?.0).await?;
    document.field("photo_jpeg_base64", photo).await?;
    document.field("settings", settings::get_settings(state(), who()).await?.0).await?;
    document
        .list("blacklist", |page| blacklist::list_blacklist(state(), who(), Query(page)))
        .await?;
    document.list("friends", |page| friends::list_friends(state(), who(), Query(page))).await?;
    document
        .list("friend_requests", |page| friends::list_friend_requests(state(), who(), Query(page)))
        .await?;
    document
        .list("notifications", |page| async {
            Ok(Json(notifications::list(gateway, &me.caller, page).await?.page))
        })
        .await?;
    let request = GetPushSubscriptionRequest { caller: me.caller.field() };
    let addresses = call!(gateway.account, get_push_subscription(request)).await?.all_endpoints;
    document.field("push_addresses", addresses).await?;
    document
        .field("sign_in", sign_in_methods::get_sign_in_methods(state(), who()).await?.0)
        .await?;
    document.list("sessions", |page| grants::list(gateway, me, false, page)).await?;
    document.list("tokens", |page| grants::list(gateway, me, true, page)).await?;
    document.list("messages", |page| chat::read(gateway, Some(me), None, page)).await?;
    document.list("reports", |page| moderation::reports(gateway, me, true, page)).await?;
    document
        .list("challenges", |page| challenges::list_my_challenges(state(), who(), Query(page)))
        .await?;
    document
        .list("unfinished_games", |page| async {
            Ok(Json(games::live(gateway, games::Whose::Own(&me.caller.id), None, page).await?))
        })
        .await?;
    document.list("games", |page| games_with_moves(state(), who(), page)).await?;
    document
        .list("examined_games", |page| {
            fair_play::examined_games(gateway, me, me.caller.id.to_string(), page)
        })
        .await?;
    document.list("notes", |page| correspondence::stored_notes(gateway, me, page)).await?;
    document.field("holiday", correspondence::get_holiday(state(), who()).await?.0).await?;
    document.field("holidays_taken", correspondence::holidays_taken(gateway, me).await?).await?;
    let own = || ClubFilter { own: true, ..ClubFilter::default() };
    document
        .list("clubs", |page| async {
            Ok(Json(clubs::list(gateway, Some(&me.caller), own(), page).await?))
        })
        .await?;
    document.list("tournaments", |page| own_tournaments(gateway, &me.caller, page)).await?;
    document
        .list("leagues", |page| {
            leagues::list_leagues(state(), Some(who()), Query(Default::default()), Query(page))
        })
        .await?;
    document.field("classes", own_classes(gateway, &me.caller).await?).await?;
    document.list("progress", |_| progress::list_progress(state(), who())).await?;
    document.list("puzzles", |page| puzzles::list_attempts(state(), who(), Query(page))).await?;
    document
        .list("mistakes", |page| {
            puzzles::list_mistakes(state(), who(), Query(Default::default()), Query(page))
        })
        .await?;
    document.field("training", training::whole(gateway, me, None).await?).await?;
    document.list("reviews", |page| reviews::stored(gateway, me, page)).await?;
    for (name, kind) in [("studies", library::STUDY), ("collections", library::COLLECTION)] {
        write_library(document, gateway, &me.caller, name, kind).await?;
    }
    let (standings, practice_ratings) = users::ratings(gateway, &me.caller.id).await?;
    for variant in standings.keys() {
        let changes = |page| {
            ratings::list_rating_history(
                state(),
                Path((name.clone(), variant.to_string())),
                Query(page),
            )
        };
        document.list(&format!("rating_history_{variant}"), changes).await?;
    }
    document.field("ratings", standings).await?;
    document.field("practice_ratings", practice_ratings).await?;
    document.text("\n}\n".to_owned()).await
}

async fn games_with_moves(
    gateway: Shared,
    me: Identity,
    page: Paging,
) -> Answer<Json<List<Value>>> {
    let past = history::list_my_games(gateway.clone(), me, Query(Default::default()), Query(page))
        .await?
        .0;
    let mut items = Vec::new();
    for game in past.items {
        let pdn = pdn::export_among_others(gateway.0.clone(), game.id.clone()).await?;
        let mut game = json!(game);
        game["pdn"] = pdn.into();
        items.push(game);
    }
    Ok(Json(List { items, next: past.next }))
}

/// With the names and the results that the user has typed in at a real board.
async fn own_tournaments(
    gateway: &Gateway,
    caller: &Caller,
    page: Paging,
) -> Answer<Json<List<Value>>> {
    let own = TournamentFilter { own: true, ..TournamentFilter::default() };
    let page = tournaments::list(gateway, Some(caller), own, page).await?;
    let mut items = Vec::new();
    for summary in page.items {
        let mut item = json!(tournaments::get(gateway, Some(caller), &summary.id).await?);
        if summary.settings.over_the_board {
            let rows = |page: Paging| {
                tournaments::standings(gateway, &summary.id, Rows { limit: 0, cursor: page.cursor })
            };
            item["standings"] = json!(pages::items(rows).try_collect::<Vec<_>>().await?);
        }
        items.push(item);
    }
    Ok(Json(List { items, next: page.next }))
}

/// A pupil's export has their own work, and no classmate. A teacher's has no card, since a file is passed around.
async fn own_classes(gateway: &Gateway, caller: &Caller) -> Answer<Vec<Value>> {
    let mut items = Vec::new();
    for listed in classes::own(gateway, caller).await? {
        let Class { id, name, variant, teaches, homework, .. } =
            classes::get(gateway, caller, &listed.id).await?;
        let (_, progress) = classes::progress(gateway, caller, &id).await?;
        items.push(json!({"id": id, "name": name, "variant": variant, "teaches": teaches, "homework": homework, "progress": progress}));
    }
    Ok(items)
}

/// Each of the user's own has its PDN, which is written as it is read, since a collection may be large.
async fn write_library(
    document: &Document,
    gateway: &Gateway,
    caller: &Caller,
    name: &str,
    kind: &str,
) -> Answer<()> {
    let (own, reader) = (
        LibraryFilter { own: true, ..LibraryFilter::default() },
        library::reader(Some(caller)).await,
    );
    let items: Vec<_> = pages::items(|page| library::list(gateway, Some(caller), kind, &own, page))
        .try_collect()
        .await?;
    document.text(format!(",\n\"{name}\": [")).await?;
    for (place, item) in items.into_iter().enumerate() {
        let (comma, fields) = (if place > 0 { "," } else { "" }, json!(item).to_string());
        document.text(format!("{comma}\n  {}, \"pdn\": \"", &fields[..fields.len() - 1])).await?;
        let mut pdn = match kind {
            library::STUDY => library::study_pdn(
                gateway,
                reader.clone(),
                library::study(gateway, Some(caller), &item.id).await?,
            )
            .boxed(),
            _ => library::collection_pdn(gateway, reader.clone(), item.id).boxed(),
        };
        while let Some(some) = pdn.try_next().await? {
            let quoted = json!(some).to_string();
            document.text(quoted[1..quoted.len() - 1].to_owned()).await?;
        }
        document.text("\"}".to_owned()).await?;
    }
    document.text("]".to_owned()).await
}

struct Document(mpsc::Sender<io::Result<String>>);

impl Document {
    async fn text(&self, text: String) -> Answer<()> {
        Ok(self
            .0
            .send(Ok(text))
            .await
            .map_err(|_| Error::unavailable("an export's reader has gone"))?)
    }

    async fn field(&self, name: &str, value: impl Serialize) -> Answer<()> {
        self.text(format!(",\n\"{name}\": {}", json!(value))).await
    }

    async fn list<T: Serialize, F>(&self, name: &str, fetch: impl Fn(Paging) -> F) -> Answer<()>
    where
        F: Future<Output = Answer<Json<List<T>>>>,
    {
        self.text(format!(",\n\"{name}\": [")).await?;
        let (mut items, mut comma) =
            (pin!(pages::items(move |page| fetch(page).map_ok(|json| json.0))), "");
        while let Some(item) = items.try_next().await? {
            self.text(format!("{comma}\n  {}", json!(item))).await?;
            comma = ",";
        }
        self.text("]".to_owned()).await
    }
}
