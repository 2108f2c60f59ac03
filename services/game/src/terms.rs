//! Checking what a game is to be, before there is one.

use damka_proto::types::v1 as pb;
use damka_rules::{DrawRules, Variant};
use damka_runtime::{Error, Result, id};

use crate::{
    clock::TimeControl,
    game::view,
    log::{Player, Setup, Terms},
};

impl Terms {
    /// Checked, and written the one way that they are stored.
    pub(crate) fn new(terms: pb::Terms, default_draw_rules: DrawRules) -> Result<Self> {
        let clock = terms.clock.map(|clock| TimeControl::new(clock.initial_s, clock.increment_s));
        let variant = damka_wire::variant_of(&terms)?;
        let start = damka_wire::set_up(&variant, terms.fen.as_deref())?;
        let draw_rules = match terms.draw_rules {
            Some(_) => damka_wire::draw_rules(&terms)?,
            None => default_draw_rules,
        };
        let has_choice = variant.has_draw_rules_choice();
        let pb::Terms { variant: id, board, .. } = damka_wire::terms(&variant);
        let terms = Self {
            variant: id,
            fen: (start != variant.start()).then(|| start.fen()),
            clock: clock.transpose()?,
            draw_rules: if has_choice { draw_rules } else { DrawRules::default() }.to_string(),
            board,
        };
        terms.game().map(|_| terms)
    }

    pub(crate) fn variant(&self) -> Result<Variant> {
        damka_wire::variant(&self.variant, self.board.as_deref())
    }

    /// The game before its first move.
    pub(crate) fn game(&self) -> Result<damka_rules::Game> {
        damka_wire::game(&view::of_terms(self))
    }
}

impl Setup {
    /// `unrated` is the caller's reason to keep points out of it.
    pub(crate) fn new(terms: Terms, seats: &[pb::Seat], unrated: Option<String>) -> Result<Self> {
        let variant = terms.variant()?;
        let unfit = || Error::invalid("invalid_seats", "Every side needs one player.");
        let mut players = Vec::new();
        for side in variant.sides() {
            let seat = seats.iter().find(|seat| seat.side == side.as_str());
            players.push(match seat.and_then(|seat| seat.player.clone()).ok_or_else(unfit)? {
                pb::seat::Player::UserId(id) if id::is_valid(&id) => Player::User(id),
                pb::seat::Player::UserId(_) => return Err(unfit()),
                pb::seat::Player::ComputerLevel(level) => {
                    Player::Computer { level: damka_wire::check_level(level)? }
                }
            });
        }
        let mut setup = Self { terms, players, unrated, by_link: false };
        let people = setup.people().len();
        if people == 0 || seats.len() != setup.players.len() {
            return Err(unfit());
        }
        let own_reason = match &setup.players[..] {
            players if players.iter().any(|player| player.user_id().is_none()) => Some("computer"),
            _ if people == 1 => Some("one_screen"),
            _ if setup.terms.fen.is_some() => Some("position"),
            _ if damka_wire::is_ratable(&variant) => None,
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
