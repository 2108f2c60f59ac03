//! Wins, and the counting of draws from move to move.

use super::{BitMove, BitPosition, Bits, Generator, ThreeSided};
use crate::{
    DrawCountdown, Goal, Outcome, Reason, Side,
    draw::{DrawTable, Force, MAX_ENDINGS, Material, Stall},
};

/// A position with what the moves before it have left behind: its hash and the draw counters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node<B> {
    position: BitPosition<B>,
    hash: u64,
    counters: Counters,
}

/// Plies, stopping at 255, which is beyond every limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Counters {
    idle: u8,
    same_material: u8,
    /// For each ending, the positions in a row that have been that ending.
    endings: [u8; MAX_ENDINGS],
}

impl<B: Bits> Node<B> {
    /// The pieces and the turn.
    #[inline(always)]
    pub fn position(&self) -> &BitPosition<B> {
        &self.position
    }

    /// The same as [`BitPosition::hash`], at no cost. It does not cover the counters.
    #[inline(always)]
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// The [idle](Generator::is_idle) plies that led here, up to 255. A repetition can lie no
    /// further back.
    #[inline(always)]
    pub fn idle_plies(&self) -> u32 {
        self.counters.idle.into()
    }

    pub(crate) fn of_three(position: &ThreeSided<B>, idle_plies: u32) -> Node<B> {
        let counters = Counters { idle: idle_plies.min(255) as u8, ..Counters::default() };
        Node { position: position.view(), hash: position.hash(), counters }
    }

    pub(crate) fn cast<C: Bits>(&self) -> Node<C> {
        Node { position: self.position.cast(), hash: self.hash, counters: self.counters }
    }
}

/// The rules by which a game of one variant is won or drawn.
///
/// A win comes first: ask about draws only where the side to move has a move.
#[derive(Clone, Copy, Debug)]
pub struct Referee {
    goal: Goal,
    draws: &'static DrawTable,
    /// [`DrawTable::plenty`], which every move is tested against.
    plenty: u32,
}

impl Referee {
    pub(crate) fn new(goal: Goal, draws: &'static DrawTable) -> Referee {
        Referee { goal, draws, plenty: draws.plenty() }
    }

    /// What the players are trying to do.
    #[inline(always)]
    pub fn goal(self) -> Goal {
        self.goal
    }

    /// Which occurrence of a position draws, if any does. Finding repetitions is up to the caller.
    #[inline(always)]
    pub fn occurrences_to_draw(self) -> Option<u8> {
        self.draws.occurrences
    }

    /// The plies that the shortest of the counts allows, if there is any count.
    pub fn shortest_count(self) -> Option<u32> {
        let stall = self.draws.stall.map(|(Stall::Idle(moves) | Stall::SameMaterial(moves))| moves);
        let endings = self.draws.endings.iter().map(|ending| ending.moves);
        endings.chain(stall).min().map(|moves| 2 * u32::from(moves))
    }

    /// The node for a game that starts from `position`.
    pub fn start<G: Generator>(
        self,
        generator: G,
        position: BitPosition<G::Bits>,
    ) -> Node<G::Bits> {
        let endings = self.count_endings(generator, &position, [0; MAX_ENDINGS], false);
        let counters = Counters { endings, ..Counters::default() };
        Node { position, hash: position.hash(), counters }
    }

    /// The node after a move, which has to be legal.
    #[inline(always)]
    pub fn play<G: Generator>(
        self,
        generator: G,
        node: &Node<G::Bits>,
        played: BitMove<G::Bits>,
    ) -> Node<G::Bits> {
        let position = generator.play(&node.position, played);
        let change = node.position.hash_change(&generator.mechanics().movement, played, &position);
        let before = node.counters;
        let same_material = !played.is_capture() && !played.crowns();
        let mut counters = Counters {
            idle: if generator.is_idle(played) { before.idle.saturating_add(1) } else { 0 },
            same_material: if same_material { before.same_material.saturating_add(1) } else { 0 },
            endings: [0; MAX_ENDINGS],
        };
        if position.own().count().min(position.enemy().count()) < self.plenty {
            counters.endings =
                self.count_endings(generator, &position, before.endings, same_material);
        }
        Node { position, hash: node.hash ^ change, counters }
    }

    /// Who has won a position in which the side to move has no legal move.
    #[inline]
    pub fn winner<B: Bits>(self, position: &BitPosition<B>) -> Side {
        let mover_wins = match self.goal {
            Goal::LastToMove => false,
            Goal::Giveaway => true,
            Goal::CaptureBiy => position.own_biy().any() && position.enemy_biy().is_empty(),
            Goal::FirstKing => {
                position.kings().any() && (position.kings() & position.enemy()).is_empty()
            }
        };
        if mover_wins { position.turn() } else { position.turn().opponent() }
    }

    /// Whether one of the counts has reached its limit.
    #[inline(always)]
    pub fn is_drawn<B: Bits>(self, node: &Node<B>) -> bool {
        self.nearest_draw(node).is_some_and(|countdown| countdown.plies == 0)
    }

    /// The count that is closest to its limit. Of two that are equally close, it is the ending.
    #[inline(always)]
    pub fn nearest_draw<B: Bits>(self, node: &Node<B>) -> Option<DrawCountdown> {
        let left = |moves: u8, plies: u8| (2 * u32::from(moves)).saturating_sub(plies.into());
        let counters = &node.counters;
        let mut nearest = self.draws.stall.map(|stall| DrawCountdown {
            reason: Reason::NoProgress,
            plies: match stall {
                Stall::Idle(moves) => left(moves, counters.idle),
                Stall::SameMaterial(moves) => left(moves, counters.same_material),
            },
        });
        if counters.endings == [0; MAX_ENDINGS] {
            return nearest;
        }
        for (ending, positions) in self.draws.endings.iter().zip(counters.endings) {
            let Some(plies) = positions.checked_sub(1) else { continue };
            let plies = left(ending.moves, plies);
            if nearest.is_none_or(|other| plies <= other.plies) {
                nearest = Some(DrawCountdown { reason: Reason::Ending, plies });
            }
        }
        nearest
    }

    /// The only count that three sides have: the plies that are left after so many idle ones.
    #[inline]
    pub fn plies_left_to_three<B: Bits>(self, position: &ThreeSided<B>, idle: u32) -> Option<u32> {
        let (Stall::Idle(moves) | Stall::SameMaterial(moves)) = self.draws.stall?;
        Some((u32::from(moves) * position.players().count() as u32).saturating_sub(idle))
    }

    /// The outcome of a position in which the side to move has no legal move.
    pub(crate) fn win<B: Bits>(self, position: &BitPosition<B>) -> Outcome {
        let reason = if self.goal == Goal::FirstKing && position.kings().any() {
            Reason::FirstKing
        } else if self.goal == Goal::CaptureBiy && position.lacks_a_biy() {
            Reason::BiyCaptured
        } else if position.own().is_empty() {
            Reason::NoPieces
        } else {
            Reason::NoMoves
        };
        Outcome { winner: Some(self.winner(position)), reason }
    }

    fn count_endings<G: Generator>(
        self,
        generator: G,
        position: &BitPosition<G::Bits>,
        mut counts: [u8; MAX_ENDINGS],
        same_material: bool,
    ) -> [u8; MAX_ENDINGS] {
        let diagonal: G::Bits = generator.mechanics().geometry.long_diagonal();
        let army = |pieces: G::Bits| Army {
            pieces: pieces.count(),
            kings: (pieces & position.kings()).count(),
            on_long_diagonal: (pieces & diagonal).any(),
        };
        let (own, enemy) = (army(position.own()), army(position.enemy()));
        let either_way = [(own, enemy), (enemy, own)];
        for (ending, count) in self.draws.endings.iter().zip(&mut counts) {
            let holds = match &ending.material {
                Material::Against(one, other) => {
                    either_way.iter().any(|(strong, weak)| strong.is(one) && weak.is(other))
                }
                Material::AgainstKingOnLongDiagonal(force) => {
                    either_way.iter().any(|(strong, weak)| {
                        strong.is(force) && weak.is_lone_king() && weak.on_long_diagonal
                    })
                }
                Material::AfterTakingLongDiagonal(force) => {
                    either_way.iter().any(|(strong, weak)| {
                        let taken = strong.on_long_diagonal || *count > 0;
                        strong.is(force) && weak.is_lone_king() && taken
                    })
                }
                Material::KingsOnBothSides(pieces) => {
                    if !same_material {
                        *count = 0;
                    }
                    own.kings > 0
                        && enemy.kings > 0
                        && pieces.contains(&(own.pieces + enemy.pieces))
                }
                Material::OnePieceEach => {
                    own.pieces == 1 && enemy.pieces == 1 && !generator.can_capture(position)
                }
            };
            *count = if holds { count.saturating_add(1) } else { 0 };
        }
        counts
    }
}

/// The counts of one side's pieces, by which endings are recognised.
#[derive(Clone, Copy)]
struct Army {
    pieces: u32,
    kings: u32,
    on_long_diagonal: bool,
}

impl Army {
    #[inline]
    fn is(&self, force: &Force) -> bool {
        force.pieces.contains(&self.pieces) && self.kings >= force.min_kings
    }

    #[inline]
    fn is_lone_king(&self) -> bool {
        self.is(&Force::kings(1))
    }
}
