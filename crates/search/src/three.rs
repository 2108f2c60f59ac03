//! The search for three sides, max^n: a position has a score for each, and the mover picks by its
//! own. Taking the other two for allies would prune more, but with compulsory captures allies
//! always win material, so that every side would think itself lost.

mod estimate;

use std::cmp::Reverse;

use damka_rules::{
    Side, Square, Variant,
    fast::{BitMove, Bits, Generator, MoveList, Referee, Root, ThreeSided, Visitor},
};

use self::estimate::Estimator;
use crate::{
    budget::{Budget, Spent},
    score::{INFINITE, MAX_ESTIMATE, Score, WIN, is_decisive, win_at},
    search::{Finding, Plan},
};

/// By [`Side::index`].
pub(crate) type Scores = [Score; 3];

const MAX_PLY: usize = 48;
const HINTS: usize = 1 << 14;
/// Quiet moves from this place in the order on are first searched a ply less deep.
const LATE: usize = 3;

/// One search, on its way to the variant's generator.
pub(crate) struct Question<'a, 'r> {
    pub(crate) variant: &'a Variant,
    pub(crate) position: &'a ThreeSided<u128>,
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
    /// The mover's.
    score: Score,
    scores: Scores,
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
    budget: Budget<'a>,
    /// The hashes of the game's recent positions, and then of the line being searched.
    trail: Vec<u64>,
    /// By hash, the move that was best there. One from another position is simply not found.
    hints: Vec<BitMove<G::Bits>>,
    /// By its two ends, how often a move has been the best.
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
        let (mut moves, mover) = (MoveList::new(), root.position.turn().index());
        self.generator.generate(&root.position.view(), &mut moves);
        // A glance takes nothing from the budget, so there is always an answer.
        let glance = |&played| {
            let next = self.play(root, played);
            let scores = self.end(&next).unwrap_or_else(|| self.estimate(&next));
            let (score, liking) = (scores[mover], plan.whim.liking());
            Candidate { score, scores, liking, line: vec![played] }
        };
        let mut candidates: Vec<_> = moves.iter().map(glance).collect();
        candidates.sort_by_key(|candidate| Reverse(candidate.appeal()));

        let (lines, mut depth) = (plan.lines.clamp(1, candidates.len()), 0);
        while depth < plan.depth.min(MAX_PLY as i32)
            && let Ok(ranked) = self.round(root, &candidates, lines, depth + 1)
        {
            (candidates, depth) = (ranked, depth + 1);
            if let Some(report) = &mut report {
                report(&self.finding(&candidates[..lines], depth));
            }
            // One who is about to go out still searches, since that rests on what the others choose.
            let is_settled = candidates[..lines].iter().all(|line| line.score > MAX_ESTIMATE);
            if is_settled || !self.budget.allows_round(1.0) {
                break;
            }
        }
        self.finding(&candidates[..lines], depth)
    }

    fn finding(&self, leaders: &[Candidate<G::Bits>], depth: i32) -> Finding {
        let line = |leader: &Candidate<G::Bits>| {
            (leader.score, leader.line.iter().map(|played| played.cast()).collect())
        };
        Finding {
            lines: leaders.iter().map(line).collect(),
            of_three: Some(leaders[0].scores),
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
            let scores = self.after(root, played, depth - 1, bar, INFINITE)?;
            let score = scores[root.position.turn().index()];
            let line = [played].into_iter().chain(self.lines[1].iter().rev().copied()).collect();
            let scored = Candidate { score, scores, liking, line };
            let leaders = &ranked[..lines.min(ranked.len())];
            let place = leaders.iter().position(|leader| scored.appeal() > leader.appeal());
            ranked.insert(place.filter(|_| score > bar).unwrap_or(ranked.len()), scored);
        }
        Ok(ranked)
    }

    /// The scores after a move. `alpha` and `beta` bound the mover's.
    ///
    /// The chances add up to one, so what the next mover is sure of caps the mover's. Only between
    /// two does that also hold the other way round, and the search is then plain alpha-beta.
    fn after(
        &mut self,
        spot: &Spot<G::Bits>,
        played: BitMove<G::Bits>,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Scores, Spent> {
        let next = self.play(spot, played);
        let floor = if spot.position.players().count() == 2 { -beta } else { -INFINITE };
        let mut scores = self.search(&next, depth, floor, -alpha)?;
        for side in spot.position.players().filter(|&side| next.position.side(side).is_empty()) {
            scores[side.index()] = -win_at(next.ply);
        }
        Ok(scores)
    }

    fn search(
        &mut self,
        spot: &Spot<G::Bits>,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Scores, Spent> {
        self.budget.spend_node()?;
        self.lines[spot.ply].clear();
        if let Some(scores) = self.end(spot) {
            return Ok(scores);
        }
        let (position, hash) = (&spot.position, spot.position.hash());
        if self.trail.iter().rev().take(spot.idle as usize).any(|&earlier| earlier == hash) {
            return Ok(estimate::draw(position));
        }
        if spot.ply >= MAX_PLY || depth <= 0 && !self.generator.can_capture(&position.view()) {
            return self.rest(spot);
        }
        self.trail.push(hash);
        let scores = self.choose(spot, hash as usize % HINTS, depth, alpha, beta);
        self.trail.pop();
        scores
    }

    /// The scores where the mover has no capture. If the next side has one, the mover lets it
    /// happen unless it is the one to suffer.
    fn rest(&mut self, spot: &Spot<G::Bits>) -> Result<Scores, Spent> {
        let (still, passed) = (self.estimate(spot), spot.position.passed());
        let is_threat = passed.players().count() == 3 && self.generator.can_capture(&passed.view());
        if !is_threat || spot.ply >= MAX_PLY {
            return Ok(still);
        }
        let next = Spot { position: passed, idle: 0, ply: spot.ply + 1 };
        let (taken, mover) = (self.search(&next, 0, -INFINITE, INFINITE)?, spot.position.turn());
        Ok(if taken[mover.index()] >= still[mover.index()] { taken } else { still })
    }

    fn choose(
        &mut self,
        spot: &Spot<G::Bits>,
        slot: usize,
        depth: i32,
        mut alpha: Score,
        beta: Score,
    ) -> Result<Scores, Spent> {
        let (mut moves, mover) = (MoveList::new(), spot.position.turn().index());
        self.generator.generate(&spot.position.view(), &mut moves);
        moves.sort_by_key(|&played| {
            let merit = self.merits[played.from().index()][played.to().index()];
            Reverse((played == self.hints[slot], played.captured().count(), played.crowns(), merit))
        });
        let (depth, mut best) = (depth - i32::from(moves.len() > 1), [-INFINITE; 3]);
        for (index, &played) in moves.iter().enumerate() {
            let is_late = index >= LATE && depth >= 2 && !played.is_capture() && !played.crowns();
            if is_late && self.after(spot, played, depth - 1, alpha, beta)?[mover] <= best[mover] {
                continue;
            }
            let scores = self.after(spot, played, depth, alpha, beta)?;
            if scores[mover] > best[mover] {
                (best, alpha, self.hints[slot]) = (scores, alpha.max(scores[mover]), played);
                self.lines.swap(spot.ply, spot.ply + 1);
                self.lines[spot.ply].push(played);
            }
            if best[mover] >= beta {
                break;
            }
        }
        let chosen = self.hints[slot];
        let merit = &mut self.merits[chosen.from().index()][chosen.to().index()];
        *merit = merit.saturating_add((depth.max(0) as u32 + 1).pow(2));
        Ok(best)
    }

    fn play(&self, spot: &Spot<G::Bits>, played: BitMove<G::Bits>) -> Spot<G::Bits> {
        let position = spot.position.play(self.generator, played);
        let is_idle =
            self.generator.is_idle(played) && position.players().eq(spot.position.players());
        Spot { position, idle: if is_idle { spot.idle + 1 } else { 0 }, ply: spot.ply + 1 }
    }

    /// The scores, if the game is over.
    fn end(&self, spot: &Spot<G::Bits>) -> Option<Scores> {
        let (position, win) = (&spot.position, win_at(spot.ply));
        if let Some(winner) = position.winner() {
            return Some(Side::ALL.map(|side| if side == winner { win } else { -WIN }));
        }
        let is_drawn = self.referee.plies_left_to_three(position, spot.idle) == Some(0);
        is_drawn.then(|| estimate::draw(position))
    }

    fn estimate(&self, spot: &Spot<G::Bits>) -> Scores {
        self.estimator.of(&spot.position, spot.idle)
    }
}
