//! The rules of play, with time passed in. Times are in seconds from the game's creation.

mod clocks;
mod computer;
mod crowded;
mod moves;
mod three;

use std::time::Duration;

use damka_proto::{game::v1 as pb, types::v1 as types};
use damka_rules::DrawRules;

use super::*;
use crate::{log::Terms, outages::Moment};

pub(crate) const WHITE: &str = "white0000000";
pub(crate) const BLACK: &str = "black0000000";
pub(crate) const RED: &str = "red000000000";
const COMPUTER: &str = "";

/// Russian, with `COMPUTER` for a level-3 seat.
pub(crate) fn setup(players: [&str; 2], clock: Option<(u32, u32)>, fen: Option<&str>) -> Setup {
    setup_of("russian", &players, clock, fen)
}

pub(crate) fn setup_of(
    id: &str,
    players: &[&str],
    clock: Option<(u32, u32)>,
    fen: Option<&str>,
) -> Setup {
    let terms = types::Terms {
        variant: id.into(),
        fen: fen.map(Into::into),
        clock: clock.map(|(initial_s, increment_s)| types::TimeControl { initial_s, increment_s }),
        ..Default::default()
    };
    let seat = |(side, id): (&str, &str)| match id {
        COMPUTER => view::of_seat(side, &Player::Computer { level: 3 }),
        _ => view::of_seat(side, &Player::User(id.into())),
    };
    let variant = damka_wire::variant(id, None).unwrap();
    let sides = variant.sides().iter().map(|side| side.as_str());
    let seats: Vec<_> = sides.zip(players.iter().copied()).map(seat).collect();
    Setup::new(Terms::new(terms, DrawRules::House).unwrap(), &seats, None).unwrap()
}

pub(crate) fn step(revision: u32, path: &str) -> Act {
    let path = path.split(['-', ':']).map(Into::into).collect();
    Act::Move { revision, path, lag: Lag::Measured(Duration::ZERO) }
}

/// A game and its log, with a clock that the test sets.
struct Table {
    game: Game,
    log: Vec<Entry>,
    now: f64,
    outages: Vec<(f64, f64)>,
}

impl Table {
    fn new(setup: Setup) -> Self {
        let first = Entry {
            seq: 1,
            at: Timestamp(0),
            request_id: None,
            events: vec![Event::Created(setup)],
        };
        Self {
            game: Game::new("game", &first).unwrap(),
            log: vec![first],
            now: 0.0,
            outages: Vec::new(),
        }
    }

    fn between_people(clock: Option<(u32, u32)>) -> Self {
        Self::new(setup([WHITE, BLACK], clock, None))
    }

    fn at(&mut self, now: f64) -> &mut Self {
        self.now = now;
        self
    }

    fn moment(&self) -> Moment {
        Moment::at(self.now, &self.outages, self.now)
    }

    /// The error is the refusal's code.
    fn command(&mut self, command: &Command) -> Result<(), String> {
        let (events, answer) =
            match self.game.judge(command, &self.moment()).map_err(|error| error.code)? {
                Verdict::Accept(events) => (events, Ok(())),
                Verdict::Late(events) => (events, Err("late".to_owned())),
                Verdict::InDoubt => panic!("all outages are known here"),
            };
        if !events.is_empty() {
            let entry = self.game.entry(self.moment().now, None, events);
            self.game.apply(&entry).unwrap();
            self.log.push(entry);
        }
        answer
    }

    fn act(&mut self, user_id: &str, act: Act) -> Result<(), String> {
        self.command(&Command::Player { user_id: user_id.into(), act })
    }

    /// Plays the moves, each for whoever is to move.
    fn play(&mut self, moves: &str) -> &mut Self {
        for path in moves.split(' ') {
            let act = step(self.game.revision, path);
            match (self.game.user_at(self.game.turn()).map(str::to_owned), act) {
                (None, Act::Move { revision, path, .. }) => self.command(&Command::ComputerMove {
                    revision,
                    path,
                    thought: Duration::from_secs(1),
                }),
                (user_id, act) => self.act(&user_id.unwrap(), act),
            }
            .unwrap();
        }
        self
    }

    fn situation(&self) -> pb::Situation {
        self.game.snapshot(&self.moment()).situation.unwrap()
    }

    /// As "winner reason", after an inspection.
    fn end(&mut self) -> Option<String> {
        self.command(&Command::Inspect).unwrap();
        let outcome = self.situation().outcome?;
        let void = if outcome.void { ", void" } else { "" };
        Some(format!("{} {}{void}", outcome.winner.as_deref().unwrap_or("nobody"), outcome.reason))
    }

    /// White's and Black's, in seconds.
    fn clocks(&self) -> [f64; 2] {
        let clocks = self.situation().clocks.unwrap().remaining_ms;
        ["white", "black"].map(|side| f64::from(clocks[side]) / 1000.0)
    }
}

fn refused(code: &str) -> Result<(), String> {
    Err(code.to_owned())
}

#[test]
fn the_stored_form_of_a_log_stays_readable() {
    let log = [
        r#"[{"type":"created","terms":{"variant":"russian","fen":null,"clock":{"initial_s":60,"increment_s":1},"draw_rules":"house"},"players":[{"user":"white0000000"},{"computer":{"level":3}}],"unrated":"computer"}]"#,
        r#"[{"type":"moved","path":["c3","d4"],"clock":{"left_ms":60000,"lag_budget_ms":1650}}]"#,
        r#"[{"type":"undone","plies":1}]"#,
        r#"[{"type":"redone","plies":1}]"#,
        r#"[{"type":"level_changed","level":5}]"#,
        r#"[{"type":"draw_offered","seat":0}]"#,
        r#"[{"type":"draw_declined","seat":1}]"#,
        r#"[{"type":"ended","winner":1,"reason":"resignation"}]"#,
    ];
    let mut table = Table::new(setup([WHITE, COMPUTER], Some((60, 1)), None));
    table.play("c3-d4");
    for act in [
        Act::Undo { revision: None, count: 1 },
        Act::Redo { revision: None, count: 1 },
        Act::SetLevel(5),
        Act::OfferDraw,
    ] {
        table.act(WHITE, act).unwrap();
    }
    table.command(&Command::ComputerDraw { revision: 3, accept: false }).unwrap();
    table.act(WHITE, Act::Resign).unwrap();

    let read: Vec<Vec<Event>> =
        log.iter().map(|events| serde_json::from_str(events).unwrap()).collect();
    assert_eq!(read, table.log.iter().map(|entry| entry.events.clone()).collect::<Vec<_>>());
}
