//! Finds puzzles in the computer's games against itself, and checks those that were found before.

mod rating;
mod shots;
mod solver;

use damka_rules::{DrawRules, Game, Goal, Move, Position, Variant};
use damka_search::{Level, Turn};
use damka_tactics::{Outline, Puzzle, Theme, must_capture, themes_of_defence, themes_of_win};

use self::solver::{Aim, CHECKING_NODES, NEVER, Solver};

const MAX_GAME_PLIES: usize = 200;
/// Each position is looked at with this many nodes, doubled for each level above the third.
const GLANCING_NODES: u64 = 600;
/// The engine works a shot out with this many nodes, doubled for each sacrifice.
const SHOT_NODES: u64 = 2_000;
const OPENING_PLIES: usize = 12;
/// It is odd, so that both sides get their shots.
const PLIES_BETWEEN_SHOTS: usize = 3;
/// Captures and defences are so common that they would crowd the rest out. Each is held to one
/// puzzle in so many.
const COMMON_THEMES: [(Theme, usize); 2] = [(Theme::Capture, 6), (Theme::Defence, 10)];

/// Which puzzles are sought.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    /// It plays both sides. A puzzle punishes its mistake, so a higher level gives harder ones.
    pub level: Level,
    /// Easier ones are dropped before the deep check, which is most of the work.
    pub min_rating: i32,
    /// Shots with at least so many sacrifices are composed from the games' positions, in place of being found in them.
    pub shots: Option<usize>,
    /// The same seed gives the same puzzles.
    pub seed: u32,
    /// How many games are played at most.
    pub games: u32,
}

/// Puzzles in a variant for two, each found when it is asked for. None is like another, or like
/// one that is `known`.
pub fn mine(variant: &Variant, search: Search, known: &[Puzzle]) -> impl Iterator<Item = Puzzle> {
    let known = known.iter().filter(|puzzle| puzzle.start.variant() == variant);
    let mut miner = Miner {
        solver: Solver::new(variant),
        search,
        outlines: known.map(Outline::of).collect(),
        themes: Vec::new(),
    };
    (0..search.games).filter_map(move |game| {
        let puzzle = miner.first_puzzle(variant, u64::from(search.seed) << 32 | u64::from(game))?;
        miner.outlines.push(Outline::of(&puzzle));
        miner.themes.push(puzzle.themes[0]);
        Some(puzzle)
    })
}

/// Checks a variant's puzzles as deeply as new ones, `effort` times over, and gives each its rating and themes anew.
/// One that fails, or is like one before it, is retired.
pub fn check(variant: &Variant, puzzles: Vec<Puzzle>, effort: u64) -> impl Iterator<Item = Puzzle> {
    let (mut solver, mut kept) = (Solver::new(variant), Vec::<Outline>::new());
    puzzles.into_iter().map(move |Puzzle { start, solution, themes, is_retired, .. }| {
        let aim = if themes.contains(&Theme::Defence) { Aim::Hold } else { Aim::Win };
        let verdict = solver.check(&start, &solution, aim, effort * CHECKING_NODES);
        let puzzle = describe(&mut solver, start, solution, aim);
        let outline = Outline::of(&puzzle);
        let is_copy = kept.iter().any(|other| other.is_like(&outline));
        let is_retired = is_retired || is_copy || !verdict.is_sound;
        kept.extend((!is_retired).then_some(outline));
        Puzzle { is_retired, other_wins: verdict.other_wins, ..puzzle }
    })
}

fn describe(solver: &mut Solver, start: Position, solution: Vec<Move>, aim: Aim) -> Puzzle {
    let themes = match aim {
        Aim::Win => themes_of_win(&start, &solution),
        Aim::Hold => themes_of_defence(&start),
    };
    let rating = rating::by_levels(&mut solver.engine, &start, &solution);
    Puzzle { start, solution, rating, themes, is_retired: false, other_wins: Vec::new() }
}

struct Miner {
    solver: Solver,
    search: Search,
    outlines: Vec<Outline>,
    /// The first theme of each puzzle that has been found.
    themes: Vec<Theme>,
}

impl Miner {
    /// The first puzzle in one game.
    fn first_puzzle(&mut self, variant: &Variant, seed: u64) -> Option<Puzzle> {
        let mut game = Game::from_start(variant, DrawRules::default());
        // A plain puzzle punishes a mistake that the mover may have seen coming, and a shot one that it has not.
        let decided = self.solver.winning * if self.search.shots.is_some() { 1 } else { 3 };
        while game.outcome().is_none() && game.moves().len() < MAX_GAME_PLIES {
            let seed = seed.wrapping_mul(MAX_GAME_PLIES as u64) + game.moves().len() as u64;
            let found = match self.search.shots {
                Some(sacrifices) => self.shot_near(&game, sacrifices, seed),
                None => self.puzzle_in(&game),
            };
            if found.is_some() {
                return found;
            }
            let turn = Turn { level: self.search.level, max_time: None, seed };
            let choice = self.solver.engine.choose_move(&game, turn, &NEVER).ok()?;
            // In a giveaway the score runs high long before the last combination.
            if choice.score().abs() > decided && variant.goal() != Goal::Giveaway {
                break;
            }
            game.play_legal(choice.best().clone());
        }
        None
    }

    fn shot_near(&mut self, game: &Game, sacrifices: usize, seed: u64) -> Option<Puzzle> {
        let plies = game.moves().len();
        if plies < OPENING_PLIES || !plies.is_multiple_of(PLIES_BETWEEN_SHOTS) {
            return None;
        }
        let start = shots::compose(game.position(), sacrifices, seed)?;
        self.puzzle_at(&start, Aim::Win, SHOT_NODES << sacrifices)
    }

    fn puzzle_in(&mut self, game: &Game) -> Option<Puzzle> {
        if game.legal_moves().len() < 2 {
            return None;
        }
        let nodes = GLANCING_NODES << self.search.level.get().saturating_sub(3);
        let (start, best) = (game.position(), self.solver.score(game, nodes));
        let is_tense = (-self.solver.winning / 2..0).contains(&best) && !must_capture(start);
        let aim = match best {
            _ if best >= self.solver.winning => Aim::Win,
            _ if is_tense && self.has_room_for(Theme::Defence) => Aim::Hold,
            _ => return None,
        };
        self.puzzle_at(start, aim, 4 * nodes)
    }

    fn puzzle_at(&mut self, start: &Position, aim: Aim, nodes: u64) -> Option<Puzzle> {
        let solution = self.solver.solve(start, aim, nodes)?;
        let puzzle = describe(&mut self.solver, start.clone(), solution, aim);
        let outline = Outline::of(&puzzle);
        let is_wanted = puzzle.rating >= self.search.min_rating
            && self.has_room_for(*puzzle.themes.first()?)
            && !self.outlines.iter().any(|other| other.is_like(&outline));
        (is_wanted && self.solver.is_sound(start, &puzzle.solution, aim)).then_some(puzzle)
    }

    fn has_room_for(&self, theme: Theme) -> bool {
        let found = self.themes.iter().filter(|found| **found == theme).count();
        COMMON_THEMES.iter().all(|&(common, one_in)| {
            common != theme || (found + 1) * one_in <= self.themes.len() + 1
        })
    }
}
