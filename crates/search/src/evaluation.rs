//! What a quiet position is worth.
//!
//! The terms are written by hand and laid out over the [`Terrain`], so a new board or rule of
//! movement needs nothing here.

mod drawish;
mod giveaway;
mod kings;
mod men;
mod terrain;
#[cfg(test)]
mod tests;

use damka_rules::{
    DrawCountdown, Goal, Side, Variant,
    fast::{BitPosition, Bits, Generator, Node},
};
use terrain::Terrain;

use crate::score::{MAN, MAX_ESTIMATE, Score};

/// What crowning is worth where it ends the game, as seen from a few steps away.
const WINNING_KING: Score = 10 * MAN;

/// The evaluation of one variant.
pub(crate) struct Evaluator<B> {
    terrain: Terrain<B>,
    goal: Goal,
    king: Score,
}

/// The pieces of one side.
#[derive(Clone, Copy)]
struct Army<B> {
    side: Side,
    men: B,
    kings: B,
    man_count: i32,
    king_count: i32,
}

impl<B: Bits> Army<B> {
    #[inline]
    fn of(position: &BitPosition<B>, side: Side) -> Army<B> {
        let pieces = position.side(side);
        let (men, kings) = (pieces & !position.kings(), pieces & position.kings());
        let king_count = if kings.any() { kings.count() as i32 } else { 0 };
        Army { side, men, kings, man_count: men.count() as i32, king_count }
    }

    fn pieces(&self) -> B {
        self.men | self.kings
    }

    fn count(&self) -> i32 {
        self.man_count + self.king_count
    }
}

impl<B: Bits> Evaluator<B> {
    pub(crate) fn new<G: Generator<Bits = B>>(generator: G, variant: &Variant) -> Evaluator<B> {
        let terrain = Terrain::survey(generator, variant);
        let goal = variant.goal();
        let king = if goal == Goal::FirstKing { WINNING_KING } else { kings::worth(&terrain) };
        Evaluator { terrain, goal, king }
    }

    /// The estimate for the side to move.
    pub(crate) fn evaluate(&self, node: &Node<B>, countdown: Option<DrawCountdown>) -> Score {
        let position = node.position();
        let own = Army::of(position, position.turn());
        let enemy = Army::of(position, position.turn().opponent());
        let score = match self.goal {
            Goal::LastToMove | Goal::FirstKing => self.contest(&own, &enemy),
            Goal::Giveaway => {
                giveaway::standing(&self.terrain, &own, &enemy)
                    - giveaway::standing(&self.terrain, &enemy, &own)
            }
        };
        drawish::fade(score, node.idle_plies(), countdown).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// A game in which pieces are worth keeping.
    fn contest(&self, own: &Army<B>, enemy: &Army<B>) -> Score {
        let terrain = &self.terrain;
        let (ours, theirs) = (self.material(own), self.material(enemy));
        let lead = ours - theirs;
        // The same lead counts for more on an emptier board, so the side ahead seeks exchanges.
        let mut score = lead + lead * 2 * MAN / (ours + theirs + 2 * MAN);
        score += men::standing(terrain, own, enemy, self.king)
            - men::standing(terrain, enemy, own, self.king);
        if (own.kings | enemy.kings).is_empty() {
            return score;
        }
        score += kings::standing(terrain, own, enemy, lead > 0)
            - kings::standing(terrain, enemy, own, lead < 0);
        let (strong, weak) = if score > 0 { (own, enemy) } else { (enemy, own) };
        drawish::discount(score, terrain, strong, weak)
    }

    fn material(&self, army: &Army<B>) -> Score {
        MAN * army.man_count + self.king * army.king_count
    }
}
