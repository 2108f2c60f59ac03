//! Solves the endings backward from the ends of games, the nearest results first.

use damka_rules::{
    Side, Square,
    fast::{BitPosition, Bits, Generator, MoveList, Root, Visitor},
};

use super::{Endgames, TableResult, index::Material};

/// Fills in the distances, which must all be zero.
pub(super) struct Solve<'a>(pub(super) &'a mut Endgames);

impl Visitor for Solve<'_> {
    type Output = ();

    fn visit<G: Generator>(self, generator: G, _: Root<'_, G::Bits>) {
        let origins = origins(generator);
        let mut solved = Vec::new();
        for material in Material::all() {
            if !solved.contains(&material) {
                // Steps lead back and forth between these two, so they are solved together.
                let mut pair = vec![material, material.passed()];
                pair.dedup();
                Solver::new(generator, self.0, &origins, &pair).solve();
                solved.extend(pair);
            }
        }
    }
}

/// From where a black man can step to each square.
fn origins<G: Generator>(generator: G) -> [G::Bits; Square::LIMIT] {
    let (none, mut steps) = (G::Bits::EMPTY, MoveList::new());
    let mut origins = [none; Square::LIMIT];
    for from in (generator.squares() & !generator.crowning(Side::Black)).squares() {
        let man = G::Bits::of(from);
        generator.generate_steps(&BitPosition::new(none, man, none, Side::Black), &mut steps);
        steps.iter().for_each(|step| origins[step.to().index()] |= man);
    }
    origins
}

/// What is known of a position that is not settled yet.
#[derive(Clone, Copy, Default)]
struct Pending {
    /// Its moves within the material that are not known to lose. None for a position that must
    /// capture, since no step starts from it.
    open_steps: u8,
    /// How long it holds out by captures and crownings; `ESCAPES` if one of those doesn't lose.
    holds_out: u8,
}

const ESCAPES: u8 = u8::MAX;

struct Solver<'a, G: Generator> {
    generator: G,
    endgames: &'a mut Endgames,
    origins: &'a [G::Bits; Square::LIMIT],
    pair: &'a [Material],
    /// By material of the pair, and place in it.
    pending: Vec<Vec<Pending>>,
    /// By distance, the positions that can be brought to their end in so many plies. No draw
    /// count allows a longer win than there is room for, so those stay draws.
    queues: Vec<Vec<(u8, u32)>>,
}

impl<'a, G: Generator> Solver<'a, G> {
    fn new(
        generator: G,
        endgames: &'a mut Endgames,
        origins: &'a [G::Bits; Square::LIMIT],
        pair: &'a [Material],
    ) -> Self {
        let places = |&material| vec![Pending::default(); endgames.index.range(material).len()];
        let (pending, queues) = (pair.iter().map(places).collect(), vec![Vec::new(); 254]);
        Solver { generator, endgames, origins, pair, pending, queues }
    }

    fn solve(mut self) {
        for half in 0..self.pair.len() {
            (0..self.pending[half].len()).for_each(|place| self.count_moves(half, place));
        }
        for distance in 0..self.queues.len() as u8 {
            for (half, place) in std::mem::take(&mut self.queues[usize::from(distance)]) {
                self.settle(half.into(), place as usize, distance);
            }
        }
    }

    fn enqueue(&mut self, half: usize, place: usize, distance: u8) {
        if let Some(queue) = self.queues.get_mut(usize::from(distance)) {
            queue.push((half as u8, place as u32));
        }
    }

    /// Counts a position's steps, and looks up its other moves, which lead to solved endings.
    fn count_moves(&mut self, half: usize, place: usize) {
        let Some(position) = self.endgames.index.position::<G::Bits>(self.pair[half], place) else {
            return;
        };
        let is_uncrowned = |side: Side| {
            (position.side(side) & position.men() & self.generator.crowning(side)).any()
        };
        if is_uncrowned(Side::White) || is_uncrowned(Side::Black) {
            return;
        }
        let mut moves = MoveList::new();
        self.generator.generate(&position, &mut moves);
        let (mut pending, mut quickest_win) = (Pending::default(), None::<u8>);
        for &played in &moves {
            if !played.is_capture() && !played.crowns() {
                pending.open_steps += 1;
                continue;
            }
            match self.endgames.probe(&self.generator.play(&position, played)) {
                TableResult::Win(plies) => pending.holds_out = pending.holds_out.max(plies + 1),
                TableResult::Draw => pending.holds_out = ESCAPES,
                TableResult::Loss(plies) => {
                    pending.holds_out = ESCAPES;
                    quickest_win = Some(quickest_win.unwrap_or(u8::MAX).min(plies + 1));
                }
            }
        }
        self.pending[half][place] = pending;
        if let Some(plies) = quickest_win.or((pending.open_steps == 0).then_some(pending.holds_out))
        {
            self.enqueue(half, place, plies);
        }
    }

    /// Records a distance unless a shorter one is known, and tells the positions a step before.
    fn settle(&mut self, half: usize, place: usize, distance: u8) {
        let index = &self.endgames.index;
        let stored = &mut self.endgames.distances[index.range(self.pair[half]).start + place];
        if *stored != 0 {
            return;
        }
        *stored = distance + 1;
        let Some(position) = index.position::<G::Bits>(self.pair[half], place) else { return };
        let is_loss = matches!(self.endgames.decode(distance + 1), TableResult::Loss(_));
        let other = self.pair.len() - 1 - half;
        let start = index.range(self.pair[other]).start;

        let (white, black, kings) = (position.own(), position.enemy(), position.kings());
        let (generator, origins) = (self.generator, self.origins);
        let mut take_back = |moved: G::Bits, kings: G::Bits| {
            let before = BitPosition::new(white, black ^ moved, kings, Side::Black);
            let place = self.endgames.index.of(&before) - start;
            let pending = &mut self.pending[other][place];
            if pending.open_steps == 0 {
                return;
            }
            pending.open_steps = if is_loss { 0 } else { pending.open_steps - 1 };
            if pending.open_steps == 0 {
                let holds_out = if is_loss { 0 } else { pending.holds_out };
                self.enqueue(other, place, holds_out.max(distance + 1));
            }
        };
        for to in (black & !kings).squares() {
            for from in (origins[to.index()] & !position.occupied()).squares() {
                take_back(G::Bits::of(from) | G::Bits::of(to), kings);
            }
        }
        // A king goes back as it came.
        let mut steps = MoveList::new();
        generator.generate_steps(&position.passed(), &mut steps);
        for step in steps.iter().filter(|step| step.by_king()) {
            let moved = G::Bits::of(step.from()) | G::Bits::of(step.to());
            take_back(moved, kings ^ moved);
        }
    }
}
