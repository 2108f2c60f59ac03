use damka_rules::{
    Position, Setup,
    fast::{Root, Visitor},
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::*;

struct Look<'a>(&'a Variant);

struct Seen {
    score: Score,
    king: Score,
    kings_are_elusive: bool,
}

impl Visitor for Look<'_> {
    type Output = Seen;

    fn visit<G: Generator>(self, generator: G, root: Root<'_, G::Bits>) -> Seen {
        let evaluator = Evaluator::new(generator, self.0);
        Seen {
            score: evaluator.evaluate(&root.node, root.referee.nearest_draw(&root.node)),
            king: evaluator.king,
            kings_are_elusive: evaluator.terrain.kings_are_elusive,
        }
    }
}

fn look(position: &Position) -> Seen {
    position.visit(Look(position.variant()))
}

fn at_start(id: &str) -> Seen {
    look(&Variant::by_id(id).unwrap().start())
}

fn score(id: &str, fen: &str) -> Score {
    look(&Position::from_fen(&Variant::by_id(id).unwrap(), fen).unwrap()).score
}

/// The board turned round, with the colours exchanged.
fn turned(position: &Position) -> Position {
    let board = position.variant().board();
    let pieces = position.pieces().map(|(square, mut piece)| {
        let (column, row) = board.coordinates(square).unwrap();
        let (width, height) = (board.width() as usize, board.height() as usize);
        piece.side = piece.side.opponent();
        (board.square_at(width - 1 - column, height - 1 - row).unwrap(), piece)
    });
    let setup = Setup { turn: position.turn().opponent(), pieces: pieces.collect() };
    Position::from_setup(position.variant(), &setup).unwrap()
}

#[test]
fn both_colours_are_judged_alike() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for variant in Variant::all() {
        let mut position = variant.start();
        for _ in 0..150 {
            assert_eq!(look(&position).score, look(&turned(&position)).score, "{position:?}");
            let moves = position.legal_moves();
            position = moves.choose(&mut random).map_or(variant.start(), |it| position.play(it));
        }
    }
}

#[test]
fn a_king_is_worth_more_the_further_it_sees() {
    let kings = ["english", "russian", "international", "turkish"].map(|id| at_start(id).king);
    assert!(kings[0] > MAN && kings.is_sorted_by(|less, more| less < more), "{kings:?}");
}

#[test]
fn only_flying_kings_that_capture_on_diagonals_alone_are_elusive() {
    for id in ["russian", "international", "canadian", "spanish"] {
        assert!(at_start(id).kings_are_elusive, "{id}");
    }
    for id in ["english", "frisian", "turkish", "armenian", "dameo"] {
        assert!(!at_start(id).kings_are_elusive, "{id}");
    }
}

#[test]
fn three_kings_against_an_elusive_one_are_no_lead_but_five_are() {
    assert!(score("international", "W:WK47,K48,K49:BK5") < MAN);
    assert!(score("international", "W:WK36,K47,K48,K49,K50:BK5") > 5 * MAN);
}

#[test]
fn a_man_ahead_counts_for_more_after_exchanges() {
    assert!(score("english", "W:W22,29-32:B1-4") > score("english", "W:W22,25-32:B1-8"));
}

#[test]
fn a_man_that_cannot_be_headed_off_is_worth_more_than_one_that_can() {
    let free = score("international", "W:W11,48:B4,15");
    let watched = score("international", "W:W11,48:B2,15");
    assert!(free > watched + MAN, "{free} against {watched}");
}
