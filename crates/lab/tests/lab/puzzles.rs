//! Mining puzzles.

use damka_lab::puzzles::mine;

use crate::setup::variant;

#[test]
fn a_puzzle_follows_from_the_seed_and_begins_with_a_sacrifice() {
    let russian = variant("russian");
    let puzzle = mine(&russian, 1, 10_000).next().unwrap();
    assert_eq!(mine(&russian, 1, 10_000).next().as_ref(), Some(&puzzle));
    assert!(!puzzle.solution[0].is_capture() && puzzle.solution[1].is_capture(), "{puzzle:?}");
    puzzle.solution.iter().fold(puzzle.start.clone(), |position, played| {
        assert!(position.is_legal(played), "{puzzle:?}");
        position.after(played)
    });
}
