//! The engine, which searches a game for its best lines.

mod choose_move;

use std::{
    num::NonZeroUsize,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering},
    },
};

pub use choose_move::{Style, Turn};
use damka_rules::{
    Game,
    fast::{BitMove, Generator, Root, Visitor},
    work,
};

use crate::{
    Analysis, Endgames, Limits,
    budget::Budget,
    evaluation::Evaluation,
    noise::Noise,
    platform::{Clock, Job, Threads},
    search::{MAX_DEPTH, Memory, Search, SearchPlan, SearchResult, Shared, transposition::Table},
    three_sided,
};

/// A size of hash table that suits a search of about a second.
pub const DEFAULT_TABLE_BYTES: usize = 16 << 20;

/// The game has ended, so there is no move to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The game is over, so there is no move to make.")]
pub struct GameOver;

/// A searcher for any variant. What it learns in one search helps the next, until it is told to
/// [forget](Engine::forget), which it must be between games.
pub struct Engine {
    clock: &'static dyn Clock,
    threads: Option<&'static dyn Threads>,
    table: Table,
    /// One for each thread.
    memories: Vec<Memory>,
    evaluation: Option<Arc<Evaluation>>,
    endgames: Option<Arc<Endgames>>,
}

impl Engine {
    /// One thread, the shipped weights, no endgame tables, and a hash table of up to this size.
    pub fn new(table_bytes: usize, clock: &'static dyn Clock) -> Engine {
        let (table, memories) = (Table::new(table_bytes), vec![Memory::new()]);
        Engine { clock, threads: None, table, memories, evaluation: None, endgames: None }
    }

    /// Starts afresh, with a hash table of up to this size.
    pub fn forget(&mut self, table_bytes: usize) {
        self.table.reset(table_bytes);
        self.memories.iter_mut().for_each(Memory::clear);
    }

    /// More threads search the same tree and share what they find. Results then vary from run to run.
    pub fn set_threads(&mut self, count: NonZeroUsize, threads: &'static dyn Threads) {
        self.threads = Some(threads);
        self.memories.resize_with(count.get(), Memory::new);
    }

    /// Uses this in place of the shipped evaluation, for as long as it plays that variant.
    pub fn set_evaluation(&mut self, evaluation: Arc<Evaluation>) {
        if self.evaluation.as_ref().is_none_or(|known| !Arc::ptr_eq(known, &evaluation)) {
            self.memories.iter_mut().for_each(|memory| memory.estimates.clear());
        }
        self.evaluation = Some(evaluation);
    }

    /// Looks endings of their variant up in these.
    pub fn set_endgames(&mut self, endgames: Option<Arc<Endgames>>) {
        self.endgames = endgames;
    }

    /// Finds the best move. It blocks until a limit is reached, `stop` is set or the result is known.
    pub fn search(
        &mut self,
        game: &Game,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> Result<Analysis, GameOver> {
        let result = self.run_search(game, limits, plan(limits, Noise::none()), stop, None)?;
        Ok(Analysis::new(game.position(), &result, self.endgames.as_deref()))
    }

    /// Like [`Engine::search`], for the best so many moves, and with a report after each round.
    pub fn analyse(
        &mut self,
        game: &Game,
        limits: &Limits,
        lines: usize,
        stop: &AtomicBool,
        mut report: impl FnMut(Analysis),
    ) -> Result<Analysis, GameOver> {
        let plan = SearchPlan { lines, ..plan(limits, Noise::none()) };
        let tables = self.endgames.clone();
        let mut report = |result: &SearchResult| {
            report(Analysis::new(game.position(), result, tables.as_deref()))
        };
        let result = self.run_search(game, limits, plan, stop, Some(&mut report))?;
        Ok(Analysis::new(game.position(), &result, self.endgames.as_deref()))
    }

    /// The score of a move that `noise` may have preferred to the best, and the move itself. No
    /// round is begun after `enough_nodes`. It builds no [`Analysis`], which would slow the very
    /// short searches of self-play.
    pub fn search_with_noise(
        &mut self,
        game: &Game,
        limits: &Limits,
        noise: Noise,
        enough_nodes: u64,
    ) -> Result<(i32, BitMove<u128>), GameOver> {
        let plan = SearchPlan { enough_nodes, ..plan(limits, noise) };
        let result = self.run_search(game, limits, plan, &AtomicBool::new(false), None)?;
        let (score, line) = &result.lines[0];
        Ok((*score, line[0]))
    }

    fn run_search(
        &mut self,
        game: &Game,
        limits: &Limits,
        plan: SearchPlan,
        stop: &AtomicBool,
        report: Option<&mut dyn FnMut(&SearchResult)>,
    ) -> Result<SearchResult, GameOver> {
        if game.outcome().is_some() {
            return Err(GameOver);
        }
        let root_steps = work::within(u64::MAX, || game.position().perft(1)).steps;
        let budget = Budget::new(limits, root_steps, self.clock, stop);
        if self.evaluation.as_ref().is_none_or(|known| known.variant() != game.variant()) {
            self.set_evaluation(Evaluation::shipped(game.variant()));
        }
        let evaluation = self.evaluation.as_deref().expect("it has just been set");
        if let Some(position) = game.position().three_sided() {
            return Ok(game.visit(three_sided::SearchTask {
                evaluation,
                position,
                budget,
                plan,
                report,
            }));
        }
        self.table.begin_search();
        let shared = Shared {
            evaluation,
            endgames: self.endgames.as_deref().filter(|tables| tables.variant() == game.variant()),
            table: &self.table,
        };
        Ok(game.visit(ParallelSearch {
            clock: self.clock,
            threads: self.threads,
            shared,
            memories: &mut self.memories,
            budget,
            root_steps,
            plan,
            report,
        }))
    }
}

/// One line, as deep as `limits` allow.
fn plan(limits: &Limits, noise: Noise) -> SearchPlan {
    let depth = limits.depth.map_or(MAX_DEPTH, |depth| depth.min(MAX_DEPTH as u32) as i32);
    SearchPlan { depth, lines: 1, enough_nodes: u64::MAX, noise }
}

/// The threads of one search. The first has the budget and gives the answer; the others only fill
/// the hash table for it.
struct ParallelSearch<'a, 'r> {
    clock: &'a dyn Clock,
    threads: Option<&'a dyn Threads>,
    shared: Shared<'a>,
    memories: &'a mut [Memory],
    budget: Budget<'a>,
    root_steps: u64,
    plan: SearchPlan,
    report: Option<&'r mut dyn FnMut(&SearchResult)>,
}

impl Visitor for ParallelSearch<'_, '_> {
    type Output = SearchResult;

    fn visit<G: Generator>(self, generator: G, root: Root<'_, G::Bits>) -> SearchResult {
        let ParallelSearch { clock, threads, shared, memories, budget, root_steps, plan, report } =
            self;
        let (first, others) = memories.split_first_mut().expect("there is a thread");
        let main =
            || Search::new(generator, &root, shared, first, budget).run(&root.node, plan, report);
        let Some(threads) = threads.filter(|_| !others.is_empty()) else { return main() };

        let (done, helper_nodes) = (AtomicBool::new(false), AtomicU64::new(0));
        let helpers = (0..).zip(others).map(|(seed, memory)| -> Job<'_> {
            let (root, done, helper_nodes) = (&root, &done, &helper_nodes);
            Box::new(move || {
                let budget = Budget::new(&Limits::default(), root_steps, clock, done);
                // Slight noise sends each helper down the tree in its own order.
                let plan = self::plan(&Limits::default(), Noise::new(2, seed));
                let mut search = Search::new(generator, root, shared, memory, budget);
                helper_nodes.fetch_add(search.run(&root.node, plan, None).nodes, Ordering::Relaxed);
            })
        });
        let mut result = None;
        threads.run(
            helpers.collect(),
            Box::new(|| {
                result = Some(main());
                done.store(true, Ordering::Relaxed);
            }),
        );
        let result = result.expect("the threads have run the main search");
        SearchResult { nodes: result.nodes + helper_nodes.into_inner(), ..result }
    }
}
