use std::collections::HashSet;

use futures::future::join_all;
use reqwest::Method;
use sea_orm::{ConnectionTrait, Statement};
use serde_json::{Value, json};

use crate::harness::{Client, Reply, Site, eventually, id};

/// Asks again at 503, as a client should, since a crowd on a busy machine can outlast a deadline.
async fn ticket(client: &Client) -> Value {
    let key = damka_runtime::id::random();
    let terms = json!({"variant": "russian", "clock": {"initial_s": 600}});
    let ask = async || {
        let request = client.request(Method::POST, "/tickets").header("Idempotency-Key", &key);
        Some(Reply::to(request.json(&terms)).await).filter(|reply| reply.status != 503)
    };
    eventually("a ticket is taken", ask).await.ok()
}

async fn reload(client: &Client, challenge: &Value) -> Value {
    client.get(&format!("/challenges/{}", id(challenge))).await.ok()
}

async fn guests(site: &Site, count: usize) -> Vec<Client> {
    let nobody = site.nobody();
    join_all((0..count).map(|_| nobody.guest())).await
}

on_every_layout! {
    async fn a_link_is_accepted_once_and_its_creator_is_told(site: &mut Site) {
        let guests = guests(site, 5).await;
        let (creator, others) = guests.split_first().unwrap();
        let mut socket = creator.socket().await;
        let challenge = creator.post("/challenges", json!({"variant": "english", "side": "black"})).await.ok();
        assert!(site.nobody().ids("/challenges").await.is_empty(), "a link is not in the lobby");
        creator.accept(&challenge).await.refused(409, "own_challenge");

        let replies = join_all(others.iter().map(|other| other.accept(&challenge))).await;
        let (won, lost): (Vec<_>, Vec<_>) = others.iter().zip(replies).partition(|(_, reply)| reply.status == 200);
        lost.iter().for_each(|(_, reply)| drop(reply.refused(409, "challenge_closed")));
        let [(winner, game)] = &won[..] else { panic!("{} were accepted", won.len()) };
        assert_eq!(game.json()["seats"][1]["user"], *creator.user());
        assert_eq!(winner.accept(&challenge).await.ok()["id"], game.json()["id"]);
        assert_eq!(socket.challenge(&challenge, "accepted").await["game"], game.json()["id"]);
    }

    async fn an_invitation_is_for_one_player_who_may_decline_it_or_refuse_all(site: &mut Site) {
        let (host, invited) = (site.nobody().register("host").await, site.nobody().register("invited").await);
        let mut socket = invited.socket().await;
        let invite = async || host.post("/challenges", json!({"variant": "russian", "to": "Invited"})).await;
        let challenge = invite().await.ok();
        assert_eq!(socket.challenge(&challenge, "open").await["creator"], *host.user());
        assert_eq!(invited.ids("/me/challenges").await, [id(&challenge)]);

        let stranger = site.nobody().guest().await;
        stranger.accept(&challenge).await.refused(403, "not_invited");
        stranger.delete(&format!("/challenges/{}", id(&challenge))).await.refused(403, "not_your_challenge");
        socket.ok(json!({"type": "cancel", "challenge": challenge["id"]})).await;
        invited.accept(&challenge).await.refused(409, "challenge_closed");

        let refuse = async |on| invited.send(Method::PATCH, "/me/settings", json!({"refuse_invitations": on})).await.ok();
        assert_eq!(refuse(true).await, invited.get("/me/settings").await.ok());
        invite().await.refused(403, "invitation_refused");
        refuse(false).await;
        let accepted = socket.ok(json!({"type": "accept", "challenge": invite().await.ok()["id"]})).await;
        assert_eq!(host.ids("/me/unfinished-games").await, [accepted["challenge"]["game"].as_str().unwrap()]);
    }

    async fn a_blacklist_keeps_two_players_apart_whoever_asks(site: &mut Site) {
        let (owner, listed) = (site.nobody().register("owner").await, site.nobody().register("listed").await);
        owner.put("/me/blacklist/listed", Value::Null).await.ok();
        assert_eq!(owner.ids("/me/blacklist").await, [id(listed.user())]);
        for (from, to) in [(&owner, &listed), (&listed, &owner)] {
            let invitation = json!({"variant": "russian", "to": to.user()["name"]});
            from.post("/challenges", invitation).await.refused(403, "invitation_refused");
            let link = from.post("/challenges", json!({"variant": "russian"})).await.ok();
            to.accept(&link).await.refused(403, "opponent_unavailable");
        }
        let waiting = ticket(&owner).await;
        assert_eq!(ticket(&listed).await["status"], "open");

        owner.delete("/me/blacklist/listed").await.ok();
        eventually("they are paired", async || reload(&owner, &waiting).await["game"].as_str().map(drop)).await;
    }

    async fn blocking_ends_what_is_open_between_two_players_and_hides_their_lobby_challenges(site: &mut Site) {
        let [owner, listed, other] = [site.nobody().register("owner").await, site.nobody().register("listed").await, site.nobody().register("other").await];
        let challenge = async |from: &Client, terms: Value| from.post("/challenges", terms).await.ok();
        let received = challenge(&listed, json!({"variant": "russian", "to": "owner"})).await;
        let sent = challenge(&owner, json!({"variant": "russian", "to": "listed"})).await;
        let unrelated = challenge(&other, json!({"variant": "russian", "to": "owner"})).await;
        let three = challenge(&owner, json!({"variant": "trio"})).await;
        listed.accept(&three).await.ok();
        let in_lobby = json!({"variant": "russian", "lobby": true});
        challenge(&listed, in_lobby.clone()).await;

        owner.put("/me/blacklist/listed", Value::Null).await.ok();
        for (challenge, status) in [(&received, "cancelled"), (&sent, "cancelled"), (&unrelated, "open"), (&three, "open")] {
            assert_eq!(reload(&owner, challenge).await["status"], status);
        }
        assert_eq!(reload(&owner, &three).await["players"], json!([owner.user()]));
        assert_eq!((owner.ids("/challenges").await.len(), other.ids("/challenges").await.len()), (0, 1));

        let mut lobby = owner.socket().await;
        lobby.ok(json!({"type": "watch_lobby"})).await;
        assert_eq!(lobby.expect("lobby").await["items"], json!([]));
        challenge(&listed, in_lobby.clone()).await;
        let shown = challenge(&other, in_lobby).await;
        assert_eq!(lobby.find(|frame| frame["challenge"]["status"] == "open").await["challenge"]["id"], shown["id"]);
    }

    async fn nobody_gets_a_game_with_a_player_whose_last_socket_has_closed_until_they_are_back(site: &mut Site) {
        let [leaves, offers, comes] = &guests(site, 3).await[..] else { unreachable!() };
        let sockets = (leaves.socket().await, offers.socket().await);
        let waiting = ticket(leaves).await;
        let offer = offers.post("/challenges", json!({"variant": "russian", "lobby": true})).await.ok();
        drop(sockets);
        let db = site.database("matchmaking").await;
        let noted = Statement::from_string(db.get_database_backend(), "SELECT id FROM challenges WHERE body LIKE '%left_at%'");
        eventually("both have left", async || (db.query_all_raw(noted.clone()).await.unwrap().len() == 2).then_some(())).await;

        comes.accept(&offer).await.refused(409, "creator_left");
        assert_eq!(ticket(comes).await["status"], "open");
        let _back = leaves.socket().await;
        eventually("they are paired", async || reload(comes, &waiting).await["game"].as_str().map(drop)).await;
    }

    async fn every_offer_of_a_rematch_is_a_new_challenge_also_after_a_rematch_was_played(site: &mut Site) {
        let (white, black) = (site.nobody().register("white").await, site.nobody().register("black").await);
        let game = white.beat(&black).await;
        let declined = white.act(&game, "rematch").await.ok();
        black.delete(&format!("/challenges/{}", id(&declined))).await.ok();
        let offer = black.act(&game, "rematch").await.ok();
        assert_ne!(id(&offer), id(&declined));
        let accepted = white.act(&game, "rematch").await.ok();
        assert_eq!((id(&accepted), &black.act(&game, "rematch").await.ok()), (id(&offer), &accepted));

        white.act(&json!({"id": accepted["game"]}), "resign").await.ok();
        assert_eq!(white.act(&game, "rematch").await.ok()["status"], "open");
        let second = black.act(&game, "rematch").await.ok();
        assert!(second["game"].is_string() && second["game"] != accepted["game"]);
    }

    async fn a_game_tells_the_ratings_of_its_own_time(site: &mut Site) {
        let (white, black) = (site.nobody().register("white").await, site.nobody().register("black").await);
        let (unrated, first) = (white.game_against(&black, json!({"rated": false})).await, white.beat(&black).await);
        white.await_rating(1).await;
        let between = white.game_against(&black, json!({"rated": false})).await;
        white.beat(&black).await;
        white.await_rating(2).await;
        let ratings = async |game| white.get(&format!("/games/{}/ratings", id(game))).await.ok()["items"].take();
        assert_eq!(ratings(&unrated).await, json!([]));
        assert_eq!(ratings(&first).await, json!([{"side": "white", "rating": 1520, "points": 20, "provisional": true}, {"side": "black", "rating": 1480, "points": -20, "provisional": true}]));
        assert_eq!(ratings(&between).await[0], json!({"side": "white", "rating": 1520, "points": null, "provisional": true}));
    }

    async fn a_crowd_in_quick_pairing_gets_one_game_each(site: &mut Site) {
        let crowd = guests(site, 12).await;
        let tickets = join_all(crowd.iter().map(ticket)).await;
        let mut games = HashSet::new();
        for (guest, ticket) in crowd.iter().zip(&tickets) {
            let paired = async || reload(guest, ticket).await["game"].as_str().map(str::to_owned);
            games.insert(eventually("all are paired", paired).await);
        }
        assert_eq!((games.len(), site.nobody().ids("/games").await.len()), (6, 6));
        for guest in &crowd {
            assert_eq!(guest.ids("/me/unfinished-games").await.len(), 1);
        }
    }

    async fn a_second_click_gets_the_game_of_the_first(site: &mut Site) {
        let [waits, clicks, comes] = &guests(site, 3).await[..] else { unreachable!() };
        ticket(waits).await;
        let (first, second) = (ticket(clicks).await, ticket(clicks).await);
        assert!(first["game"].is_string() && first == second);
        assert_eq!(ticket(comes).await["status"], "open");
    }

    async fn a_guest_who_registers_while_they_wait_plays_for_points(site: &mut Site) {
        let (guest, friend) = (site.nobody().guest().await, site.nobody().register("friend").await);
        let link = guest.post("/challenges", json!({"variant": "russian"})).await.ok();
        guest.register("registered").await;
        assert_eq!(friend.accept(&link).await.ok()["rated"], true);
    }

    async fn a_call_on_any_route_counts_as_being_present(site: &mut Site) {
        let guest = site.nobody().guest().await;
        guest.get("/variants").await.ok();
        let is_online = async || site.nobody().ids("/online").await.contains(&id(guest.user()).into());
        eventually("they are online", async || is_online().await.then_some(())).await;
    }

    async fn a_player_waits_in_one_place_at_a_time_and_the_lobby_is_live(site: &mut Site) {
        let [one, two, three] = &guests(site, 3).await[..] else { unreachable!() };
        let mut lobby = two.socket().await;
        lobby.ok(json!({"type": "watch_lobby"})).await;
        assert_eq!(lobby.expect("lobby").await["items"], json!([]));
        assert!(one.get("/online").await.ok()["count"].is_number());

        let (first, second) = (ticket(one).await, ticket(one).await);
        assert_eq!((&reload(one, &first).await["status"], &second["status"]), (&json!("cancelled"), &json!("open")));
        two.accept(&second).await.refused(403, "not_invited");
        let open = one.post("/challenges", json!({"variant": "russian", "lobby": true})).await.ok();
        assert_eq!(lobby.challenge(&open, "open").await["creator_rating"], 1500);
        assert_eq!(site.nobody().ids("/challenges").await, [id(&open)]);

        let waiting = ticket(three).await;
        assert_eq!(waiting["status"], "open", "the lobby challenge took the place of the ticket");
        three.accept(&open).await.ok();
        lobby.challenge(&open, "accepted").await;
        assert_eq!(reload(three, &waiting).await["status"], "cancelled");
    }

    async fn a_ticket_made_on_a_socket_is_paired_there_or_ends_with_it(site: &mut Site) {
        let [one, two] = &guests(site, 2).await[..] else { unreachable!() };
        let pair = json!({"type": "pair", "variant": "frisian"});
        let gone = one.socket().await.ok(pair.clone()).await["challenge"].take();
        eventually("the ticket ends", async || (reload(two, &gone).await["status"] == "cancelled").then_some(())).await;

        let mut socket = one.socket().await;
        let waiting = socket.ok(pair.clone()).await["challenge"].take();
        let paired = two.socket().await.ok(pair).await["challenge"].take();
        assert_eq!(socket.challenge(&waiting, "accepted").await["game"].as_str(), Some(paired["game"].as_str().unwrap()));
        eventually("a socket is seen", async || two.ids("/online").await.contains(&id(one.user()).into()).then_some(())).await;
    }

    async fn a_rematch_swaps_sides_and_makes_one_game_even_if_both_ask_at_once(site: &mut Site) {
        let (white, black) = (site.nobody().register("white").await, site.nobody().register("black").await);
        let game = white.beat(&black).await;
        site.nobody().guest().await.act(&game, "rematch").await.refused(403, "not_a_player");
        let offer = white.act(&game, "rematch").await.ok();
        black.delete(&format!("/challenges/{}", id(&offer))).await.ok();
        white.act(&game, "rematch").await.refused(409, "rematch_declined");

        let game = white.beat(&black).await;
        join_all([&white, &black, &white, &black].map(|player| player.act(&game, "rematch"))).await;
        let next = white.reload(&json!({"id": white.act(&game, "rematch").await.ok()["game"]})).await;
        assert_eq!((&next["seats"][0]["user"], &next["rated"]), (black.user(), &json!(true)));
        assert_eq!(black.ids("/me/unfinished-games").await, [id(&next)]);
        white.act(&next, "rematch").await.refused(409, "game_in_play");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_ticket_lapses_when_its_owner_leaves_and_not_while_they_stay() {
    let site = Site::cluster().await;
    let [stays, leaves] = &guests(&site, 2).await[..] else { unreachable!() };
    let _socket = stays.socket().await;
    let kept = stays.post("/tickets", json!({"variant": "english"})).await.ok();
    let (left, nobody) = (ticket(leaves).await, site.nobody());
    eventually("the ticket lapses", async || {
        (reload(&nobody, &left).await["status"] == "expired").then_some(())
    })
    .await;
    assert_eq!(reload(&nobody, &kept).await["status"], "open");
}
