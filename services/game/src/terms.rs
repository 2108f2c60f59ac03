//! Checking what a game is to be, before there is one.

use std::ops::RangeInclusive;

use damka_proto::types::v1 as pb;
use damka_rules::{DrawRules, Position, Variant};
use damka_runtime::{Error, Result, id};

use crate::{
    clock::TimeControl,
    log::{Player, Setup, Terms},
};

const LEVELS: RangeInclusive<u32> = 1..=10;

impl Terms {
    /// Checked, and written the one way that they are stored.
    pub(crate) fn new(terms: pb::Terms, default_draw_rules: DrawRules) -> Result<Self> {
        let clock = terms.clock.map(|clock| TimeControl::new(clock.initial_s, clock.increment_s));
        let mut terms = Self {
            variant: terms.variant,
            fen: terms.fen,
            clock: clock.transpose()?,
            draw_rules: terms.draw_rules.unwrap_or_else(|| default_draw_rules.to_string()),
        };
        let board = terms.board()?;
        if board.position().is_costly() {
            let detail = "In this variant a king may face at most 14 pieces in a set-up position.";
            return Err(Error::invalid("position_too_crowded", detail));
        }
        let start = board.position().fen();
        terms.fen = (start != board.variant().start().fen()).then_some(start);
        if !board.variant().has_draw_rules_choice() {
            terms.draw_rules = DrawRules::default().to_string();
        }
        Ok(terms)
    }

    /// The game before its first move.
    pub(crate) fn board(&self) -> Result<damka_rules::Game> {
        let variant = variant(&self.variant)?;
        let start = match &self.fen {
            Some(fen) => Position::from_fen(&variant, fen).map_err(refuse("invalid_fen"))?,
            None => variant.start(),
        };
        let draw_rules = self.draw_rules.parse().map_err(refuse("invalid_draw_rules"))?;
        damka_rules::Game::new(start, draw_rules).map_err(refuse("position_over"))
    }
}

impl Setup {
    /// `unrated` is the caller's reason to keep points out of it.
    pub(crate) fn new(terms: Terms, seats: &[pb::Seat], unrated: Option<String>) -> Result<Self> {
        let variant = variant(&terms.variant)?;
        let unfit = || Error::invalid("invalid_seats", "Every side needs one player.");
        let mut players = Vec::new();
        for side in variant.sides() {
            let seat = seats.iter().find(|seat| seat.side == side.as_str());
            players.push(match seat.and_then(|seat| seat.player.clone()).ok_or_else(unfit)? {
                pb::seat::Player::UserId(id) if id::is_valid(&id) => Player::User(id),
                pb::seat::Player::UserId(_) => return Err(unfit()),
                pb::seat::Player::ComputerLevel(level) => {
                    Player::Computer { level: check_level(level)? }
                }
            });
        }
        let mut setup = Self { terms, players, unrated };
        let people = setup.people().len();
        if people == 0 || seats.len() != setup.players.len() {
            return Err(unfit());
        }
        let own_reason = match &setup.players[..] {
            players if players.iter().any(|player| player.user_id().is_none()) => Some("computer"),
            _ if people == 1 => Some("one_screen"),
            _ if setup.terms.fen.is_some() => Some("position"),
            [_, _] => None,
            _ => Some("variant"),
        };
        setup.unrated = own_reason.map(str::to_owned).or(setup.unrated);
        Ok(setup)
    }

    /// Whether `other` asks for the same. Sides may have been drawn by lot, so they don't count.
    pub(crate) fn repeats(&self, other: &Self) -> bool {
        let has_all = |one: &Self, other: &Self| {
            one.players.iter().all(|player| other.players.contains(player))
        };
        self.terms == other.terms && has_all(self, other) && has_all(other, self)
    }

    /// The users who have a seat, each once.
    pub(crate) fn people(&self) -> Vec<&str> {
        let mut people: Vec<_> = self.players.iter().filter_map(Player::user_id).collect();
        people.sort_unstable();
        people.dedup();
        people
    }

    /// Against the computer, or two at one screen: nobody else is kept waiting.
    pub(crate) fn is_solo(&self) -> bool {
        self.people().len() == 1
    }
}

pub(crate) fn variant(id: &str) -> Result<Variant> {
    Variant::by_id(id).map_err(refuse("unknown_variant"))
}

pub(crate) fn check_level(level: u32) -> Result<u32> {
    if !LEVELS.contains(&level) {
        let detail = format!("The computer's levels are {} to {}.", LEVELS.start(), LEVELS.end());
        return Err(Error::invalid("invalid_level", detail));
    }
    Ok(level)
}

fn refuse<E: ToString>(code: &'static str) -> impl Fn(E) -> Error {
    move |cause| Error::invalid(code, cause.to_string())
}
