//! What holds in every position of seeded random games with many kings, in every variant.

use std::collections::BTreeSet;

use damka_rules::{
    DrawRules, Game, Goal, Kind, Move, Piece, Position, Rule, Setup, Square, Variant,
    fast::{BitMove, Bits, Generator, MoveList, Root, Visitor},
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed, TestRunner},
};

use crate::reference::{Reference, Route};

const GAMES_FOR_EACH_VARIANT: u32 = 24;
const PLIES: usize = 30;

fn runner(cases: u32) -> TestRunner {
    // `PROPTEST_CASES` asks for a longer run.
    let cases =
        if std::env::var_os("PROPTEST_CASES").is_some() { Config::default().cases } else { cases };
    TestRunner::new(Config {
        cases,
        rng_seed: RngSeed::Fixed(1723),
        failure_persistence: None,
        ..Config::default()
    })
}

/// Up to two fifths of the board is filled, and half of the pieces are kings.
fn positions(variant: &Variant) -> impl Strategy<Value = Position> {
    let squares: Vec<Square> = variant.board().squares().collect();
    let pieces = vec(any::<(Index, Index, bool)>(), 2..=squares.len() * 2 / 5);
    (pieces, any::<Index>()).prop_map(move |(pieces, mover)| {
        let side = |seat: Index| *seat.get(variant.sides());
        let mut setup = Setup { turn: side(mover), pieces: Vec::new() };
        for (square, seat, king) in pieces {
            let is_first = setup.pieces.iter().all(|(_, piece)| piece.side != side(seat));
            let kind = if is_first && variant.goal() == Goal::CaptureBiy {
                Kind::Biy
            } else if king && variant.goal() != Goal::FirstKing {
                Kind::King
            } else {
                Kind::Man
            };
            setup.pieces.push((*square.get(&squares), Piece { side: side(seat), kind }));
            if Position::from_setup(variant, &setup).is_err() {
                setup.pieces.pop();
            }
        }
        Position::from_setup(variant, &setup).expect("every bad piece was left out")
    })
}

/// Calls `check` before each ply, with the reference's routes and a number to choose by.
fn in_random_games(check: impl Fn(&Position, &[Route], Index)) {
    for variant in Variant::all() {
        let games = (positions(variant), vec(any::<Index>(), PLIES));
        let result = runner(GAMES_FOR_EACH_VARIANT).run(&games, |(mut position, choices)| {
            let mut reference = Reference::new(&position);
            for choice in choices {
                let routes = reference.routes();
                check(&position, &routes, choice);
                if routes.is_empty() {
                    break;
                }
                let route = choice.get(&routes);
                position = position.after(&position.find_path(&route.path)?);
                reference.play(route);
                assert!(
                    position.pieces().eq(reference.pieces.clone()),
                    "{position:?} after {route:?}"
                );
                assert_eq!(position.turn(), reference.turn);
            }
            Ok(())
        });
        result.unwrap_or_else(|failure| panic!("{failure}"));
    }
}

/// What makes routes one move.
type Identity = (Square, Square, BTreeSet<Square>, Kind);

fn route_identity(route: &Route) -> Identity {
    let victims = route.victims.iter().copied().collect();
    (
        route.path[0],
        route.path[route.path.len() - 1],
        victims,
        if route.kind == Kind::Man { Kind::Man } else { Kind::King },
    )
}

fn move_identity(legal: &Move) -> Identity {
    let kind = if legal.to_bits::<u128>().ends_as_king() { Kind::King } else { Kind::Man };
    (legal.from(), legal.to(), legal.captures().iter().copied().collect(), kind)
}

#[test]
fn the_generator_agrees_with_the_reference_and_lists_each_move_once() {
    in_random_games(|position, routes, _| {
        let expected: BTreeSet<_> = routes.iter().map(route_identity).collect();
        let legal = position.legal_moves();
        assert_eq!(
            legal.iter().map(move_identity).collect::<BTreeSet<_>>(),
            expected,
            "{position:?}"
        );
        assert_eq!(legal.len(), expected.len(), "{position:?}");
        // One of three can be set up without a move, and then nobody has won yet.
        let is_decided = position.three_sided().is_none_or(|three| three.players().count() == 1);
        assert_eq!(position.winner().is_some(), is_decided && legal.is_empty(), "{position:?}");
        for shown in legal {
            let is_shown =
                |route: &Route| route.path == shown.path() && route.victims == shown.captures();
            assert!(routes.iter().any(is_shown), "{position:?} shows {shown:?}");
        }
    });
}

#[test]
fn every_route_of_a_move_finds_that_move() {
    in_random_games(|position, routes, _| {
        let legal = position.legal_moves();
        for route in routes.iter().take(24) {
            let found = position.find_path(&route.path).expect("a legal route");
            assert_eq!(move_identity(&found), route_identity(route), "{position:?}");
            assert!(legal.contains(&found), "{position:?} shows {found:?} in two ways");
            assert!(position.matching_moves(&route.path).contains(&found), "{position:?}");
            assert_eq!(position.find_path(&position.notation_path(&found)), Ok(found));
        }
    });
}

#[test]
fn the_other_routes_of_the_legal_moves_are_all_the_routes_there_are() {
    in_random_games(|position, routes, _| {
        let mut listed = BTreeSet::new();
        for legal in position.legal_moves() {
            let others = position.other_routes(&legal, usize::MAX);
            for other in others.iter().take(8) {
                assert_eq!(position.find_path(other.path()).as_ref(), Ok(&legal), "{position:?}");
            }
            for route in others.iter().chain([&legal]) {
                let is_new = listed.insert((route.path().to_vec(), route.captures().to_vec()));
                assert!(is_new, "{position:?} lists {route:?} twice");
            }
        }
        let expected = routes.iter().map(|route| (route.path.clone(), route.victims.clone()));
        let expected: BTreeSet<_> = expected.collect();
        // Italian ranks a ring by its direction, but either direction enters the same move.
        let is_italian = position.variant().id() == "italian";
        assert!(listed == expected || is_italian && listed.is_superset(&expected), "{position:?}");
    });
}

#[test]
fn a_path_with_a_wrong_square_is_refused_with_the_pieces_that_can_move() {
    in_random_games(|position, routes, choice| {
        let Some(route) = routes.get(choice.index(routes.len().max(1))) else { return };
        let movable: BTreeSet<Square> = routes.iter().map(|route| route.path[0]).collect();
        let changed = choice.index(997) % route.path.len();
        for square in position.variant().board().squares().skip(choice.index(7)).step_by(7) {
            let mut path = route.path.clone();
            path[changed] = square;
            let same_ends = |other: &&Route| {
                path.len() == 2 && path == [route_identity(other).0, route_identity(other).1]
            };
            let fitting: BTreeSet<_> =
                routes.iter().filter(same_ends).map(route_identity).collect();
            let fits = fitting.len() == 1 || routes.iter().any(|other| other.path == path);
            match position.find_path(&path) {
                // The order of the victims can outrank one way round a ring, yet it is that move.
                Ok(_) => {
                    assert!(fits || position.variant().id() == "italian", "{position:?} {path:?}")
                }
                Err(_) if fits => panic!("{position:?} refuses {path:?}"),
                Err(error) if fitting.len() > 1 => {
                    assert_eq!(error.candidates().len(), fitting.len())
                }
                Err(error) => {
                    assert!(error.pieces().iter().eq(&movable), "{position:?} {path:?}");
                    let limited = matches!(position.variant().id(), "frisian" | "frysk");
                    assert!(
                        limited || error.rule() != Rule::KingStepLimit,
                        "{position:?} {path:?}"
                    );
                }
            }
        }
    });
}

#[test]
fn a_fen_reads_back_as_the_same_pieces() {
    in_random_games(|position, _, _| {
        let read = Position::from_fen(position.variant(), &position.fen()).expect("our own FEN");
        assert!(read.pieces().eq(position.pieces()), "{position:?}");
        assert_eq!(read.turn(), position.turn());
    });
}

#[test]
fn any_text_is_a_position_or_an_error_and_never_a_panic() {
    let texts = "[WB]?(:[WBRH]?([KY]?[a-iKé0-9 ]{0,3}[,-]?){0,6}){0,3}\\.?";
    let result = runner(2000).run(&(any::<Index>(), texts), |(variant, text)| {
        let variant = variant.get(Variant::all());
        match Position::from_fen(variant, &text) {
            Ok(position) => assert_eq!(Position::from_fen(variant, &position.fen()), Ok(position)),
            Err(error) => assert!(error.to_string().ends_with('.'), "{error}"),
        }
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
}

/// Checks every question that a search can ask against the list of moves.
struct Consistent;

impl Visitor for Consistent {
    type Output = ();

    fn visit<G: Generator>(self, generator: G, root: Root<'_, G::Bits>) {
        let position = root.node.position();
        let (mut moves, mut captures) = (MoveList::new(), MoveList::new());
        generator.generate(position, &mut moves);
        generator.generate_captures(position, &mut captures);
        assert_eq!(generator.count_moves(position), moves.len());
        assert_eq!(generator.has_moves(position), !moves.is_empty());
        assert_eq!(generator.can_capture(position), !captures.is_empty());
        assert!(moves.iter().filter(|legal| legal.is_capture()).eq(&captures));
        let capturers = generator.capturers(position);
        assert!(captures.iter().all(|&capture| capturers.contains(BitMove::from(capture))));
    }
}

#[test]
fn the_shortcuts_of_the_generator_agree_with_its_list() {
    in_random_games(|position, _, _| position.visit(Consistent));
}

/// Checks the hash after each legal move.
struct Hashes;

impl Visitor for Hashes {
    type Output = ();

    fn visit<G: Generator>(self, generator: G, root: Root<'_, G::Bits>) {
        let mut moves = MoveList::new();
        generator.generate(root.node.position(), &mut moves);
        let mut seen = BTreeSet::from([root.node.hash()]);
        for &legal in &moves {
            let next = root.referee.play(generator, &root.node, legal);
            assert_eq!(next.hash(), next.position().hash(), "{legal:?}");
            assert!(seen.insert(next.hash()), "two positions share a hash");
        }
    }
}

#[test]
fn an_incremental_hash_equals_a_fresh_one() {
    in_random_games(|position, _, _| {
        if position.variant().is_for_two() {
            return position.visit(Hashes);
        }
        let next: std::collections::HashSet<_> = position.successors().map(|(_, it)| it).collect();
        assert_eq!(next.iter().map(Position::hash).collect::<BTreeSet<_>>().len(), next.len());
    });
}

#[test]
fn undoing_a_move_restores_the_position_and_the_draw_counts() {
    for variant in Variant::all() {
        let games = (positions(variant), vec(any::<Index>(), PLIES));
        let result = runner(GAMES_FOR_EACH_VARIANT).run(&games, |(start, choices)| {
            let Ok(mut game) = Game::new(start, DrawRules::House) else { return Ok(()) };
            let state =
                |game: &Game| (game.position().clone(), game.outcome(), game.nearest_draw());
            let mut states = Vec::new();
            for choice in choices {
                let legal = game.position().legal_moves();
                if legal.is_empty() {
                    break;
                }
                states.push(state(&game));
                game.play(choice.get(&legal).clone()).expect("the move is legal");
            }
            while let Some(earlier) = states.pop() {
                assert_eq!(game.position_at(states.len()).as_ref(), Some(&earlier.0));
                assert!(game.undo().is_some());
                assert_eq!(state(&game), earlier);
            }
            assert_eq!(game.undo(), None);
            Ok(())
        });
        result.unwrap_or_else(|failure| panic!("{failure}"));
    }
}

#[test]
fn every_legal_move_is_found_again_by_its_recorded_path() {
    in_random_games(|position, _, _| {
        for legal in position.legal_moves() {
            let path = crate::notation::names(position, legal.path());
            assert_eq!(position.recorded_move(&path), Some(legal), "{position:?}");
        }
    });
}
