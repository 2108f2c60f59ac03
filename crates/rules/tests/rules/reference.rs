//! A slow, plain move generator to check the fast one against.
//!
//! It has its own table of rules and works on coordinates. Of the crate it uses only the board's
//! list of squares.

use std::collections::BTreeMap;

use damka_rules::{Kind, Piece, Position, Side, Square, Variant};

/// Column and row, or a change in them. White goes toward row 0.
type Point = (i32, i32);

const UP: &[Point] = &[(0, -1)];
const SIDEWAYS: &[Point] = &[(-1, 0), (1, 0)];
const UP_DIAGONALS: &[Point] = &[(-1, -1), (1, -1)];
const DIAGONALS: &[Point] = &[(-1, -1), (1, -1), (-1, 1), (1, 1)];
const STRAIGHT: &[Point] = &[(0, -1), (0, 1), (-1, 0), (1, 0)];
const STRAIGHT_ON_DARK: &[Point] = &[(0, -2), (0, 2), (-2, 0), (2, 0)];
const UP_ON_HEXAGONS: &[Point] = &[(0, -1), (1, -1), (1, 0)];
const DOWN_ON_HEXAGONS: &[Point] = &[(0, 1), (-1, 1), (-1, 0)];

/// One way to play a move.
#[derive(Clone, Debug)]
pub(crate) struct Route {
    pub(crate) path: Vec<Square>,
    pub(crate) victims: Vec<Square>,
    /// What the piece is afterwards.
    pub(crate) kind: Kind,
}

#[derive(Clone, Debug)]
pub(crate) struct Reference {
    variant: Variant,
    pub(crate) pieces: BTreeMap<Square, Piece>,
    pub(crate) turn: Side,
    /// For each side, the king that moved last and its steps in a row.
    streaks: BTreeMap<Side, (Square, u32)>,
}

impl Reference {
    pub(crate) fn new(position: &Position) -> Reference {
        Reference {
            variant: position.variant().clone(),
            pieces: position.pieces().collect(),
            turn: position.turn(),
            streaks: BTreeMap::new(),
        }
    }

    fn is(&self, ids: &str) -> bool {
        ids.split(' ').any(|id| id == self.variant.id())
    }

    fn step_directions(&self, kind: Kind) -> Vec<Point> {
        match (self.variant.id(), kind) {
            ("altai", Kind::Man) => [UP, SIDEWAYS, UP_DIAGONALS].concat(),
            ("altai", _) => [STRAIGHT, DIAGONALS].concat(),
            ("turkish", Kind::Man) => [UP, SIDEWAYS].concat(),
            ("turkish", Kind::King) => STRAIGHT.to_vec(),
            ("armenian", Kind::Man) => [UP, SIDEWAYS, UP_DIAGONALS].concat(),
            ("dameo", Kind::Man) => [UP, UP_DIAGONALS].concat(),
            ("armenian" | "dameo", Kind::King) => [STRAIGHT, DIAGONALS].concat(),
            ("hexdame" | "trio", Kind::Man) => UP_ON_HEXAGONS.to_vec(),
            ("hexdame" | "trio", Kind::King) => [UP_ON_HEXAGONS, DOWN_ON_HEXAGONS].concat(),
            (_, Kind::Man) => UP_DIAGONALS.to_vec(),
            _ => DIAGONALS.to_vec(),
        }
    }

    fn capture_directions(&self, kind: Kind) -> Vec<Point> {
        match (self.variant.id(), kind) {
            ("turkish" | "armenian", Kind::Man) => [UP, SIDEWAYS].concat(),
            ("turkish" | "armenian" | "dameo", _) => STRAIGHT.to_vec(),
            ("altai", _) => [STRAIGHT, DIAGONALS].concat(),
            ("hexdame" | "trio", _) => [UP_ON_HEXAGONS, DOWN_ON_HEXAGONS].concat(),
            ("frisian" | "frysk", _) => [DIAGONALS, STRAIGHT_ON_DARK].concat(),
            ("english" | "italian" | "spanish" | "portuguese" | "czech", Kind::Man) => {
                UP_DIAGONALS.to_vec()
            }
            _ => DIAGONALS.to_vec(),
        }
    }

    /// Compared as lists: only the greatest are legal.
    fn merit(&self, route: &Route) -> Vec<usize> {
        let is_king = |square: &Square| usize::from(self.pieces[square].kind == Kind::King);
        let order: Vec<usize> = route.victims.iter().map(is_king).collect();
        let (count, kings, by_king) = (order.len(), order.iter().sum(), is_king(&route.path[0]));
        match self.variant.id() {
            "russian" | "giveaway" | "diagonal" | "english" | "pool" => vec![],
            "altai" | "trio" | "hourglass" | "lakes" | "diamond" => vec![],
            "italian" => [vec![count, by_king, kings], order].concat(),
            "spanish" | "portuguese" => vec![count, kings],
            "czech" => vec![by_king],
            "frisian" | "frysk" => vec![100 * (count - kings) + 199 * kings, by_king],
            _ => vec![count],
        }
    }

    fn reach(&self, kind: Kind) -> usize {
        if kind == Kind::King && !self.is("english italian") { usize::MAX } else { 1 }
    }

    /// The squares from `from` to the edge, with the direction as the mover sees it.
    fn ray(&self, from: Square, (across, down): Point) -> Vec<Square> {
        let board = self.variant.board();
        let (column, row) = board.coordinates(from).expect("a square of the board");
        let (across, down) = match self.turn {
            Side::White => (across, down),
            Side::Red => (-across - down, across),
            Side::Black if self.is("trio") => (down, -across - down),
            Side::Black => (-across, -down),
        };
        let square = |distance: i32| {
            let column = usize::try_from(column as i32 + distance * across).ok()?;
            board.square_at(column, usize::try_from(row as i32 + distance * down).ok()?)
        };
        (1..).map_while(square).collect()
    }

    fn kind_on(&self, square: Square, kind: Kind) -> Kind {
        if kind == Kind::Man && self.is_far_row(square) { Kind::King } else { kind }
    }

    fn is_far_row(&self, square: Square) -> bool {
        let board = self.variant.board();
        if self.is("trio") {
            let edges = match self.turn {
                Side::White => "e9 f9 g9 h9 i9 i8 i7 i6 i5",
                Side::Red => "a1 b1 c1 d1 e1 f2 g3 h4 i5",
                Side::Black => "a1 a2 a3 a4 a5 b6 c7 d8 e9",
            };
            return edges.contains(board.name(square));
        }
        if self.is("hexdame") {
            let edges = if self.turn == Side::White { ['i', '9'] } else { ['a', '1'] };
            return board.name(square).contains(edges);
        }
        let far = if self.turn == Side::White { 0 } else { board.height() as usize - 1 };
        board.coordinates(square).is_some_and(|(_, row)| row == far)
    }

    fn number(&self, square: Square) -> usize {
        self.variant.board().number(square).expect("a square of the board")
    }

    /// Whose fortress or gate a square is.
    fn home_of(&self, square: Square) -> Option<Side> {
        match self.is("altai").then(|| self.number(square))? {
            1..=10 => Some(Side::Black),
            53..=62 => Some(Side::White),
            _ => None,
        }
    }

    /// The mover's, the nearest to the field first.
    fn reserves(&self) -> Vec<Square> {
        let man = Piece { side: self.turn, kind: Kind::Man };
        let mut reserves: Vec<Square> = self.pieces.keys().copied().collect();
        reserves.retain(|at| self.pieces[at] == man && self.home_of(*at) == Some(self.turn));
        reserves.sort_by_key(|&at| self.number(at).abs_diff(31));
        reserves
    }

    /// Whether the piece on `route` may go on to `to`, as far as its home is concerned.
    fn may_land(&self, route: &Route, to: Square) -> bool {
        let is_home = |square| self.home_of(square) == Some(self.turn);
        !is_home(to)
            || is_home(route.path[route.path.len() - 1])
            || route.kind == Kind::Biy && matches!(self.number(to), 10 | 53)
            || self.reserves().iter().all(|&reserve| reserve == route.path[0])
    }

    /// Steps, and in Altai drops too.
    fn quiet_moves(&self, begun: &Route) -> Vec<Route> {
        let (from, reserves) = (begun.path[0], self.reserves());
        let mut moves = if reserves.contains(&from) { Vec::new() } else { self.steps(begun) };
        moves.retain(|step| self.may_land(begun, step.path[1]));
        let may_drop = begun.kind != Kind::Man || reserves.first() == Some(&from);
        if let Some(home) = self.home_of(from).filter(|_| may_drop) {
            let half = if home == Side::White { 32..=52 } else { 11..=31 };
            let cells = half.filter_map(|number| self.variant.board().square_by_number(number));
            let free = cells.filter(|to| !self.pieces.contains_key(to));
            moves.extend(free.map(|to| Route { path: vec![from, to], ..begun.clone() }));
        }
        moves
    }

    /// Every route of every legal move.
    pub(crate) fn routes(&self) -> Vec<Route> {
        if self.is("breakthrough") && self.pieces.values().any(|piece| piece.kind == Kind::King) {
            return Vec::new();
        }
        if self.is("trio") && self.pieces.values().all(|piece| piece.side == self.turn) {
            return Vec::new();
        }
        let biys = self.pieces.values().filter(|piece| piece.kind == Kind::Biy);
        if self.is("altai") && biys.count() < 2 {
            return Vec::new();
        }
        let own = self.pieces.iter().filter(|(_, piece)| piece.side == self.turn);
        let begun =
            own.map(|(&from, piece)| Route { path: vec![from], victims: vec![], kind: piece.kind });
        let mut captures: Vec<Route> =
            begun.clone().flat_map(|route| self.go_on(&route, None)).collect();
        let best = captures.iter().map(|route| self.merit(route)).max();
        captures.retain(|route| Some(self.merit(route)) == best);
        if captures.is_empty() {
            return begun.flat_map(|route| self.quiet_moves(&route)).collect();
        }
        if captures.iter().all(|route| route.kind == Kind::Biy) {
            let biy = begun.filter(|route| route.kind == Kind::Biy);
            for mut quiet in biy.flat_map(|route| self.quiet_moves(&route)) {
                if captures.iter().any(|jump| jump.path == quiet.path && !jump.victims.is_empty()) {
                    quiet.path.insert(0, quiet.path[0]);
                }
                captures.push(quiet);
            }
        }
        captures
    }

    fn steps(&self, begun: &Route) -> Vec<Route> {
        let from = begun.path[0];
        let own_man = Piece { side: self.turn, kind: Kind::Man };
        let has_man = self.pieces.values().any(|&piece| piece == own_man);
        let streak = self.streaks.get(&self.turn);
        if self.is("frisian frysk") && has_man && streak == Some(&(from, 3)) {
            return Vec::new();
        }
        let in_line = |square: &Square| {
            self.is("dameo") && begun.kind == Kind::Man && self.pieces.get(square) == Some(&own_man)
        };
        let mut steps = Vec::new();
        for direction in self.step_directions(begun.kind) {
            let ray = self.ray(from, direction).into_iter().skip_while(in_line);
            for to in
                ray.take_while(|to| !self.pieces.contains_key(to)).take(self.reach(begun.kind))
            {
                steps.push(Route {
                    path: vec![from, to],
                    victims: vec![],
                    kind: self.kind_on(to, begun.kind),
                });
            }
        }
        steps
    }

    /// The whole captures that begin with `route` and jump at least once more.
    fn go_on(&self, route: &Route, last: Option<Point>) -> Vec<Route> {
        let mut whole = Vec::new();
        let is_free = |square: Square| {
            let lifted = route.victims.contains(&square) && self.is("turkish armenian");
            lifted || square == route.path[0] || !self.pieces.contains_key(&square)
        };
        for direction in self.capture_directions(route.kind) {
            let ray = self.ray(route.path[route.path.len() - 1], direction);
            let Some(distance) = ray.iter().position(|&square| !is_free(square)) else { continue };
            let (victim, prey) = (ray[distance], self.pieces[&ray[distance]]);
            let immune = self.is("italian") && route.kind == Kind::Man && prey.kind == Kind::King;
            if last == Some((-direction.0, -direction.1))
                || distance >= self.reach(route.kind)
                || prey.side == self.turn
                || route.victims.contains(&victim)
                || immune
            {
                continue;
            }
            let (mut stopping, mut going_on) = (Vec::new(), Vec::new());
            let behind = ray[distance + 1..].iter().take_while(|&&square| is_free(square));
            for &landing in
                behind.take(self.reach(route.kind)).filter(|&&to| self.may_land(route, to))
            {
                let mut next = route.clone();
                next.path.push(landing);
                next.victims.push(victim);
                if self.is("russian giveaway diagonal hourglass lakes diamond") {
                    next.kind = self.kind_on(landing, next.kind);
                }
                if prey.kind != Kind::Biy {
                    going_on.extend(self.go_on(&next, Some(direction)));
                }
                stopping.push(Route { kind: self.kind_on(landing, next.kind), ..next });
            }
            if going_on.is_empty() || route.kind == Kind::Biy {
                whole.extend(stopping);
            }
            whole.extend(going_on);
        }
        whole
    }

    pub(crate) fn play(&mut self, route: &Route) {
        let (from, to) = (route.path[0], route.path[route.path.len() - 1]);
        let moved = self.pieces.remove(&from).expect("a piece to move");
        self.pieces.retain(|square, _| !route.victims.contains(square));
        self.pieces.insert(to, Piece { kind: route.kind, ..moved });
        let earlier = self.streaks.remove(&self.turn).filter(|&(king, _)| king == from);
        if moved.kind == Kind::King && route.victims.is_empty() {
            self.streaks.insert(self.turn, (to, earlier.map_or(1, |(_, steps)| steps + 1)));
        }
        self.pass();
        let has_rivals = |game: &Self| game.pieces.values().any(|piece| piece.side != game.turn);
        while self.is("trio") && has_rivals(self) && self.routes().is_empty() {
            self.pieces.retain(|_, piece| piece.side != self.turn);
            self.pass();
        }
    }

    fn pass(&mut self) {
        let sides = self.variant.sides().iter().cycle();
        self.turn = *sides.skip_while(|&&side| side != self.turn).nth(1).expect("it has no end");
    }
}
