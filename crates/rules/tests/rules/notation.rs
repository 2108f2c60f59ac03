//! Positions and moves written as the tests write them.

use damka_rules::{DrawRules, Game, Move, MoveError, Position, Square, Variant};

pub(crate) fn variant(id: &str) -> Variant {
    Variant::by_id(id).unwrap_or_else(|error| panic!("{error}"))
}

pub(crate) fn position(id: &str, fen: &str) -> Position {
    Position::from_fen(&variant(id), fen).unwrap_or_else(|error| panic!("{id} {fen}: {error}"))
}

pub(crate) fn names(position: &Position, squares: &[Square]) -> Vec<String> {
    squares.iter().map(|&square| position.variant().board().name(square).to_owned()).collect()
}

/// `32-28`, or `4x15/13,20,32` with the victims in the board's order.
pub(crate) fn ends_and_victims(position: &Position, legal: &Move) -> String {
    let ends = names(position, &[legal.from(), legal.to()]);
    let mut victims = legal.captures().to_vec();
    victims.sort();
    if victims.is_empty() {
        ends.join("-")
    } else {
        format!("{}/{}", ends.join("x"), names(position, &victims).join(","))
    }
}

/// The move written as `32-28` or `4x22x36`.
pub(crate) fn find(position: &Position, written: &str) -> Result<Move, MoveError> {
    position.find_move(&written.split(['-', 'x']).collect::<Vec<_>>())
}

/// Each move by its whole path, sorted.
pub(crate) fn paths(position: &Position, moves: &[Move]) -> Vec<String> {
    let sign = |one: &Move| if one.is_capture() { "x" } else { "-" };
    let mut paths: Vec<_> =
        moves.iter().map(|one| names(position, one.path()).join(sign(one))).collect();
    paths.sort();
    paths
}

/// Plays moves that are separated by spaces.
pub(crate) fn play(game: &mut Game, moves: &str) {
    for written in moves.split_whitespace() {
        let found = find(game.position(), written);
        let found =
            found.unwrap_or_else(|error| panic!("{written} in {:?}: {error}", game.position()));
        game.play(found).expect("the move is legal");
    }
}

/// A game under house rules.
pub(crate) fn game(id: &str, fen: &str, moves: &str) -> Game {
    let mut game = Game::new(position(id, fen), DrawRules::House).expect("a game can start");
    play(&mut game, moves);
    game
}
