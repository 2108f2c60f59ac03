//! Every route and socket frame, tried as nobody, a guest, a stranger, a moderator and the owner.
//! A route or frame that the OpenAPI document has and these tables lack fails the test.

mod names;

use std::collections::BTreeSet;

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Client, Event, Site, Socket, id};

/// The status for nobody, a guest, a stranger, a moderator and the owner, who go in that order.
type Statuses = [u16; 5];

const PUBLIC: Statuses = [200; 5];
const ANY_USER: Statuses = [401, 200, 200, 200, 200];
const ANY_USER_CREATES: Statuses = [401, 201, 201, 201, 201];
const ANY_USER_EMPTY: Statuses = [401, 204, 204, 204, 204];
const ANY_USER_FINDS_NOTHING: Statuses = [401, 404, 404, 404, 404];
const REGISTERED: Statuses = [401, 403, 200, 200, 200];
const REGISTERED_CREATES: Statuses = [401, 403, 201, 201, 201];
const OWNER: Statuses = [401, 403, 403, 403, 200];
const MODERATOR: Statuses = [401, 403, 403, 200, 403];
/// None of the five is one. `administration.rs` has one try each of these routes.
const ADMINISTRATOR: Statuses = [401, 403, 403, 403, 403];
/// A guest has no account to add to, and the others have given a wrong password.
const BY_PASSWORD: Statuses = [401, 403, 403, 403, 403];
/// The owner gets past the door, and is told that it is too early.
const OWNER_TOO_EARLY: Statuses = [401, 403, 403, 403, 409];

const PRIVATE: Statuses = [404, 404, 404, 404, 200];

/// To anybody who is not in a class, it does not exist. Nor does another's private study or collection.
const fn hidden(status: u16) -> Statuses {
    [401, 404, 404, 404, status]
}

/// A `$name` is something of the owner's, made afresh for each row: see `Cast::fill`.
#[rustfmt::skip]
const ROUTES: &[(&str, &str, Statuses)] = &[
    ("GET /openapi.json", "", PUBLIC),
    ("GET /site", "", PUBLIC),
    ("GET /variants", "", PUBLIC),
    ("GET /variants/$variant/moves", "", PUBLIC),
    ("GET /ws", "", [400; 5]),
    ("POST /guests", "", [201; 5]),
    ("POST /accounts", r#"{"name": "$owner", "password": "12345"}"#, [409; 5]),
    ("POST /sessions", r#"{"name": "$owner", "password": "wrong"}"#, [401; 5]),
    ("POST /sessions/refresh", "", [401; 5]),
    ("POST /sessions/recover", r#"{"name": "$owner", "recovery_code": "", "new_password": "12345"}"#, [401; 5]),
    ("DELETE /sessions/current", "", ANY_USER_EMPTY),
    ("GET /me", "", ANY_USER),
    ("DELETE /me", r#"{"password": "12345"}"#, ANY_USER_EMPTY),
    ("GET /me/access", "", ANY_USER),
    ("GET /me/export", "", ANY_USER),
    ("PUT /me/password", r#"{"password": "12345", "new_password": "12345"}"#, REGISTERED),
    ("POST /me/recovery-code", r#"{"password": "12345"}"#, REGISTERED_CREATES),
    ("PUT /me/child-mode", r#"{"on": false, "pin": "1234"}"#, ANY_USER_EMPTY),
    ("GET /me/sessions", "", ANY_USER),
    ("DELETE /me/sessions/$session", "", ANY_USER_EMPTY),
    ("GET /me/tokens", "", ANY_USER),
    ("POST /me/tokens", r#"{"name": "bot"}"#, REGISTERED_CREATES),
    ("DELETE /me/tokens/$session", "", ANY_USER_EMPTY),
    ("GET /me/sign-in-methods", "", ANY_USER),
    ("DELETE /me/credentials/$session", r#"{"password": "12345"}"#, [401, 403, 204, 204, 204]),
    ("POST /sessions/providers/$provider/visits", "", [404; 5]),
    ("POST /sessions/providers/$provider", r#"{"ticket": "", "code": "", "state": ""}"#, [404; 5]),
    ("POST /me/providers/$provider/visits", r#"{"password": "12345"}"#, ANY_USER_FINDS_NOTHING),
    ("PUT /me/providers/$provider", r#"{"ticket": "", "code": "", "state": ""}"#, ANY_USER_FINDS_NOTHING),
    ("POST /me/passkeys/challenges", r#"{"password": "wrong"}"#, BY_PASSWORD),
    ("POST /me/passkeys", r#"{"ticket": "", "answer": {}, "name": "phone"}"#, ANY_USER_FINDS_NOTHING),
    ("POST /sessions/passkey/challenges", "", [422; 5]),
    ("POST /sessions/passkey", r#"{"ticket": "", "answer": {}}"#, [404; 5]),
    ("POST /me/second-factor/secrets", r#"{"password": "12345"}"#, REGISTERED_CREATES),
    ("PUT /me/second-factor", r#"{"ticket": "", "code": ""}"#, ANY_USER_FINDS_NOTHING),
    ("DELETE /me/second-factor", r#"{"password": "wrong", "code": ""}"#, BY_PASSWORD),
    ("PUT /me/email", r#"{"address": "ann@example.org", "password": "12345"}"#, [401, 403, 409, 409, 409]),
    ("DELETE /me/email", r#"{"password": "12345"}"#, [401, 403, 204, 204, 204]),
    ("POST /email-confirmations", r#"{"ticket": ""}"#, [404; 5]),
    ("POST /sessions/email/links", r#"{"name": "$owner"}"#, [409; 5]),
    ("POST /sessions/email", r#"{"ticket": "", "new_password": "12345"}"#, [404; 5]),
    ("GET /oauth/authorizations", "", [422; 5]),
    ("POST /oauth/authorizations", r#"{"response_type": "code", "client_id": "app", "redirect_uri": "https://app.example/", "scope": "play", "code_challenge_method": "S256", "code_challenge": "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM"}"#, REGISTERED_CREATES),
    ("POST /oauth/token", "", [400; 5]),
    ("POST /oauth/revoke", "", PUBLIC),
    ("GET /me/profile", "", ANY_USER),
    ("PATCH /me/profile", r#"{"about": "me"}"#, REGISTERED),
    ("PUT /me/photo", r#""no picture""#, [401, 403, 422, 422, 422]),
    ("DELETE /me/photo", "", ANY_USER_EMPTY),
    ("GET /photos/$photo", "", PUBLIC),
    ("GET /me/settings", "", ANY_USER),
    ("PATCH /me/settings", r#"{"sound": false}"#, ANY_USER),
    ("GET /me/blacklist", "", ANY_USER),
    ("PUT /me/blacklist/$friend", "", ANY_USER_EMPTY),
    ("DELETE /me/blacklist/$friend", "", ANY_USER_EMPTY),
    ("PUT /me/friends/$friend", "", REGISTERED),
    ("GET /me/friends", "", ANY_USER),
    ("GET /me/friend-requests", "", ANY_USER),
    ("DELETE /me/friends/$friend", "", ANY_USER_EMPTY),
    ("GET /me/scores/$friend", "", ANY_USER),
    ("GET /me/notifications", "", ANY_USER),
    ("POST /me/notifications/read", "", ANY_USER_EMPTY),
    ("GET /push-key", "", PUBLIC),
    ("GET /me/push-subscription", "", ANY_USER),
    ("PUT /me/push-subscription", r#"{"endpoint": "", "keys": {"p256dh": "", "auth": ""}}"#, [401, 422, 422, 422, 422]),
    ("DELETE /me/push-subscription", "", ANY_USER_EMPTY),
    ("PUT /me/bot", r#"{"password": "wrong"}"#, [401, 403, 403, 403, 403]),
    ("GET /bots?variant=russian", "", PUBLIC),
    ("GET /users?search=user", "", ANY_USER),
    ("GET /users/$owner", "", PUBLIC),
    ("GET /users/$owner/pdn", "", PUBLIC),
    ("GET /users/$owner/ratings/$variant", "", PUBLIC),
    ("GET /leaderboards/$variant", "", PUBLIC),
    ("GET /online", "", PUBLIC),
    ("GET /games", "", PUBLIC),
    ("POST /games", r#"{"variant": "russian", "one_screen": true}"#, ANY_USER_CREATES),
    ("POST /games/uploads", r#"{"record": ""}"#, [401, 422, 422, 422, 422]),
    ("GET /games/$game", "", PUBLIC),
    ("GET /games/$game/presence", "", PUBLIC),
    ("GET /games/$past/ratings", "", PUBLIC),
    ("GET /games/$game/pdn", "", PUBLIC),
    ("POST /games/$game/moves", r#"{"revision": 0, "path": ["c3", "d4"]}"#, OWNER),
    ("POST /games/$game/resign", "", OWNER),
    ("POST /games/$game/leave", "", OWNER),
    ("POST /games/$game/draw", "", OWNER),
    ("DELETE /games/$game/draw", "", OWNER_TOO_EARLY),
    ("POST /games/$game/claim", "", OWNER_TOO_EARLY),
    ("POST /games/$game/takeback", "", OWNER_TOO_EARLY),
    ("DELETE /games/$game/takeback", "", OWNER_TOO_EARLY),
    ("POST /games/$game/time", "", OWNER_TOO_EARLY),
    ("GET /games/$game/notes", "", OWNER),
    ("PUT /games/$game/notes", r#"{"text": "a plan"}"#, OWNER),
    ("GET /games/$game/conditional-moves", "", OWNER),
    ("PUT /games/$game/conditional-moves", r#"{"revision": 0, "lines": []}"#, OWNER_TOO_EARLY),
    ("GET /me/holiday", "", ANY_USER),
    ("PUT /me/holiday", r#"{"days": 1}"#, REGISTERED),
    ("DELETE /me/holiday", "", REGISTERED),
    ("GET /games/featured", "", PUBLIC),
    ("GET /pools", "", PUBLIC),
    ("POST /games/$solo/undo", "", OWNER_TOO_EARLY),
    ("POST /games/$solo/redo", "", OWNER_TOO_EARLY),
    ("PUT /games/$solo/computer", r#"{"level": 2}"#, OWNER),
    ("GET /games/$solo/hint", "", OWNER),
    ("POST /games/$past/rematch", "", OWNER),
    ("GET /me/unfinished-games", "", ANY_USER),
    ("GET /me/games", "", ANY_USER),
    ("PUT /me/games/$past/favourite", "", [401, 404, 404, 404, 204]),
    ("DELETE /me/games/$past/favourite", "", [401, 404, 404, 404, 204]),
    ("GET /me/progress", "", ANY_USER),
    ("PUT /me/progress/$variant/$lesson", r#"{"stars": 3}"#, ANY_USER),
    ("GET /games/$past/review", "", ANY_USER),
    ("POST /analysis/lines", r#"{"variant": "english", "fen": "W:W18:B14"}"#, ANY_USER),
    ("POST /analysis/pdn", r#"{"variant": "english", "nodes": [{"parent": null, "move": null, "notation": "", "fen": "W:W18:B14", "main_line": true, "comments": [], "comments_before": 0, "glyphs": []}]}"#, ANY_USER),
    ("POST /analysis/reviews", r#"{"variant": "english"}"#, ANY_USER),
    ("POST /analysis/uploads", r#""W:W31:B20""#, ANY_USER),
    ("GET /puzzles/next?variant=russian", "", PUBLIC),
    ("GET /puzzles/daily?variant=russian", "", PUBLIC),
    ("POST /puzzles/$puzzle/answer", r#"{"moves": []}"#, [401, 422, 422, 422, 422]),
    ("GET /me/puzzles", "", ANY_USER),
    ("GET /puzzles?variant=russian", "", PUBLIC),
    ("GET /puzzles/themes?variant=russian", "", PUBLIC),
    ("GET /puzzles/$puzzle", "", PUBLIC),
    ("GET /me/mistakes", "", ANY_USER),
    ("GET /me/training", "", ANY_USER),
    ("PUT /me/training/days/$today", "", ANY_USER_EMPTY),
    ("PUT /me/training/records/$variant/$series", r#"{"solved": 3}"#, ANY_USER),
    ("GET /challenges", "", PUBLIC),
    ("POST /challenges", r#"{"variant": "russian"}"#, ANY_USER_CREATES),
    ("GET /challenges/$invitation", "", PUBLIC),
    ("DELETE /challenges/$invitation", "", OWNER),
    ("POST /challenges/$invitation/accept", "", OWNER),
    ("GET /me/challenges", "", ANY_USER),
    ("POST /tickets", r#"{"variant": "russian"}"#, ANY_USER_CREATES),
    ("GET /tournaments", "", PUBLIC),
    ("POST /tournaments", r#"{"name": "Cup", "system": "swiss", "variant": "russian"}"#, ANY_USER_CREATES),
    ("GET /tournaments/$cup", "", PUBLIC),
    ("PATCH /tournaments/$cup", r#"{"paused": true}"#, OWNER),
    ("DELETE /tournaments/$cup", "", [401, 403, 403, 204, 404]),
    ("POST /tournaments/$cup/players", "", ANY_USER_CREATES),
    ("DELETE /tournaments/$cup/entry", "", ANY_USER_EMPTY),
    ("PATCH /tournaments/$cup/players/$one", r#"{"state": "away"}"#, OWNER),
    ("PUT /tournaments/$cup/players/$one/bye", r#"{"bye": "half"}"#, OWNER),
    ("DELETE /tournaments/$cup/players/$one/bye", "", OWNER),
    ("PUT /tournaments/$cup/forbidden/$one/$two", "", OWNER),
    ("DELETE /tournaments/$cup/forbidden/$one/$two", "", OWNER),
    ("PUT /tournaments/$cup/openings", "", [401, 403, 403, 403, 422]),
    ("POST /tournaments/$cup/rounds", "", [401, 403, 403, 403, 201]),
    ("GET /tournaments/$played/rounds/$one", "", PUBLIC),
    ("DELETE /tournaments/$played/rounds/$one", "", OWNER_TOO_EARLY),
    ("PUT /tournaments/$played/rounds/$one/boards/$one", r#"{"result": "draw"}"#, OWNER),
    ("POST /tournaments/$cup/end", "", [401, 403, 403, 200, 200]),
    ("GET /tournaments/$cup/standings", "", PUBLIC),
    ("GET /tournaments/$played/record", "", PUBLIC),
    ("GET /tournaments/$cup/trf", "", PUBLIC),
    ("GET /tournaments/$cup/csv", "", PUBLIC),
    ("GET /tournaments/$played/ics", "", PUBLIC),
    ("GET /tournaments/$played/pdn", "", PUBLIC),
    ("GET /tournaments/$cup/chat", "", ANY_USER),
    ("POST /tournaments/$cup/chat", r#"{"text": "Hello!"}"#, [401, 403, 403, 403, 201]),
    ("GET /clubs", "", PUBLIC),
    ("POST /clubs", r#"{"name": "Kings"}"#, REGISTERED_CREATES),
    ("GET /clubs/$club", "", PUBLIC),
    ("PATCH /clubs/$club", r#"{"joining": "code"}"#, OWNER),
    ("DELETE /clubs/$club", "", [401, 403, 403, 204, 404]),
    ("GET /clubs/$club/members", "", PUBLIC),
    ("POST /clubs/$club/members", "", REGISTERED_CREATES),
    ("PUT /clubs/$club/members/$friend", r#"{"role": "admin"}"#, [401, 403, 403, 403, 204]),
    ("DELETE /clubs/$club/members/$friend", "", [401, 403, 403, 403, 204]),
    ("GET /clubs/$club/chat", "", OWNER),
    ("POST /clubs/$club/chat", r#"{"text": "Hello!"}"#, [401, 403, 403, 403, 201]),
    ("GET /clubs/$club/announcements", "", OWNER),
    ("POST /clubs/$club/announcements", r#"{"text": "Hello!"}"#, [401, 403, 403, 403, 201]),
    ("GET /classes", "", ANY_USER),
    ("POST /classes", r#"{"name": "3b"}"#, REGISTERED_CREATES),
    ("GET /classes/$class", "", hidden(200)),
    ("PATCH /classes/$class", r#"{"new_code": true}"#, hidden(200)),
    ("PUT /classes/$class/teachers/$friend", "", hidden(403)),
    ("DELETE /classes/$class/teachers/$owner", "", hidden(409)),
    ("POST /name-lists", r#""Ann""#, ANY_USER),
    ("POST /classes/$class/pupils", r#"{"names": ["Jo"]}"#, hidden(201)),
    ("PATCH /classes/$class/pupils/$pupil", r#"{"unlock": true}"#, hidden(200)),
    ("DELETE /classes/$class/pupils/$pupil", "", hidden(204)),
    ("GET /class-codes/$lesson", "", [404; 5]),
    ("POST /sessions/pupil", r#"{"sign_in_code": ""}"#, [401; 5]),
    ("POST /accounts/pupil", r#"{"handover_code": "", "name": "Jo", "password": "12345", "pin": "2468"}"#, [401; 5]),
    ("POST /classes/$class/homework", r#"{"title": "Play", "due_on": "2027-01-31", "games": 1}"#, hidden(201)),
    ("PATCH /classes/$class/homework/$homework", r#"{"title": "Solve"}"#, hidden(200)),
    ("GET /classes/$class/homework/$homework/tasks/$one", "", hidden(200)),
    ("POST /classes/$class/homework/$homework/tasks/$one/answer", r#"{"moves": [["c3", "d4"]]}"#, hidden(200)),
    ("POST /classes/$class/homework/$homework/tasks/$one/mistakes", r#"{"fen": "", "path": []}"#, hidden(403)),
    ("POST /classes/$class/homework/$homework/games", "", hidden(403)),
    ("DELETE /classes/$class/homework/$homework", "", hidden(204)),
    ("GET /classes/$class/progress", "", hidden(200)),
    ("GET /classes/$class/progress/csv", "", hidden(200)),
    ("GET /classes/$class/activity", "", hidden(200)),
    ("POST /classes/$class/activity", r#"{"board": {"fen": "W:Wc3:B"}}"#, hidden(200)),
    ("DELETE /classes/$class/activity", "", hidden(204)),
    ("DELETE /classes/$class", "", hidden(204)),
    ("GET /studies", "", PUBLIC),
    ("POST /studies", r#"{"name": "Shots"}"#, ANY_USER_CREATES),
    ("GET /studies/$study", "", PRIVATE),
    ("PATCH /studies/$study", r#"{"name": "Traps"}"#, hidden(204)),
    ("PUT /studies/$study/editors/$friend", "", hidden(403)),
    ("DELETE /studies/$study/editors/$friend", "", hidden(204)),
    ("POST /studies/$study/chapters", r#"{"variant": "russian"}"#, hidden(201)),
    ("POST /studies/$study/pdn", "", hidden(422)),
    ("GET /studies/$study/pdn", "", PRIVATE),
    ("GET /studies/$study/chapters/$chapter", "", PRIVATE),
    ("GET /studies/$study/chapters/$chapter/pdn", "", PRIVATE),
    ("GET /studies/$study/chapters/$chapter/gif?size=64", "", PRIVATE),
    ("POST /studies/$study/chapters/$chapter/edits", r#"{"edits": [{"type": "play", "node": 0, "moves": [["c3", "d4"]]}]}"#, hidden(200)),
    ("POST /studies/$study/chapters/$chapter/answer", r#"{"moves": [["c3", "d4"]]}"#, hidden(200)),
    ("PUT /studies/$study/presentation", r#"{"chapter": "$chapter", "node": 0}"#, hidden(204)),
    ("DELETE /studies/$study/presentation", "", hidden(204)),
    ("POST /studies/$study/homework", r#"{"class": "$class", "title": "Find", "due_on": "2027-01-31", "chapters": ["$chapter"]}"#, hidden(201)),
    ("DELETE /studies/$study", "", hidden(204)),
    ("GET /collections", "", PUBLIC),
    ("POST /collections", r#"{"name": "Masters"}"#, ANY_USER_CREATES),
    ("GET /collections/$collection", "", PRIVATE),
    ("PATCH /collections/$collection", r#"{"name": "Mine"}"#, hidden(204)),
    ("POST /collections/$collection/pdn", "", hidden(422)),
    ("GET /collections/$collection/pdn", "", PRIVATE),
    ("GET /collections/$collection/games", "", PRIVATE),
    ("GET /collections/site/games", "", PUBLIC),
    ("GET /collections/$collection/players", "", PRIVATE),
    ("GET /collections/$collection/games/$one/pdn", "", PRIVATE),
    ("GET /explorer?variant=russian&collection=$collection", "", PRIVATE),
    ("GET /explorer?variant=russian", "", PUBLIC),
    ("DELETE /collections/$collection/games/$one", "", hidden(204)),
    ("DELETE /collections/$collection/imports/$one", "", hidden(204)),
    ("DELETE /collections/$collection", "", hidden(204)),
    ("GET /diagram.svg?variant=russian", "", PUBLIC),
    ("GET /diagram.png?variant=russian&size=64", "", PUBLIC),
    ("GET /games/$past/gif?size=64", "", PUBLIC),
    ("POST /analysis/gif?size=64", r#"{"variant": "russian"}"#, PUBLIC),
    ("GET /leagues", "", ANY_USER),
    ("POST /leagues", r#"{"name": "League", "system": "team_match", "variant": "russian"}"#, REGISTERED_CREATES),
    ("GET /leagues/$league", "", PUBLIC),
    ("PATCH /leagues/$league", r#"{"name": "Renamed"}"#, [401, 403, 403, 200, 200]),
    ("DELETE /leagues/$league", "", [401, 403, 403, 204, 404]),
    ("PUT /leagues/$league/teams/$club", "", OWNER),
    ("DELETE /leagues/$league/teams/$club", "", OWNER),
    ("POST /leagues/$league/fixtures", "", OWNER_TOO_EARLY),
    ("GET /games/$game/chat", "", ANY_USER),
    ("POST /games/$game/chat", r#"{"text": "Hello!"}"#, ANY_USER_CREATES),
    ("GET /phrases", "", PUBLIC),
    ("GET /guest-book", "", PUBLIC),
    ("POST /guest-book", r#"{"text": "hello"}"#, ANY_USER_CREATES),
    ("PUT /guest-book/$entry/reply", r#"{"text": "thanks"}"#, MODERATOR),
    ("DELETE /guest-book/$entry/reply", "", [401, 403, 403, 204, 403]),
    ("DELETE /messages/$entry", "", [401, 403, 403, 403, 204]),
    ("GET /me/conversations", "", ANY_USER),
    ("GET /me/conversations/$friend", "", REGISTERED),
    ("POST /me/conversations/$friend", r#"{"text": "hello"}"#, REGISTERED_CREATES),
    ("POST /me/conversations/$friend/read", "", ANY_USER_EMPTY),
    ("DELETE /me/conversations/$friend", "", ANY_USER_EMPTY),
    ("POST /reports", r#"{"message": "$letter"}"#, [401, 404, 404, 404, 201]),
    ("GET /moderation/reports", "", MODERATOR),
    ("GET /moderation/messages", "", MODERATOR),
    ("GET /moderation/restrictions", "", MODERATOR),
    ("GET /moderation/cases", "", MODERATOR),
    ("GET /moderation/players/$owner/evidence", "", MODERATOR),
    ("GET /moderation/players/$owner/games", "", MODERATOR),
    ("POST /me/appeals", "", [401, 409, 409, 409, 409]),
    ("GET /admin/overview", "", ADMINISTRATOR),
    ("PATCH /admin/site", r#"{"maintenance": true}"#, ADMINISTRATOR),
    ("GET /admin/appointments", "", ADMINISTRATOR),
    ("PATCH /admin/appointments/$owner", r#"{"role": "administrator"}"#, ADMINISTRATOR),
    ("GET /moderation/actions", "", MODERATOR),
    ("POST /moderation/actions", r#"{"action": "unmute", "user": "$friend"}"#, [401, 403, 403, 201, 403]),
];

#[rustfmt::skip]
const FRAMES: &[(&str, Statuses)] = &[
    (r#"{"type": "auth", "token": "wrong"}"#, [401; 5]),
    (r#"{"type": "ping"}"#, ANY_USER),
    (r#"{"type": "watch", "game": "$game"}"#, ANY_USER),
    (r#"{"type": "unwatch", "game": "$game"}"#, ANY_USER),
    (r#"{"type": "move", "game": "$game", "revision": 0, "path": ["c3", "d4"]}"#, OWNER),
    (r#"{"type": "resign", "game": "$game"}"#, OWNER),
    (r#"{"type": "leave", "game": "$game"}"#, OWNER),
    (r#"{"type": "draw", "game": "$game"}"#, OWNER),
    (r#"{"type": "decline_draw", "game": "$game"}"#, OWNER_TOO_EARLY),
    (r#"{"type": "claim", "game": "$game"}"#, OWNER_TOO_EARLY),
    (r#"{"type": "takeback", "game": "$game"}"#, OWNER_TOO_EARLY),
    (r#"{"type": "decline_takeback", "game": "$game"}"#, OWNER_TOO_EARLY),
    (r#"{"type": "give_time", "game": "$game"}"#, OWNER_TOO_EARLY),
    (r#"{"type": "undo", "game": "$solo"}"#, OWNER_TOO_EARLY),
    (r#"{"type": "redo", "game": "$solo"}"#, OWNER_TOO_EARLY),
    (r#"{"type": "level", "game": "$solo", "level": 2}"#, OWNER),
    (r#"{"type": "hint", "game": "$solo"}"#, OWNER),
    (r#"{"type": "rematch", "game": "$past"}"#, OWNER),
    (r#"{"type": "chat", "game": "$game", "text": "Hello!"}"#, ANY_USER),
    (r#"{"type": "message", "to": "$friend", "text": "hello"}"#, REGISTERED),
    (r#"{"type": "subscribe", "topic": "me"}"#, ANY_USER),
    (r#"{"type": "subscribe", "topic": "lobby"}"#, ANY_USER),
    (r#"{"type": "subscribe", "topic": "online"}"#, ANY_USER),
    (r#"{"type": "subscribe", "topic": "games"}"#, ANY_USER),
    (r#"{"type": "subscribe", "topic": "pools"}"#, ANY_USER),
    (r#"{"type": "subscribe", "topic": "featured"}"#, ANY_USER),
    (r#"{"type": "subscribe", "topic": "friends"}"#, ANY_USER),
    (r#"{"type": "subscribe", "topic": "table:$past"}"#, ANY_USER),
    (r#"{"type": "subscribe", "topic": "challenge:$invitation"}"#, ANY_USER),
    (r#"{"type": "subscribe", "topic": "tournaments"}"#, ANY_USER),
    (r#"{"type": "subscribe", "topic": "tournament:$cup"}"#, ANY_USER),
    (r#"{"type": "subscribe", "topic": "club:$club"}"#, ANY_USER),
    (r#"{"type": "subscribe", "topic": "league:$league"}"#, ANY_USER),
    (r#"{"type": "subscribe", "topic": "class:$class"}"#, hidden(200)),
    (r#"{"type": "subscribe", "topic": "study:$study"}"#, hidden(200)),
    (r#"{"type": "subscribe", "topic": "collection:$collection"}"#, hidden(200)),
    (r#"{"type": "unsubscribe", "topic": "me"}"#, ANY_USER),
    (r#"{"type": "watch_lobby"}"#, ANY_USER),
    (r#"{"type": "unwatch_lobby"}"#, ANY_USER),
    (r#"{"type": "pair", "variant": "english"}"#, ANY_USER),
    (r#"{"type": "accept", "challenge": "$invitation"}"#, OWNER),
    (r#"{"type": "cancel", "challenge": "$invitation"}"#, OWNER),
];

struct Cast {
    /// In the order of [`Statuses`].
    callers: [Client; 5],
    friend: Client,
}

impl Cast {
    async fn new(site: &Site) -> Self {
        // Random letters could spell something that is refused.
        let name = || {
            damka_runtime::id::random()
                .bytes()
                .fold("user".to_owned(), |name, byte| name + &byte.to_string())
        };
        let user = async || site.nobody().register(&name()).await;
        let callers =
            [site.nobody(), site.nobody().guest().await, user().await, user().await, user().await];
        site.admin(&["role", callers[3].name(), "moderator"]);
        Self { callers, friend: user().await }
    }

    /// One of the owner's, which they and the friend have entered.
    async fn tournament(&self, is_started: bool) -> String {
        let mut event = Event::create(&self.callers[4], json!({})).await;
        for player in [&self.friend, &self.callers[4]] {
            event.enter(player).await.ok();
        }
        if is_started {
            event.start_round().await.ok();
        }
        event.id
    }

    /// A new one of the owner's in place of the last, with the friend as a member.
    async fn club(&self) -> Value {
        let owner = &self.callers[4];
        for earlier in owner.ids("/clubs?own=true").await {
            owner.delete(&format!("/clubs/{earlier}")).await;
        }
        let club = owner.post("/clubs", json!({"name": "Kings"})).await.ok();
        // Only a friend who is in child mode needs the PIN.
        self.friend
            .post(&format!("/clubs/{}/members", id(&club)), json!({"pin": "2468"}))
            .await
            .ok()
    }

    /// The owner's first class, which has a pupil and a homework.
    async fn class(&self) -> Value {
        let owner = &self.callers[4];
        let id = match owner.ids("/classes").await.into_iter().next() {
            Some(id) => id,
            None => id(&owner.post("/classes", json!({"name": "3b"})).await.ok()).to_owned(),
        };
        let (path, position) =
            (format!("/classes/{id}"), json!({"fen": "W:Wc3:Bh8", "moves": [["c3", "d4"]]}));
        let homework = json!({"title": "Move", "due_on": "2027-02-01", "variant": "russian", "positions": [position, position]});
        let class = owner.get(&path).await.ok();
        if class["pupils"][0].is_null() {
            owner.post(&format!("{path}/pupils"), json!({"names": ["Ann"]})).await.ok();
        }
        if class["homework"][0]["positions"][1].is_null() {
            owner.post(&format!("{path}/homework"), homework).await.ok();
        }
        owner.get(&path).await.ok()
    }

    /// The owner's one study or collection, which has a game.
    async fn library_item(&self, kind: &str) -> Value {
        let owner = &self.callers[4];
        let own = owner.get(&format!("/{kind}?own=true")).await.ok();
        let path = match own["items"].as_array().unwrap().iter().find(|item| item["size"] != 0) {
            Some(item) => format!("/{kind}/{}", id(item)),
            None => owner.library_item(kind, "[GameType \"25\"] 1. c3-d4 *").await,
        };
        owner.get(&path).await.ok()
    }

    async fn fill(&self, text: &str) -> String {
        let Some((before, rest)) = text.split_once('$') else { return text.to_owned() };
        let (name, after) =
            rest.split_at(rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len()));
        let (owner, friend, hello) = (&self.callers[4], &self.friend, json!({"text": "Hello!"}));
        let thing = match name {
            "owner" => json!({"id": owner.name()}),
            "friend" => json!({"id": friend.name()}),
            "variant" => json!({"id": "russian"}),
            "provider" => json!({"id": "school"}),
            "lesson" => json!({"id": "step"}),
            "puzzle" => owner.get("/puzzles/daily?variant=russian").await.ok(),
            "game" => owner.game_against(friend, json!({})).await,
            "past" => owner.beat(friend).await,
            // Not Russian, where the owner's rated games forbid a hint at the start.
            "solo" => owner
                .post(
                    "/games",
                    json!({"variant": "brazilian", "computer": {"level": 1}, "side": "white"}),
                )
                .await
                .ok(),
            "invitation" => friend
                .post("/challenges", json!({"variant": "russian", "to": owner.name()}))
                .await
                .ok(),
            "one" => json!({"id": "1"}),
            "two" => json!({"id": "2"}),
            "cup" | "played" => json!({"id": self.tournament(name == "played").await}),
            "club" => self.club().await,
            "class" => self.class().await,
            "pupil" => self.class().await["pupils"][0].take(),
            "homework" => self.class().await["homework"][0].take(),
            "study" => self.library_item("studies").await,
            "chapter" => self.library_item("studies").await["chapters"][0].take(),
            "collection" => self.library_item("collections").await,
            "today" => json!({"id": damka_runtime::Timestamp::now().utc().date_naive()}),
            "series" => json!({"id": "run"}),
            "league" => owner
                .post(
                    "/leagues",
                    json!({"name": "League", "system": "team_match", "variant": "russian"}),
                )
                .await
                .ok(),
            "entry" => owner.post("/guest-book", hello).await.ok(),
            "letter" => {
                friend.post(&format!("/me/conversations/{}", owner.name()), hello).await.ok()
            }
            "photo" => {
                json!({"id": owner.upload_photo().await.ok()["photo"].as_str().unwrap().rsplit('/').next()})
            }
            // If anybody else's call ended it, the owner's own would get 401.
            "session" => owner.get("/me/sessions").await.ok()["items"][0].take(),
            _ => panic!("${name} stands for nothing"),
        };
        format!("{before}{}{}", id(&thing), Box::pin(self.fill(after)).await)
    }
}

/// With every parameter as `*`, and without the query.
fn shape(route: &str) -> String {
    let part = |part| {
        if str::starts_with(part, ['$', '{']) || part == "site" && route.contains("/collections/") {
            "*"
        } else {
            part
        }
    };
    let route = route.split_once('?').map_or(route, |(path, _)| path);
    route.split('/').map(part).collect::<Vec<_>>().join("/")
}

on_every_layout! {
    async fn every_route_lets_in_whom_it_should(site: &mut Site) {
        let document = site.nobody().get("/openapi.json").await.ok();
        let mut documented = BTreeSet::new();
        for (path, methods) in document["paths"].as_object().unwrap() {
            documented.extend(methods.as_object().unwrap().keys().map(|method| shape(&format!("{} {path}", method.to_uppercase()))));
        }
        assert_eq!(ROUTES.iter().map(|row| shape(row.0)).collect::<BTreeSet<_>>(), documented);

        let mut cast = Cast::new(site).await;
        for (route, body, expected) in ROUTES {
            let (filled, body) = (cast.fill(route).await, cast.fill(body).await);
            let (method, path) = filled.split_once(' ').unwrap();
            let mut statuses = Vec::new();
            for caller in &cast.callers {
                let body = serde_json::from_str(&body).unwrap_or_default();
                statuses.push(caller.send(method.parse::<Method>().unwrap(), path, body).await.status);
            }
            assert_eq!(statuses, expected, "{route}");
            if cast.callers[4].get("/me").await.status == 401 {
                cast = Cast::new(site).await;
            }
        }
    }

    async fn every_frame_lets_in_whom_it_should(site: &mut Site) {
        let document = site.nobody().get("/openapi.json").await.ok();
        let documented = document["components"]["schemas"]["ClientFrame"]["discriminator"]["mapping"].as_object().unwrap();
        let documented: BTreeSet<_> = documented.keys().map(|kind| format!("{kind:?}")).collect();
        let parse = |frame: &str| serde_json::from_str::<Value>(frame).unwrap();
        assert_eq!(FRAMES.iter().map(|row| parse(row.0)["type"].to_string()).collect::<BTreeSet<_>>(), documented);

        let cast = Cast::new(site).await;
        for (frame, expected) in FRAMES {
            let filled = parse(&cast.fill(frame).await);
            let mut statuses = Vec::new();
            for caller in &cast.callers {
                let mut socket = if caller.session.is_null() { Socket::open(site.address()).await } else { caller.socket().await };
                statuses.push(socket.ask(filled.clone()).await["status"].as_u64().unwrap_or(200) as u16);
            }
            assert_eq!(statuses, expected, "{frame}");
        }
    }
}
