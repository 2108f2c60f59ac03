//! Replicas that share a database, and nothing else.

mod shards;

use damka_game::{Action, Command, Lag, Origin, Player, Setup, Terms, TimeControl};
use damka_proto::account::v1::FeedItem;
use damka_proto::game::v1::{
    BatchCreateGamesRequest, NewGame, RosterChanges, game_service_client::GameServiceClient,
    update::Change,
};
use damka_rules::Side;
use damka_runtime::{
    Page, Replicas, Timestamp,
    bus::{News, Signal, Topic},
    call, id, on_both_databases, outbox,
    testing::{self, TestDatabase},
};
use damka_types::{GameId, Level};
use damka_wire::IntoProto;
use futures::future::join_all;
use sea_orm::EntityTrait;

use super::*;
use crate::{history::Filter, role::Role};

const WHITE: &str = "white0000000";
const BLACK: &str = "black0000000";
const RED: &str = "red000000000";

/// An empty id stands for the computer.
fn setup_of(variant: &str, players: &[&str]) -> Setup {
    let variant = damka_game::variant(variant, None).unwrap();
    let player = |id: &&str| {
        if id.is_empty() {
            Player::Computer { level: Level::MIN }
        } else {
            Player::User((*id).into())
        }
    };
    let seats: Vec<_> = variant.sides().iter().copied().zip(players.iter().map(player)).collect();
    let terms = Terms::new(&variant.start(), TimeControl::Untimed, DrawRules::House).unwrap();
    Setup::new(terms, &seats, Origin::Challenge { id: "challenge000".into() }, None).unwrap()
}

fn step(revision: u32, path: &str) -> Action {
    Action::Move {
        revision,
        path: path.split('-').map(Into::into).collect(),
        lag: Lag::Measured(Default::default()),
    }
}

struct Replica {
    context: Context,
    db: Database,
    store: Store,
    games: Games,
}

impl Replica {
    async fn start(database: &TestDatabase) -> Self {
        Self::with_databases(database, Vec::new()).await
    }

    async fn with_databases(main: &TestDatabase, others: Vec<(String, Database)>) -> Self {
        let (context, db) = (testing::context(), main.open::<Migrator>().await);
        let store = Store::new(db.clone(), others);
        let pulse = Pulse::start(&context, store.clone()).await.unwrap();
        let (games, _) = Games::new(
            &context,
            store.clone(),
            pulse,
            GameEnds {
                consumers: vec![
                    ("club", crate::Ends::All),
                    ("rating", crate::Ends::All),
                    ("tournament", crate::Ends::OfTournaments),
                ],
                ..GameEnds::default()
            },
        );
        // Nothing here needs a pulse, and its writes would mingle with the test's.
        context.tasks.stop().await;
        Self { context, db, store, games }
    }

    async fn start_game(&self, setup: Setup) -> GameId {
        self.games.create(&id::random().into(), setup).await.unwrap().id.into()
    }

    async fn new_game(&self) -> GameId {
        self.start_game(setup_of("russian", &[WHITE, BLACK])).await
    }

    /// A game for three, after a move by each.
    async fn new_trio(&self, players: [&str; 3]) -> GameId {
        let setup = setup_of("trio", &players);
        let game = self.start_game(setup).await;
        for (revision, (user, path)) in
            (0..).zip(players.into_iter().zip(["c3-d4", "e7-e6", "g5-f5"]))
        {
            self.act(&game, "", user, step(revision, path)).await.unwrap();
        }
        game
    }

    /// As a failover to a standby that was behind does.
    async fn lose(&self, game: &str, seq: u32) {
        let loss = format!("DELETE FROM entries WHERE game_id = '{game}' AND seq = {seq}");
        self.db.execute_unprepared(&loss).await.unwrap();
    }

    /// The seq afterwards, or the refusal's code.
    async fn act(
        &self,
        game: &GameId,
        request_id: &str,
        user_id: &str,
        act: Action,
    ) -> Result<u32, String> {
        let command = Command::Player { user_id: user_id.into(), act };
        let seq =
            self.games
                .execute(game, Some(request_id), &command, self.games.now(), |game, _| game.seq());
        seq.await.map_err(|error| error.code.clone())
    }
}

fn erased(user_id: &str) -> FeedItem {
    FeedItem { user_id: user_id.to_owned(), ..FeedItem::default() }
}

on_both_databases! {
    async fn two_replicas_that_both_hold_a_game_take_one_move_for_each_revision(database: TestDatabase) {
        let (one, two) = (Replica::start(&database).await, Replica::start(&database).await);
        let mut games = Vec::new();
        for _ in 0..20 {
            games.push(one.new_game().await);
            two.games.read(games.last().unwrap(), |_, _| ()).await.unwrap();
        }
        let race = async |game: &GameId| {
            let rivals = [(&one, "a3-b4"), (&two, "c3-d4"), (&two, "a3-b4"), (&one, "c3-d4")];
            let answers = join_all(rivals.map(|(replica, path)| replica.act(game, "", WHITE, step(0, path)))).await;
            assert!(answers[0] == answers[2] && answers[1] == answers[3], "{answers:?}");
            assert!(answers.contains(&Ok(2)) && answers.contains(&Err("stale_revision".into())));

            // Each replica's memory is now behind in turn, and neither refuses a good move for it.
            assert_eq!(one.act(game, "", BLACK, step(1, "h6-g5")).await, Ok(3));
            assert_eq!(two.act(game, "", WHITE, step(2, "g3-h4")).await, Ok(4));
            assert_eq!(one.games.read(game, |game, _| game.plies()).await, Ok(3));
        };
        join_all(games.iter().map(race)).await;
        assert_eq!(two.store.logs.heads(&games).await.unwrap(), games.into_iter().map(|id| (id.into(), 4)).collect());
    }

    async fn every_replica_sees_that_a_guests_finished_game_was_handed_over(database: TestDatabase) {
        let (one, two) = (Replica::start(&database).await, Replica::start(&database).await);
        let game = one.new_game().await;
        for (revision, user, path) in [(0, WHITE, "a3-b4"), (1, BLACK, "h6-g5"), (2, WHITE, "b4-a5")] {
            one.act(&game, "", user, step(revision, path)).await.unwrap();
        }
        one.act(&game, "resign", BLACK, Action::Resign).await.unwrap();
        let seats_account = async |replica: &Replica| {
            replica.games.read(&game, |game, _| game.setup().people().contains(&&RED.into())).await.unwrap()
        };
        assert!(!seats_account(&one).await && !seats_account(&two).await);
        handover::hand_over(&one.games, &one.store, &WHITE.into(), &RED.into()).await.unwrap();
        assert!(seats_account(&one).await && seats_account(&two).await);
    }

    async fn an_end_writes_history_and_the_result_once_and_only_with_its_entry(database: TestDatabase) {
        let (one, two) = (Replica::start(&database).await, Replica::start(&database).await);
        let (game, page) = (one.new_game().await, Page::new(0, "").unwrap());
        for (revision, user, path) in [(0, WHITE, "a3-b4"), (1, BLACK, "h6-g5"), (2, WHITE, "b4-a5")] {
            two.act(&game, "", user, step(revision, path)).await.unwrap();
        }
        one.games.read(&game, |_, _| ()).await.unwrap();
        assert_eq!(one.store.live_games(Some(&BLACK.into()), true, None, &page).await.unwrap().items, std::slice::from_ref(&game));

        assert_eq!(one.act(&game, "black's", BLACK, Action::Resign).await, Ok(5));
        assert_eq!(two.act(&game, "white's", WHITE, Action::Resign).await, Err("game_over".into()));
        assert_eq!(two.act(&game, "black's", BLACK, Action::Resign).await, Ok(5), "a retry finds its id");

        let history = one.store.history(&WHITE.into(), Filter::default(), &page).await.unwrap().items;
        assert_eq!(history.iter().map(|past| past.result.to_string()).collect::<Vec<_>>(), ["win"]);
        let facts = outbox::Entity::find().all(&one.db).await.unwrap();
        assert!(facts.len() == 2 && facts[0].body.contains(&format!(r#""winner_id":"{WHITE}""#)));
        assert!(one.store.live_games(Some(&BLACK.into()), true, None, &page).await.unwrap().items.is_empty());
        assert!(one.store.overdue(Timestamp(i64::MAX)).await.unwrap().is_empty());
    }

    async fn every_consumer_is_told_of_every_end_even_of_a_void_game_against_the_computer(database: TestDatabase) {
        let replica = Replica::start(&database).await;
        let game = replica.start_game(setup_of("russian", &[WHITE, ""])).await;
        replica.act(&game, "resign", WHITE, Action::Resign).await.unwrap();
        let mut rows = outbox::Entity::find().all(&replica.db).await.unwrap();
        rows.sort_by(|a, b| a.consumer.cmp(&b.consumer));
        assert_eq!(Vec::from_iter(rows.iter().map(|row| &*row.consumer)), ["club", "rating"]);
        let ended: damka_proto::game::v1::GameEnded = serde_json::from_str(&rows[0].body).unwrap();
        assert_eq!((&*ended.game_id, ended.void, ended.winner_side(), ended.unrated_reason()), (&*game, true, "black", "computer"));
        assert_eq!(ended.origin.unwrap().id(), "challenge000");
    }

    async fn a_batch_of_games_starts_whole_or_not_at_all_and_once_however_often_it_is_sent(database: TestDatabase) {
        let (context, db) = (testing::context(), database.open::<Migrator>().await);
        let peers = Peers(["account", "engine"].map(|name| (name, Replicas::default())).into());
        let service = Replicas::default();
        service.serve_locally(start(&context, db.clone(), None, &peers, &[], DrawRules::House).await.unwrap(), &context.service_key);
        let service = Peer::new(&service, GameServiceClient::new).patient();
        let create = async |games: &[NewGame]| -> Result<_> {
            Ok(call!(service, batch_create_games(BatchCreateGamesRequest { games: games.to_vec() })).await?.games)
        };
        let setup = setup_of("russian", &[WHITE, BLACK]);
        let new_game = |_| NewGame {
            game_id: id::random(),
            terms: Some(setup.terms.clone().into_proto()),
            seats: Vec::from_iter([Side::White, Side::Black].into_iter().zip(setup.players.clone())).into_proto(),
            origin: setup.origin.clone().into_proto(),
            ..NewGame::default()
        };
        let games: Vec<_> = (0..50).map(new_game).collect();
        let seatless = NewGame { seats: Vec::new(), ..new_game(0) };
        assert_eq!(create(&[&games[..], &[seatless]].concat()).await.unwrap_err().code, "invalid_seats");
        assert_eq!(Store::new(db.clone(), Vec::new()).count_live_games().await, Ok(0));

        create(&games[..20]).await.unwrap();
        let started = create(&games).await.unwrap();
        assert!(started.iter().map(|game| (&game.id, game.seq)).eq(games.iter().map(|game| (&game.game_id, 1))));
        assert_eq!(Store::new(db, Vec::new()).count_live_games().await, Ok(50));
        context.tasks.stop().await;
    }

    async fn a_user_erased_during_a_game_for_three_gets_no_history_when_it_ends(database: TestDatabase) {
        let (replica, page) = (Replica::start(&database).await, Page::new(0, "").unwrap());
        let (playing, resigned) = (replica.new_trio([WHITE, RED, BLACK]).await, replica.new_trio([WHITE, RED, BLACK]).await);
        replica.act(&resigned, "red's", RED, Action::Resign).await.unwrap();
        erasure::erase(&replica.games, &replica.store, erased(RED)).await.unwrap();

        let other = Replica::start(&database).await;
        for game in [playing, resigned] {
            other.act(&game, "black's", BLACK, Action::Resign).await.unwrap();
        }
        for (user, lines) in [(WHITE, 2), (RED, 0), (BLACK, 2)] {
            assert_eq!(other.store.history(&user.into(), Filter::default(), &page).await.unwrap().items.len(), lines, "{user}");
        }
    }

    async fn an_erased_user_leaves_every_seat_at_one_screen(database: TestDatabase) {
        let replica = Replica::start(&database).await;
        replica.new_trio([WHITE; 3]).await;
        erasure::erase(&replica.games, &replica.store, erased(WHITE)).await.unwrap();
        assert_eq!(replica.store.count_live_games().await, Ok(0));
        let history = replica.store.history(&WHITE.into(), Filter::default(), &Page::new(0, "").unwrap()).await;
        assert!(history.unwrap().items.is_empty());
    }

    async fn a_move_that_is_not_committed_is_neither_acknowledged_nor_announced(database: TestDatabase) {
        let replica = Replica::start(&database).await;
        let game = replica.new_game().await;
        let (listener, mut signals) = replica.context.bus.listen();
        listener.subscribe(Topic::game(&game)).await;

        testing::rename_table(&replica.db, "entries", "away").await;
        assert_eq!(replica.act(&game, "", WHITE, step(0, "a3-b4")).await, Err("unavailable".into()));
        assert!(signals.is_empty());

        testing::rename_table(&replica.db, "away", "entries").await;
        assert_eq!(replica.act(&game, "", WHITE, step(0, "c3-d4")).await, Ok(2));
        let Ok(Signal::News(_, news, _)) = signals.try_recv() else { panic!("no news") };
        assert_eq!(*news, News::Game(replica.games.updates(&game, 1, None).await.unwrap().remove(0)));
    }

    async fn a_commit_whose_caller_has_gone_is_doubted_and_then_read_from_the_store(database: TestDatabase) {
        let mut replica = Replica::start(&database).await;
        *replica.games.is_only_writer.get_mut() = true;
        let game = replica.new_game().await;
        let (listener, mut signals) = replica.context.bus.listen();
        listener.subscribe(Topic::doubts()).await;

        assert!(futures::FutureExt::now_or_never(replica.act(&game, "", WHITE, step(0, "a3-b4"))).is_none());
        assert!(signals.try_recv().is_ok());
        replica.games.read(&game, |_, _| ()).await.unwrap();
        // Commits are made in order, so the abandoned one is over when this is.
        replica.new_game().await;
        assert_eq!(replica.games.read(&game, |game, _| game.seq()).await, Ok(2));
    }

    async fn the_time_that_a_move_waited_on_its_way_is_charged_to_nobody(database: TestDatabase) {
        let replica = Replica::start(&database).await;
        let game = replica.new_game().await;
        let arrived = replica.games.now();
        tokio::time::sleep(std::time::Duration::from_millis(20)).await;
        let taken_up = replica.games.now();
        let command = Command::Player { user_id: WHITE.into(), act: step(0, "a3-b4") };
        replica.games.execute(&game, None, &command, arrived, |_, _| ()).await.unwrap();
        assert!(replica.store.logs.entries(&game, 1).await.unwrap()[0].at >= taken_up);
    }

    async fn a_sweeper_cannot_postpone_a_deadline_that_was_set_meanwhile(database: TestDatabase) {
        let replica = Replica::start(&database).await;
        let game = replica.start_game(setup_of("russian", &[WHITE, ""])).await;
        let soon = replica.games.now() + std::time::Duration::from_secs(600);
        assert!(replica.store.overdue(soon).await.unwrap().is_empty());

        replica.act(&game, "", WHITE, step(0, "a3-b4")).await.unwrap();
        let read = async || replica.store.overdue(soon).await.unwrap().pop().expect("it is still due");
        let clear = async |read, seq| replica.store.postpone(vec![crate::store::Deadline { read, seq, due: None }]).await.unwrap();
        clear(read().await, 1).await;
        let before = read().await;
        assert_eq!((&before.id, before.seq), (&game, 2));
        replica.store.make_due(&game, soon).await.unwrap();
        clear(before, 2).await;
        clear(read().await, 2).await;
        assert!(replica.store.overdue(soon).await.unwrap().is_empty());
    }

    async fn an_outage_is_everybodys_only_while_a_whole_role_is_silent(database: TestDatabase) {
        let store = Store::new(database.open::<Migrator>().await, Vec::new());
        let pulse = async |node, role, at| store.record_pulse(node, role, Timestamp(at)).await.unwrap();
        let latest = async || {
            let latest = store.outages_since(Timestamp(0)).await.unwrap().into_iter().next();
            latest.map(|(node, (start, end))| (node, start.0, end.0))
        };
        pulse("first", Role::Gateway, 1000).await;
        let (came, went) = (RosterChanges { arrived_ids: vec![WHITE.into()], ..Default::default() }, RosterChanges { left_ids: vec![WHITE.into()], ..Default::default() });
        for (changes, at) in [(&came, 100), (&went, 200), (&came, 900), (&came, 1000)] {
            store.change_connections("first", changes.clone(), Timestamp(at)).await.unwrap();
        }
        pulse("other game", Role::Game, 1000).await;
        for at in (1000..=5500).step_by(500) {
            assert_eq!(pulse("game", Role::Game, at).await.has_lost_another, at == 3500);
        }
        assert_eq!(latest().await, None);

        pulse("second", Role::Gateway, 6000).await;
        assert_eq!(latest().await, Some((None, 1000, 6000)));
        pulse("game", Role::Game, 8501).await;
        assert_eq!(latest().await, Some((None, 5500, 8501)), "the only replica froze, and woke");

        for at in (6500..=36_500).step_by(500) {
            pulse("second", Role::Gateway, at).await;
        }
        assert_eq!(latest().await, Some((Some("first".into()), 1000, 36_500)), "it is given up");
        let visits = store.connections(&WHITE.into()).await.unwrap();
        assert_eq!(Vec::from_iter(visits.iter().map(|it| (it.since.0, it.until.unwrap().0))), [(100, 200), (900, 36_500)]);
    }

    async fn a_late_pulse_is_a_stall_which_is_forgotten_after_some_hours(database: TestDatabase) {
        let store = Store::new(database.open::<Migrator>().await, Vec::new());
        let outages_after = async |pulses: &[i64]| {
            for at in pulses {
                store.record_pulse("game", Role::Game, Timestamp(*at)).await.unwrap();
            }
            let spans = store.outages_since(Timestamp(0)).await.unwrap();
            spans.into_iter().map(|(_, (start, end))| (start.0, end.0)).collect::<Vec<_>>()
        };
        assert_eq!(outages_after(&[0, 3000, 3500, 4200, 6000]).await, [(4200, 6000), (4000, 4200), (0, 3000)]);
        assert_eq!(outages_after(&[20_000_000]).await, [(6000, 20_000_000), (0, 3000)]);
    }

    async fn play_goes_on_from_what_is_stored_when_the_last_entry_is_lost(database: TestDatabase) {
        let (one, two) = (Replica::start(&database).await, Replica::start(&database).await);
        for is_replaced in [false, true] {
            let game = one.new_game().await;
            one.act(&game, "", WHITE, step(0, "a3-b4")).await.unwrap();
            let stamp = one.store.logs.entries(&game, 1).await.unwrap()[0].at;
            one.lose(&game, 2).await;
            if is_replaced {
                // No failover is over within the millisecond.
                tokio::time::sleep(std::time::Duration::from_millis(20)).await;
                two.act(&game, "", WHITE, step(0, "g3-h4")).await.unwrap();
            }

            // The first replica has White's lost move in memory, after which this one is legal.
            let answer = one.act(&game, "", BLACK, step(1, "b6-a5")).await;
            assert_eq!(answer, if is_replaced { Ok(3) } else { Err("stale_revision".into()) });
            let stored = two.games.read(&game, view::snapshot).await.unwrap();
            assert_eq!(one.games.read(&game, view::snapshot).await.unwrap(), stored);
            let told = one.games.updates(&game, 2, Some(stamp)).await.unwrap();
            assert_eq!(told[0].change, Some(Change::Game(stored)), "a watcher starts afresh");
        }
    }

    async fn a_game_whose_end_is_lost_is_in_play_again(database: TestDatabase) {
        let replica = Replica::start(&database).await;
        let game = replica.new_game().await;
        replica.act(&game, "resign", WHITE, Action::Resign).await.unwrap();
        replica.games.read(&game, |_, _| ()).await.unwrap();
        replica.lose(&game, 2).await;
        assert_eq!(replica.act(&game, "", WHITE, step(0, "a3-b4")).await, Ok(2));
    }
}
