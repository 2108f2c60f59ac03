use damka_rules::{Position, fast::BitPosition};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::*;

/// Each position of a few random games, with the move that was played in it.
fn walk(variant: &Variant, mut visit: impl FnMut(&Position, &damka_rules::Move)) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(9);
    for _ in 0..5 {
        let mut position = variant.start();
        for _ in 0..200 {
            let Some(played) = position.legal_moves().choose(&mut random).cloned() else { break };
            visit(&position, &played);
            position = position.after(&played);
        }
    }
}

fn arbitrary(variant: &Variant) -> Weights {
    let (mut weights, mut random) =
        (Weights::material(variant), Xoshiro256PlusPlus::seed_from_u64(2));
    weights.values.fill_with(|| [0; 4].map(|_| random.random_range(-100..100)));
    weights
}

#[test]
fn an_accumulator_kept_from_move_to_move_equals_a_fresh_one() {
    for variant in Variant::all().iter().filter(|variant| variant.is_for_two()) {
        let layout = Evaluation::new(arbitrary(variant)).layout;
        walk(variant, |position, played| {
            let kept = layout.after(
                layout.accumulator(&position.bits()),
                &position.bits(),
                played.to_bits(),
            );
            assert_eq!(kept, layout.accumulator(&position.after(played).bits()), "{position:?}");
        });
    }
}

#[test]
fn a_position_is_worth_the_same_from_the_other_seat() {
    for variant in Variant::all().iter().filter(|variant| variant.is_for_two()) {
        let (evaluation, board) = (Evaluation::new(arbitrary(variant)), variant.board());
        let opposite = |square| {
            let (column, row) = board.coordinates(square).unwrap();
            let (columns, rows) = board.extent();
            u128::of(board.square_at(columns - 1 - column, rows - 1 - row).unwrap())
        };
        let turn = |set: u128| set.squares().map(opposite).sum::<u128>();
        let worth = |bits: &BitPosition<u128>| {
            evaluation.of(bits, &evaluation.layout.accumulator(bits), [7, 5])
        };
        walk(variant, |position, _| {
            let bits = &position.bits();
            let [black, white, kings] =
                [bits.side(Side::White), bits.side(Side::Black), bits.kings()].map(turn);
            let turned = BitPosition::new(white, black, kings, bits.turn().opponent());
            assert!(kings.count() > 5 || worth(bits) == worth(&turned), "{position:?}");
        });
    }
}

#[test]
fn weights_read_back_only_whole_and_for_their_own_variant() {
    let [russian, pool] = ["russian", "pool"].map(|id| Variant::by_id(id).unwrap());
    let mut weights = arbitrary(&russian);
    weights.values[5] = [i16::MIN, i16::MAX, -1, 0];
    let file = weights.to_bytes();
    assert_eq!(Weights::read(&russian, &file[..]).unwrap(), weights);
    assert!(Weights::read(&russian, &file[..file.len() - 1]).is_err());
    assert!(Weights::read(&pool, &file[..]).is_err());
}

#[test]
fn every_variant_ships_with_weights_and_all_are_under_eight_megabytes() {
    for variant in Variant::all().iter().filter(|variant| variant.is_for_two()) {
        assert!(Weights::shipped(variant) != Weights::material(variant), "{variant}");
    }
    assert!(shipped::FILES.iter().map(|(_, file)| file.len()).sum::<usize>() < 8_000_000);
}
