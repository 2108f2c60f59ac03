//! The search for three sides. It is paranoid: it takes the other two for allies against one side,
//! which makes the game one of two camps again, so that alpha-beta can prune it.

mod estimate;

use std::cmp::Reverse;

use damka_rules::{
    Side, Square, Variant,
    fast::{BitMove, Bits, Generator, MoveList, Referee, Root, ThreeSided, Visitor},
};

use self::estimate::Estimator;
use crate::{
    budget::{Budget, Spent},
    score::{INFINITE, Score, is_decisive, win_at},
    search::{Finding, Plan},
};

const MAX_PLY: usize = 48;
const HINTS: usize = 1 << 14;
/// Quiet moves from this place in the order on are first searched a ply less deep.
const LATE: usize = 4;

/// One search, on its way to the variant's generator.
pub(crate) struct Question<'a, 'r> {
    pub(crate) variant: &'a Variant,
    pub(crate) position: &'a ThreeSided<u128>,
    /// Whose scores are found. It need not be the side to move.
    pub(crate) hero: Side,
    pub(crate) budget: Budget<'a>,
    pub(crate) plan: Plan,
    pub(crate) report: Option<&'r mut dyn FnMut(&Finding)>,
}

impl Visitor for Question<'_, '_> {
    type Output = Finding;

    fn visit<G: Generator>(self, generator: G, root: Root<'_, G::Bits>) -> Finding {
        let mut search = Search {
            generator,
            referee: root.referee,
            estimator: Estimator::new(self.variant),
            hero: self.hero,
            budget: self.budget,
            trail: [root.history, &[root.node.hash()]].concat(),
            hints: vec![BitMove::default(); HINTS],
            merits: vec![[0; Square::LIMIT]; Square::LIMIT],
            lines: vec![Vec::new(); MAX_PLY + 2],
        };
        let spot = Spot { position: self.position.cast(), idle: root.node.idle_plies(), ply: 0 };
        search.run(&spot, self.plan, self.report)
    }
}

/// A position on the line that is being searched.
struct Spot<B> {
    position: ThreeSided<B>,
    idle: u32,
    ply: usize,
}

/// A legal move at the root.
#[derive(Clone)]
struct Candidate<B> {
    /// For the mover's camp.
    score: Score,
    liking: Score,
    line: Vec<BitMove<B>>,
}

impl<B> Candidate<B> {
    fn appeal(&self) -> Score {
        if is_decisive(self.score) { self.score } else { self.score + self.liking }
    }
}

struct Search<'a, G: Generator> {
    generator: G,
    referee: Referee,
    estimator: Estimator,
    hero: Side,
    budget: Budget<'a>,
    /// The hashes of the game's recent positions, and then of the line being searched.
    trail: Vec<u64>,
    /// By hash, the move that was best there. One from another position is simply not found.
    hints: Vec<BitMove<G::Bits>>,
    /// By its two ends, how often a move has cut a search short.
    merits: Vec<[u32; Square::LIMIT]>,
    /// For each ply, the best line from there with its last move first.
    lines: Vec<Vec<BitMove<G::Bits>>>,
}

impl<G: Generator> Search<'_, G> {
    fn run(
        &mut self,
        root: &Spot<G::Bits>,
        mut plan: Plan,
        mut report: Option<&mut dyn FnMut(&Finding)>,
    ) -> Finding {
        let (mut moves, sign) = (MoveList::new(), self.sign(&root.position));
        self.generator.generate(&root.position.view(), &mut moves);
        // A glance takes nothing from the budget, so there is always an answer.
        let glance = |&played| {
            let next = self.play(root, played);
            let score = self.end(&next).unwrap_or_else(|| self.estimate(&next));
            Candidate { score: sign * score, liking: plan.whim.liking(), line: vec![played] }
        };
        let mut candidates: Vec<_> = moves.iter().map(glance).collect();
        candidates.sort_by_key(|candidate| Reverse(candidate.appeal()));

        let (lines, mut depth) = (plan.lines.clamp(1, candidates.len()), 0);
        while depth < plan.depth.min(MAX_PLY as i32)
            && let Ok(ranked) = self.round(root, &candidates, lines, depth + 1)
        {
            (candidates, depth) = (ranked, depth + 1);
            if let Some(report) = &mut report {
                report(&self.finding(&candidates[..lines], sign, depth));
            }
            let is_settled = candidates[..lines].iter().all(|line| is_decisive(line.score));
            if is_settled || !self.budget.allows_round(1.0) {
                break;
            }
        }
        self.finding(&candidates[..lines], sign, depth)
    }

    fn finding(&self, leaders: &[Candidate<G::Bits>], sign: Score, depth: i32) -> Finding {
        let line = |leader: &Candidate<G::Bits>| {
            (sign * leader.score, leader.line.iter().map(|played| played.cast()).collect())
        };
        Finding {
            lines: leaders.iter().map(line).collect(),
            depth: depth.unsigned_abs(),
            nodes: self.budget.nodes(),
            time: self.budget.elapsed(),
        }
    }

    /// The candidates in a new order. The first `lines` have exact scores.
    fn round(
        &mut self,
        root: &Spot<G::Bits>,
        candidates: &[Candidate<G::Bits>],
        lines: usize,
        depth: i32,
    ) -> Result<Vec<Candidate<G::Bits>>, Spent> {
        let mut ranked = Vec::<Candidate<_>>::with_capacity(candidates.len());
        for candidate in candidates {
            let (played, liking) = (candidate.line[0], candidate.liking);
            let bar =
                ranked.get(lines - 1).map_or(-INFINITE, |last| match is_decisive(last.score) {
                    true => last.score,
                    false => last.appeal() - liking,
                });
            let score = self.after(root, played, depth - 1, bar, INFINITE)?;
            let line = [played].into_iter().chain(self.lines[1].iter().rev().copied()).collect();
            let scored = Candidate { score, liking, line };
            let leaders = &ranked[..lines.min(ranked.len())];
            let place = leaders.iter().position(|leader| scored.appeal() > leader.appeal());
            ranked.insert(place.filter(|_| score > bar).unwrap_or(ranked.len()), scored);
        }
        Ok(ranked)
    }

    /// What a move is worth to the camp that plays it. The next mover may be of the same camp.
    fn after(
        &mut self,
        spot: &Spot<G::Bits>,
        played: BitMove<G::Bits>,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Spent> {
        let next = self.play(spot, played);
        if self.sign(&next.position) == self.sign(&spot.position) {
            self.search(&next, depth, alpha, beta)
        } else {
            Ok(-self.search(&next, depth, -beta, -alpha)?)
        }
    }

    /// The score for the camp that is to move.
    fn search(
        &mut self,
        spot: &Spot<G::Bits>,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Spent> {
        self.budget.spend_node()?;
        self.lines[spot.ply].clear();
        let (position, sign) = (&spot.position, self.sign(&spot.position));
        if let Some(score) = self.end(spot) {
            return Ok(sign * score);
        }
        let hash = position.hash();
        if self.trail.iter().rev().take(spot.idle as usize).any(|&earlier| earlier == hash) {
            return Ok(sign * estimate::draw(position));
        }
        if spot.ply >= MAX_PLY || depth <= 0 && !self.generator.can_capture(&position.view()) {
            return self.rest(spot, alpha, beta);
        }
        self.trail.push(hash);
        let score = self.choose(spot, hash as usize % HINTS, depth, alpha, beta);
        self.trail.pop();
        score
    }

    /// The score where the mover has no capture. An opponent still lets its ally make one.
    fn rest(&mut self, spot: &Spot<G::Bits>, alpha: Score, beta: Score) -> Result<Score, Spent> {
        let (passed, sign) = (spot.position.passed(), self.sign(&spot.position));
        let is_ally = sign == self.sign(&passed);
        if !(is_ally && spot.ply < MAX_PLY && self.generator.can_capture(&passed.view())) {
            return Ok(sign * self.estimate(spot));
        }
        self.search(&Spot { position: passed, idle: 0, ply: spot.ply + 1 }, 0, alpha, beta)
    }

    fn choose(
        &mut self,
        spot: &Spot<G::Bits>,
        slot: usize,
        depth: i32,
        mut alpha: Score,
        beta: Score,
    ) -> Result<Score, Spent> {
        let mut moves = MoveList::new();
        self.generator.generate(&spot.position.view(), &mut moves);
        moves.sort_by_key(|&played| {
            let merit = self.merits[played.from().index()][played.to().index()];
            Reverse((played == self.hints[slot], played.captured().count(), played.crowns(), merit))
        });
        let (depth, mut best) = (depth - i32::from(moves.len() > 1), -INFINITE);
        for (index, &played) in moves.iter().enumerate() {
            let is_late = index >= LATE && depth >= 2 && !played.is_capture() && !played.crowns();
            let mut score = INFINITE;
            if is_late {
                score = self.after(spot, played, depth - 1, alpha, alpha + 1)?;
            }
            if score > alpha {
                score = self.after(spot, played, depth, alpha, beta)?;
            }
            best = best.max(score);
            if score > alpha {
                (alpha, self.hints[slot]) = (score, played);
                self.lines.swap(spot.ply, spot.ply + 1);
                self.lines[spot.ply].push(played);
            }
            if score >= beta {
                let merit = &mut self.merits[played.from().index()][played.to().index()];
                *merit = merit.saturating_add((depth.max(0) as u32 + 1).pow(2));
                break;
            }
        }
        Ok(best)
    }

    fn play(&self, spot: &Spot<G::Bits>, played: BitMove<G::Bits>) -> Spot<G::Bits> {
        let position = spot.position.play(self.generator, played);
        let is_idle =
            self.generator.is_idle(played) && position.players().eq(spot.position.players());
        Spot { position, idle: if is_idle { spot.idle + 1 } else { 0 }, ply: spot.ply + 1 }
    }

    /// Turns the hero's score into that of the camp to move, or back.
    fn sign(&self, position: &ThreeSided<G::Bits>) -> Score {
        if position.turn() == self.hero { 1 } else { -1 }
    }

    /// The hero's score, if the game is over for the hero.
    fn end(&self, spot: &Spot<G::Bits>) -> Option<Score> {
        let position = &spot.position;
        if position.side(self.hero).is_empty() {
            Some(-win_at(spot.ply))
        } else if position.winner().is_some() {
            Some(win_at(spot.ply))
        } else {
            let is_drawn = self.referee.plies_left_to_three(position, spot.idle) == Some(0);
            is_drawn.then(|| estimate::draw(position))
        }
    }

    fn estimate(&self, spot: &Spot<G::Bits>) -> Score {
        self.estimator.of(&spot.position, self.hero, spot.idle)
    }
}
