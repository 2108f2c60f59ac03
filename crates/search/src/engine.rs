//! The way in: from a game to its best lines.

use std::{
    num::NonZeroUsize,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use damka_rules::{
    Game,
    fast::{Generator, Root, Visitor},
    work,
};

use crate::{
    Analysis, Endgames, Limits, Weights,
    budget::Budget,
    evaluation::Evaluation,
    ordering::History,
    search::{Finding, Knowledge, MAX_DEPTH, Plan, Search},
    three,
    transposition::Table,
    whim::Whim,
};

/// The size of the hash table, unless [`Engine::forget`] sets another.
pub const DEFAULT_TABLE_BYTES: usize = 16 << 20;

/// The game has ended, so there is no move to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The game is over, so there is no move to make.")]
pub struct GameOver;

/// A searcher for any variant. What it learns in one search helps the next, until it is told to
/// [forget](Engine::forget), which it must be between games.
pub struct Engine {
    table: Table,
    /// One for each thread.
    histories: Vec<History>,
    evaluation: Option<Arc<Evaluation>>,
    endgames: Option<Arc<Endgames>>,
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new(DEFAULT_TABLE_BYTES)
    }
}

impl Engine {
    /// One thread, the shipped weights, no endgame tables, and a hash table of up to this size.
    pub fn new(table_bytes: usize) -> Engine {
        let (table, histories) = (Table::new(table_bytes), vec![History::new()]);
        Engine { table, histories, evaluation: None, endgames: None }
    }

    /// Starts afresh, with a hash table of up to this size.
    pub fn forget(&mut self, table_bytes: usize) {
        self.table.reset(table_bytes);
        self.histories.iter_mut().for_each(History::clear);
    }

    /// More threads search the same tree and share what they find. Results then vary from run to run.
    pub fn set_threads(&mut self, threads: NonZeroUsize) {
        self.histories.resize_with(threads.get(), History::new);
    }

    /// Uses these in place of the shipped ones, for as long as it plays their variant.
    pub fn set_weights(&mut self, weights: Weights) {
        self.set_evaluation(Arc::new(Evaluation::new(weights)));
    }

    pub(crate) fn set_evaluation(&mut self, evaluation: Arc<Evaluation>) {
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
        let finding = self.think(game, limits, plan(limits, Whim::none()), stop, None)?;
        Ok(Analysis::new(game.position(), &finding))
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
        let plan = Plan { lines, ..plan(limits, Whim::none()) };
        let mut report = |finding: &Finding| report(Analysis::new(game.position(), finding));
        let finding = self.think(game, limits, plan, stop, Some(&mut report))?;
        Ok(Analysis::new(game.position(), &finding))
    }

    pub(crate) fn think(
        &mut self,
        game: &Game,
        limits: &Limits,
        plan: Plan,
        stop: &AtomicBool,
        report: Option<&mut dyn FnMut(&Finding)>,
    ) -> Result<Finding, GameOver> {
        if game.outcome().is_some() {
            return Err(GameOver);
        }
        let root_steps = work::within(u64::MAX, || game.position().perft(1)).steps;
        let budget = Budget::new(limits, root_steps, stop);
        if let Some(position) = game.position().three_sided() {
            let variant = game.variant();
            return Ok(game.visit(three::Question { variant, position, budget, plan, report }));
        }
        self.evaluation.take_if(|evaluation| evaluation.variant() != game.variant());
        self.table.begin_search();
        let knowledge = Knowledge {
            evaluation: self.evaluation.get_or_insert_with(|| Evaluation::shipped(game.variant())),
            endgames: self.endgames.as_deref().filter(|tables| tables.variant() == game.variant()),
            table: &self.table,
        };
        Ok(game.visit(Team {
            knowledge,
            histories: &mut self.histories,
            budget,
            root_steps,
            plan,
            report,
        }))
    }
}

/// One line, as deep as `limits` allow.
pub(crate) fn plan(limits: &Limits, whim: Whim) -> Plan {
    let depth = limits.depth.map_or(MAX_DEPTH, |depth| depth.min(MAX_DEPTH as u32) as i32);
    Plan { depth, lines: 1, enough_nodes: u64::MAX, whim }
}

/// The threads of one search. The first has the budget and gives the answer; the others only fill
/// the hash table for it.
struct Team<'a, 'r> {
    knowledge: Knowledge<'a>,
    histories: &'a mut [History],
    budget: Budget<'a>,
    root_steps: u64,
    plan: Plan,
    report: Option<&'r mut dyn FnMut(&Finding)>,
}

impl Visitor for Team<'_, '_> {
    type Output = Finding;

    fn visit<G: Generator>(self, generator: G, root: Root<'_, G::Bits>) -> Finding {
        let Team { knowledge, histories, budget, root_steps, plan, report } = self;
        let (first, others) = histories.split_first_mut().expect("there is a thread");
        let done = AtomicBool::new(false);
        let help = |(seed, history)| {
            let budget = Budget::new(&Limits::default(), root_steps, &done);
            // A slight whim sends each helper down the tree in its own order.
            let plan = self::plan(&Limits::default(), Whim::new(2, seed));
            Search::new(generator, &root, knowledge, history, budget)
                .run(&root.node, plan, None)
                .nodes
        };
        thread::scope(|scope| {
            let helpers = (0..).zip(others).map(|helper| scope.spawn(move || help(helper)));
            let helpers: Vec<_> = helpers.collect();
            let mut search = Search::new(generator, &root, knowledge, first, budget);
            let mut finding = search.run(&root.node, plan, report);
            done.store(true, Ordering::Relaxed);
            finding.nodes += helpers.into_iter().flat_map(|helper| helper.join()).sum::<u64>();
            finding
        })
    }
}
