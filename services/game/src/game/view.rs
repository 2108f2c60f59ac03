//! A game as other services see it.

use damka_proto::{game::v1 as pb, types::v1 as types};
use damka_rules::{Move, Square};

use super::{Game, out::Out};
use crate::{
    log::{Entry, Player, Terms},
    outages::Moment,
};

impl Game {
    pub(crate) fn snapshot(&self, moment: &Moment) -> pb::Game {
        let ply = |(played, ply): (&Move, &super::Ply)| pb::Ply {
            r#move: Some(of_move(self, played)),
            clock_ms: ply.clock.map(|clock| clock.left_ms),
        };
        let terms = &self.setup.terms;
        let seat = |seat| of_seat(self.side(seat).as_str(), &self.setup.players[seat]);
        pb::Game {
            id: self.id.clone(),
            seq: self.seq,
            terms: Some(of_terms(terms)),
            start_fen: terms.fen.clone().unwrap_or_else(|| self.board.variant().start().fen()),
            seats: self.seats().map(seat).collect(),
            unrated_reason: self.setup.unrated.clone(),
            by_link: self.setup.by_link,
            plies: self.board.moves().iter().zip(&self.plies).map(ply).collect(),
            situation: Some(self.situation(moment)),
            redoable_plies: self.undone.len() as u32,
            create_time: self.created_at.field(),
            stamp: self.changed_at.0,
        }
    }

    /// What watchers are told of the entry that was applied last.
    pub(crate) fn update(&self, entry: &Entry, moment: &Moment) -> pb::Update {
        let change = match self.board.moves().last().filter(|_| entry.is_move()) {
            Some(played) => pb::update::Change::Moved(pb::Moved {
                r#move: Some(of_move(self, played)),
                situation: Some(self.situation(moment)),
            }),
            None => pb::update::Change::Game(self.snapshot(moment)),
        };
        self.announce(change)
    }

    /// The whole game, for a watcher who can't be brought up to date entry by entry.
    pub(crate) fn fresh_start(&self, moment: &Moment) -> pb::Update {
        self.announce(pb::update::Change::Game(self.snapshot(moment)))
    }

    fn announce(&self, change: pb::update::Change) -> pb::Update {
        pb::Update {
            game_id: self.id.clone(),
            seq: self.seq,
            stamp: self.changed_at.0,
            previous_stamp: self.previous_at.0,
            change: Some(change),
        }
    }

    /// The move with this path, which the engine has chosen.
    pub(crate) fn legal_move(&self, path: &[String]) -> Option<types::Move> {
        Some(of_move(self, &self.board.position().recorded_move(path)?))
    }

    fn situation(&self, moment: &Moment) -> pb::Situation {
        let in_play = self.outcome.is_none();
        let legal = in_play.then(|| damka_wire::stored_moves(self.board.position()));
        let legal = legal.as_deref().unwrap_or_default();
        let name = |seat| self.side(seat).to_string();
        let remaining = |seat| Some((name(seat), self.remaining(seat, moment)?.as_millis() as u32));
        let out = |Out { seat, plies, reason }| pb::Out {
            side: name(seat),
            plies: plies as u32,
            reason: reason.to_owned(),
            withdrew: self.withdrawals.iter().any(|(withdrawn, _)| *withdrawn == seat),
        };
        pb::Situation {
            revision: self.revision,
            fen: self.board.position().fen(),
            turn: name(self.turn()),
            legal: legal
                .iter()
                .take(damka_wire::MAX_LISTED_MOVES)
                .map(|legal| of_move(self, legal))
                .collect(),
            outcome: self.outcome.as_ref().map(|outcome| pb::Outcome {
                winner: outcome.winner.map(name),
                reason: outcome.reason.clone(),
                void: self.is_too_short(),
            }),
            clocks: self.setup.terms.clock.map(|_| pb::Clocks {
                remaining_ms: self.seats().filter_map(remaining).collect(),
                running: self.running().filter(|_| in_play).map(name),
            }),
            draw_offers: self.draw_offers.iter().copied().map(name).collect(),
            out: self.outs().map(out).collect(),
            nearest_draw: self.board.nearest_draw().filter(|_| in_play).map(|draw| {
                pb::DrawCountdown { reason: draw.reason.to_string(), plies: draw.plies }
            }),
        }
    }

    pub(super) fn names(&self, squares: &[Square]) -> Vec<String> {
        damka_wire::names(self.board.variant(), squares)
    }
}

pub(super) fn of_move(game: &Game, played: &Move) -> types::Move {
    damka_wire::show(game.board.variant(), played)
}

pub(crate) fn of_terms(terms: &Terms) -> types::Terms {
    types::Terms {
        variant: terms.variant.clone(),
        fen: terms.fen.clone(),
        clock: terms.clock.map(|clock| types::TimeControl {
            initial_s: clock.initial_s,
            increment_s: clock.increment_s,
        }),
        draw_rules: Some(terms.draw_rules.clone()),
        board: terms.board.clone(),
    }
}

pub(crate) fn of_seat(side: &str, player: &Player) -> types::Seat {
    let player = match player {
        Player::User(id) => types::seat::Player::UserId(id.clone()),
        Player::Computer { level } => types::seat::Player::ComputerLevel(*level),
    };
    types::Seat { side: side.to_owned(), player: Some(player) }
}
