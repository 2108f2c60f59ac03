//! Finds the rule that an illegal move breaks. It never decides what is legal.

use super::{
    move_error::Rule,
    trace::{Follow, PartialRoute, Route, trace},
};
use crate::{
    Kind, Move, Piece, Position, Square,
    board::direction::{Direction, Directions},
    fast::{BitMove, Bits, Captured, Generator, Role, fortress},
    movement::Priority,
};

/// `path` has at least two squares and is none of the `legal` moves.
pub(super) fn broken_rule(position: &Position, legal: &[Move], path: &[Square]) -> Rule {
    let generator = position.variant().general();
    if !path.iter().all(|&square| generator.squares().contains(square)) {
        return Rule::UnknownSquare;
    }
    if position.win().is_some() {
        return Rule::GameOver;
    }
    let piece = match position.piece_at(path[0]) {
        None => return Rule::NoPiece,
        Some(piece) if piece.side != position.turn() => return Rule::NotYourPiece,
        Some(piece) => piece,
    };
    let may_decline = generator.may_decline_capture(&position.bits());
    if may_decline && piece.kind != Kind::Biy {
        return Rule::BiyMustMove;
    }
    if let Some(rule) = wrong_choice(position, legal, path) {
        return rule;
    }

    let mut check = PathCheck { position, piece, from: path[0], victims: 0, last: None };
    let fault = path.windows(2).find_map(|hop| check.hop(hop[0], hop[1], path.len() == 2).err());
    let must_capture = generator.can_capture(&position.bits()) && !may_decline;
    match fault {
        // Whatever else is wrong with a step, the capture is what the player has to hear about.
        _ if must_capture && !check.aims_at_enemy(path[0], path[1]) => Rule::CaptureRequired,
        Some(rule) => rule,
        None if check.victims.any() => Rule::CaptureUnfinished,
        None if must_capture => Rule::CaptureRequired,
        None => Rule::KingStepLimit,
    }
}

/// A capture as the rules of choice see it.
#[derive(Clone, Copy)]
struct RankedCapture {
    rank: u64,
    captured: Captured<u128>,
    role: Role,
}

fn role_of(capture: BitMove<u128>) -> Role {
    if capture.by_king() { Role::King } else { Role::Man }
}

/// The fault of a path that follows a possible capture: it stops early, or another comes first.
fn wrong_choice(position: &Position, legal: &[Move], path: &[Square]) -> Option<Rule> {
    fn keep_better(kept: &mut Option<RankedCapture>, route: &Route<'_>) {
        if kept.is_none_or(|kept| route.rank > kept.rank) {
            let role = role_of(route.capture);
            *kept = Some(RankedCapture { rank: route.rank, captured: route.captured, role });
        }
    }
    let best = legal.first().filter(|best| best.is_capture())?;
    let (mut whole, mut begun) = (None, None);
    let follow = |partial: PartialRoute<'_>| {
        if !partial.follows(&path[..path.len() - 1]) {
            return Follow::Never;
        }
        Follow::Once(u8::from(partial.may_become(path)) << 1 | u8::from(partial.holds(path)))
    };
    trace(position, u128::of(path[0]), follow, |route| {
        if route.is(path) || path.len() == 2 && route.passes(path) {
            keep_better(&mut whole, route);
        } else if route.is_cut_short_by(path) {
            keep_better(&mut begun, route);
        }
    });
    let chosen = whole.or(begun)?;
    let kings = position.bits().kings();
    let most = best
        .captures()
        .iter()
        .fold(Captured::default(), |captured, &victim| captured.with(victim, kings));
    let role = role_of(best.to_bits());
    let falls_short = |&&test: &&Priority| {
        chosen.captured.measure(test, chosen.role, kings) != most.measure(test, role, kings)
    };
    let mut priorities = position.variant().mechanics().movement.priorities.iter();
    Some(match priorities.find(falls_short) {
        None => Rule::CaptureUnfinished,
        Some(Priority::MostPieces) => Rule::MustCaptureMost,
        Some(Priority::HighestValue) => Rule::MustCaptureHighestValue,
        Some(Priority::WithKing) => Rule::MustCaptureWithKing,
        Some(Priority::MostKings) => Rule::MustCaptureMostKings,
        Some(Priority::KingsEarliest) => Rule::MustCaptureKingsFirst,
    })
}

/// A piece on its way along the path that the player gave.
struct PathCheck<'a> {
    position: &'a Position,
    piece: Piece,
    from: Square,
    victims: u128,
    /// The direction of the jump before.
    last: Option<Direction>,
}

impl PathCheck<'_> {
    /// The direction from one square to another, and the squares between them.
    fn line(&self, from: Square, to: Square) -> Option<(Direction, u128)> {
        let geometry = &self.position.variant().mechanics().geometry;
        Directions::ALL.into_iter().find_map(|direction| {
            let (between, end) = geometry.slide(from, direction, u128::of(to));
            end.any().then_some((direction, between))
        })
    }

    fn aims_at_enemy(&self, from: Square, to: Square) -> bool {
        self.line(from, to)
            .is_some_and(|(_, between)| (between & self.position.bits().enemy()).any())
    }

    fn hop(&mut self, from: Square, to: Square, alone: bool) -> Result<(), Rule> {
        let movement = &self.position.variant().mechanics().movement;
        let (generator, bits) = (self.position.variant().general(), &self.position.bits());
        if (self.victims & bits.enemy_biy()).any() {
            return Err(Rule::GameOver);
        }
        let gone = if movement.victims_leave_at_once { self.victims } else { 0 };
        let occupied = self.position.bits().occupied() & !gone & !u128::of(self.from);
        if occupied.contains(to) {
            return Err(if self.victims.contains(to) {
                Rule::JumpedTwice
            } else {
                Rule::SquareOccupied
            });
        }
        if alone
            && fortress::reserves(generator, bits).contains(from)
            && !self.aims_at_enemy(from, to)
        {
            return Err(Rule::ReserveOnlyDrops);
        }
        if fortress::closed(generator, bits, self.from, from).contains(to) {
            return Err(Rule::HomeClosed);
        }
        let (direction, between) = self.line(from, to).ok_or(Rule::WrongDirection)?;
        let jumped = between & occupied;
        if (jumped & self.position.bits().enemy()).any() {
            self.jump(from, direction, between, jumped)?;
            if movement.crowns_in_passing && self.is_crowning(to) {
                self.piece.kind = Kind::King;
            }
            Ok(())
        } else if alone {
            self.step(direction, between, jumped)
        } else {
            Err(if jumped.any() { Rule::PathBlocked } else { Rule::NothingToJump })
        }
    }

    fn step(&self, direction: Direction, between: u128, jumped: u128) -> Result<(), Rule> {
        let mechanics = self.position.variant().mechanics();
        let allowed = match self.piece.kind {
            Kind::Man => mechanics.man_steps(self.piece.side),
            Kind::King | Kind::Biy => mechanics.movement.king_steps,
        };
        if !allowed.contains(direction) {
            let backward = self.piece.kind == Kind::Man && allowed.contains(direction.opposite());
            Err(if backward { Rule::ManMovesForward } else { Rule::WrongDirection })
        } else if jumped.any() {
            Err(Rule::PathBlocked)
        } else if between.any() && !self.flies() {
            Err(Rule::TooFar)
        } else {
            Ok(())
        }
    }

    fn jump(
        &mut self,
        from: Square,
        direction: Direction,
        between: u128,
        jumped: u128,
    ) -> Result<(), Rule> {
        let mechanics = self.position.variant().mechanics();
        let is_man = self.piece.kind == Kind::Man;
        let allowed = match self.piece.kind {
            Kind::Man => mechanics.man_captures(self.piece.side),
            Kind::King | Kind::Biy => mechanics.movement.king_captures,
        };
        if !allowed.contains(direction) {
            return Err(if !is_man || !allowed.contains(direction.opposite()) {
                Rule::WrongDirection
            } else if self.is_crowning(from) {
                Rule::CrowningEndsMove
            } else {
                Rule::ManCapturesForward
            });
        }
        let takes_king = (jumped & self.position.bits().kings()).any();
        let faults = [
            ((jumped & self.victims).any(), Rule::JumpedTwice),
            (self.last == Some(direction.opposite()), Rule::NoTurningBack),
            (jumped.count() > 1, Rule::PathBlocked),
            (between != jumped && !self.flies(), Rule::TooFar),
            (
                is_man && takes_king && !mechanics.movement.men_capture_kings,
                Rule::ManCannotCaptureKing,
            ),
        ];
        if let Some((_, rule)) = faults.into_iter().find(|&(broken, _)| broken) {
            return Err(rule);
        }
        self.victims |= jumped;
        self.last = Some(direction);
        Ok(())
    }

    fn flies(&self) -> bool {
        self.piece.kind == Kind::King && self.position.variant().kings_fly()
    }

    fn is_crowning(&self, square: Square) -> bool {
        self.position.variant().crowning(self.piece.side).contains(square)
    }
}
