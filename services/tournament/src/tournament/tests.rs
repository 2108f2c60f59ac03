//! Whole events, played without a database. Each change is also replayed from its stored form.

mod rules;
mod seeded;

use std::time::Duration;

use damka_api::{NewEntry, Reason, TournamentSettings};
use damka_game::{Terms, TimeControl};
use damka_rules::{DrawRules, Side, Variant};
use serde_json::{Value, json};

use super::*;
use crate::settings;

/// A tournament, a copy that knows only its log, and the time.
struct Event {
    live: Tournament,
    replayed: Tournament,
    now: Timestamp,
    orders: Vec<GameOrder>,
}

pub(crate) fn header(changes: Value) -> Header {
    let mut asked = json!({"name": "Cup", "system": "swiss", "variant": "russian"});
    asked.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    let asked: TournamentSettings = serde_json::from_value(asked).unwrap();
    let variant = Variant::by_id(&asked.variant).unwrap();
    let terms = Terms::new(&variant.start(), TimeControl::Untimed, DrawRules::House).unwrap();
    let settings = settings::complete(asked, &variant, false, Timestamp::now()).unwrap();
    Header {
        settings,
        terms,
        director: Some(director()),
        code: None,
        listed: true,
        unlisted: false,
        is_accepted: false,
        fixture: None,
        series: None,
    }
}

pub(crate) fn candidate(number: u32) -> Candidate {
    Candidate {
        id: user(number),
        registered: true,
        bot: false,
        rating: 2000 - number,
        clubs: Vec::new(),
        leads_visitors: false,
        is_unwelcome: false,
        is_marked: false,
    }
}

fn director() -> UserId {
    "director".into()
}

fn user(number: u32) -> UserId {
    format!("user{number}").into()
}

impl Event {
    /// The players are numbered from 1, the strongest first.
    fn new(changes: Value, players: u32) -> Self {
        let header = header(changes);
        let new = || Tournament::new("cup".into(), header.clone());
        let mut event =
            Self { live: new(), replayed: new(), now: Timestamp::now(), orders: Vec::new() };
        (1..=players).for_each(|number| event.enter(number).unwrap());
        event
    }

    fn change<T>(&mut self, decide: impl FnOnce(&mut Draft) -> T) -> T {
        let mut draft = Draft::new(&mut self.live, self.now);
        let decided = decide(&mut draft);
        if let Some(Effects { entry, games, .. }) = draft.finish() {
            self.now = entry.at;
            self.orders.extend(games);
            self.replayed.header = self.live.header.clone();
            self.replayed.apply(serde_json::from_value(json!(entry)).unwrap()).unwrap();
            assert_eq!(
                (self.replayed.progress(), self.replayed.standings()),
                (self.live.progress(), self.live.standings())
            );
        }
        decided
    }

    fn enter(&mut self, number: u32) -> Result<()> {
        self.change(|draft| draft.enter(candidate(number), &NewEntry::default()))
    }

    fn round_with(&mut self, by: Option<&UserId>, restrictions: &Restrictions) -> Result<()> {
        if let Some(plan) = self.change(|draft| draft.plan_round(by, restrictions))? {
            let swiss = plan.swiss.as_ref().map(SwissPairing::pair);
            assert!(self.change(|draft| draft.begin_round(by, &plan, swiss))?);
        }
        Ok(())
    }

    fn round(&mut self) {
        self.round_with(Some(&director()), &Restrictions::default()).unwrap();
    }

    /// Lets some time pass in an arena, with everybody online.
    fn pair_after(&mut self, seconds: u64) {
        self.now = self.now + Duration::from_secs(seconds);
        let online = self.live.people(self.live.free_players()).into_iter().collect();
        self.change(|draft| draft.pair_arena(&online, &Restrictions::default())).unwrap();
    }

    fn in_play(&self) -> Vec<GameOrder> {
        self.orders
            .iter()
            .filter(|order| self.live.games_in_play.contains_key(&order.id))
            .cloned()
            .collect()
    }

    fn game_of(&self, number: u32) -> GameOrder {
        self.in_play()
            .into_iter()
            .find(|order| [&order.white, &order.black].contains(&&user(number)))
            .unwrap()
    }

    fn end(&mut self, game: &GameOrder, winner: Option<Side>, void: bool, turn: Side) {
        let reason = match winner {
            Some(_) => Reason::Resignation,
            None if void => Reason::Expired,
            None => Reason::Agreement,
        };
        let end = GameEnd { reason, id: game.id.clone(), winner, void, turn, at: self.now };
        self.change(|draft| draft.count_game(&end));
    }

    fn side_of(&self, number: u32) -> Side {
        if self.game_of(number).white == user(number) { Side::White } else { Side::Black }
    }

    fn win(&mut self, number: u32) {
        self.end(&self.game_of(number), Some(self.side_of(number)), false, Side::White);
    }

    fn draw(&mut self, number: u32) {
        self.end(&self.game_of(number), None, false, Side::White);
    }

    fn stay_away(&mut self, number: u32) {
        self.end(&self.game_of(number), None, true, self.side_of(number));
    }

    /// By number.
    fn points(&self) -> Vec<u32> {
        let mut lines = self.live.standings().to_vec();
        lines.sort_by_key(|line| line.player);
        lines.into_iter().map(|line| line.points).collect()
    }

    fn state(&self, number: u32) -> EntryState {
        self.live.players[self.live.index_of(number).unwrap()].state
    }
}
