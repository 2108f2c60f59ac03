//! The variants: each is a declaration, and a cheap handle to what is built from it.

mod advance;
mod altai;
mod custom_board;
mod czech;
mod dameo;
mod declaration;
mod english;
mod frisian;
mod hexdame;
mod international;
mod italian;
mod pool;
mod russian;
mod spanish;
mod specialised;
mod trio;
mod turkish;

use std::{
    fmt,
    hash::{Hash, Hasher},
    str::FromStr,
    sync::{Arc, LazyLock},
};

pub use custom_board::BadBoardName;
use custom_board::Custom;
pub use declaration::ScreenNotation;
use declaration::{Declaration, Start};
use specialised::Instance;

use crate::{
    Board, DrawRules, Goal, Side,
    fast::{
        Referee,
        instance::{General, Task},
        mechanics::Mechanics,
    },
    fen,
    placement::Placement,
};

const DECLARED: &[Declaration] = &[
    russian::RUSSIAN,
    international::INTERNATIONAL,
    english::ENGLISH,
    international::BRAZILIAN,
    international::CANADIAN,
    pool::POOL,
    italian::ITALIAN,
    spanish::SPANISH,
    spanish::PORTUGUESE,
    czech::CZECH,
    frisian::FRISIAN,
    russian::GIVEAWAY,
    russian::DIAGONAL,
    international::ANTIDRAUGHTS,
    international::BREAKTHROUGH,
    frisian::FRYSK,
    turkish::TURKISH,
    turkish::ARMENIAN,
    dameo::DAMEO,
    altai::ALTAI,
    hexdame::HEXDAME,
    trio::TRIO,
];

static ALL: LazyLock<Vec<Variant>> = LazyLock::new(|| {
    DECLARED
        .iter()
        .copied()
        .chain(custom_board::shipped())
        .map(|declared| Variant::new(declared, None))
        .collect()
});

/// A kind of draughts. Cloning it copies a pointer.
#[derive(Clone)]
pub struct Variant(Arc<VariantData>);

struct VariantData {
    declaration: Declaration,
    board: Board,
    mechanics: Mechanics,
    instance: Instance,
    start: Placement,
    custom: Option<Custom>,
}

impl Variant {
    fn new(declaration: Declaration, custom: Option<Custom>) -> Variant {
        let Declaration { grid, movement, naming, lower_left, start, .. } = declaration;
        let board = Board::new(grid, naming, lower_left, movement.fortresses);
        let start = match start {
            Start::Fen(fen) => fen::read(&board, movement.sides(), fen)
                .expect("a built-in variant starts from a valid FEN")
                .placement(movement.three_sides),
            Start::Drawn(start) => start,
        };
        Variant(Arc::new(VariantData {
            declaration,
            board,
            mechanics: Mechanics::new(&grid, movement),
            instance: Instance::serving(&grid, &movement),
            start,
            custom,
        }))
    }

    /// Every built-in variant. The first is the default.
    pub fn all() -> &'static [Variant] {
        &ALL
    }

    /// The built-in variant with this id.
    pub fn by_id(id: &str) -> Result<Variant, UnknownVariant> {
        let variant = Variant::all().iter().find(|variant| variant.id() == id);
        variant.cloned().ok_or_else(|| UnknownVariant(crate::excerpt(id)))
    }

    /// The name in the API and on the command line, such as `russian`.
    pub fn id(&self) -> &str {
        self.0.custom.as_ref().map_or(self.0.declaration.id, |custom| &custom.id)
    }

    /// The name in English.
    pub fn name(&self) -> &str {
        self.0.custom.as_ref().map_or(self.0.declaration.name, |custom| &custom.name)
    }

    /// One line on what sets it apart.
    pub fn summary(&self) -> &str {
        self.0.declaration.summary
    }

    /// The sides that play, White first. That need not be the side that moves first.
    pub fn sides(&self) -> &[Side] {
        self.0.declaration.movement.sides()
    }

    /// Whether it has two sides, as ratings, the Hub protocol and learned evaluations assume.
    pub fn is_for_two(&self) -> bool {
        self.sides().len() == 2
    }

    /// The degrees by which to turn the board clockwise, so that `side` sits at the bottom.
    pub fn rotation(&self, side: Side) -> u16 {
        let seat = self.sides().iter().position(|&known| known == side).unwrap_or(0);
        ((360 - 360 * seat / self.sides().len()) % 360) as u16
    }

    /// The cells and the names of the squares.
    pub fn board(&self) -> &Board {
        &self.0.board
    }

    /// The most pieces that a side may have in a position, where there is a limit.
    pub fn max_pieces(&self) -> Option<usize> {
        self.0.declaration.max_pieces
    }

    /// What the players are trying to do.
    pub fn goal(&self) -> Goal {
        self.0.declaration.goal
    }

    /// Whether kings move any distance.
    pub fn kings_fly(&self) -> bool {
        self.0.declaration.movement.kings_fly
    }

    /// Whether a king's earlier steps can forbid its next one.
    pub fn limits_king_steps(&self) -> bool {
        self.0.declaration.movement.king_step_limit.is_some()
    }

    /// Whether [`DrawRules`] make a difference.
    pub fn has_draw_rules_choice(&self) -> bool {
        self.0.declaration.federation_draws.is_some()
    }

    /// How its players expect to see captures written.
    pub fn screen_notation(&self) -> ScreenNotation {
        self.0.declaration.screen_notation
    }

    /// The rules for wins and draws, in the form that a search uses.
    pub fn referee(&self, draw_rules: DrawRules) -> Referee {
        let Declaration { goal, draws, federation_draws, .. } = self.0.declaration;
        let chosen = federation_draws.filter(|_| draw_rules == DrawRules::Federation);
        Referee::new(goal, chosen.unwrap_or(draws))
    }

    pub(crate) fn start_placement(&self) -> Placement {
        self.0.start
    }

    pub(crate) fn mechanics(&self) -> &Mechanics {
        &self.0.mechanics
    }

    /// The squares on which a side's men are crowned, as a bit for each.
    pub fn crowning(&self, side: Side) -> u128 {
        self.mechanics().geometry.crowning(side)
    }

    /// The generator that needs no dispatch, for work whose speed does not matter.
    pub(crate) fn general(&self) -> General<'_, u128> {
        General::new(self.mechanics())
    }

    /// Runs `task` with the variant's own generator.
    pub(crate) fn run<T: Task>(&self, task: T) -> T::Output {
        self.0.instance.run(self.mechanics(), task)
    }
}

impl Default for Variant {
    fn default() -> Variant {
        Variant::all()[0].clone()
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Variant) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Variant {}

impl Hash for Variant {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id().hash(state);
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Variant").field(&self.id()).finish()
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(id: &str) -> Result<Variant, UnknownVariant> {
        Variant::by_id(id)
    }
}

/// An id that is no variant's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("There is no variant called \"{0}\". The variants are {ids}.", ids = built_in_ids())]
pub struct UnknownVariant(String);

fn built_in_ids() -> String {
    Variant::all().iter().map(Variant::id).collect::<Vec<_>>().join(", ")
}
