//! How games start and are won.

use damka_rules::{
    DrawRules, Game, Move, MoveError, Outcome, Position, Reason, Side, Variant,
    fast::{BitMove, Generator, MAX_PERFT_DEPTH, MoveList, Root, Visitor},
};

use crate::notation::{game, position};

#[test]
fn each_goal_names_its_winner_and_reason() {
    use {Reason::*, Side::*};
    for (id, fen, moves, winner, reason) in [
        ("russian", "W:Wc3:Bd4", "c3xe5", White, NoPieces),
        ("russian", "W:Wc1,a1:Ba3", "a1-b2", White, NoMoves),
        ("giveaway", "W:Wc3:Bd4", "c3xe5", Black, NoPieces),
        ("giveaway", "W:Wc1,a1:Ba3", "a1-b2", Black, NoMoves),
        ("antidraughts", "B:W28:B23", "23x32", White, NoPieces),
        ("breakthrough", "W:W6:B45", "6-1", White, FirstKing),
        ("breakthrough", "B:W6:B45", "45-50", Black, FirstKing),
        ("breakthrough", "W:W28:B23", "28x19", White, NoPieces),
    ] {
        let game = game(id, fen, moves);
        assert_eq!(game.outcome(), Some(Outcome { winner: Some(winner), reason }), "{id} {fen}");
        assert_eq!(game.position().winner(), Some(winner));
        assert_eq!((game.legal_moves(), game.nearest_draw()), (Vec::new(), None));
    }
}

#[test]
fn passing_the_far_row_does_not_win_breakthrough() {
    assert_eq!(game("breakthrough", "W:W15:B9,10,36", "15x13").outcome(), None);
}

#[test]
fn a_game_cannot_start_from_a_position_that_is_over() {
    for (id, fen, reason) in [
        ("russian", "W:W:Bd4", Reason::NoPieces),
        ("russian", "W:Wc3:B", Reason::NoPieces),
        ("russian", "B:Wb2,c1:Ba3", Reason::NoMoves),
        ("breakthrough", "W:WK28:B1", Reason::FirstKing),
        ("turkish", "W:Wa2:Bh7", Reason::Ending),
    ] {
        let refusal = Game::new(position(id, fen), DrawRules::House).unwrap_err();
        assert_eq!(refusal.reason, reason, "{id} {fen}");
    }
}

#[test]
fn there_is_a_position_for_each_ply_and_no_more() {
    let game = game("russian", "W:Wc3:Bh8", "c3-d4 h8-g7");
    let fens: Vec<_> = (0..4).map(|ply| game.position_at(ply).map(|at| at.fen())).collect();
    let expected = [Some("W:Wc3:Bh8"), Some("B:Wd4:Bh8"), Some("W:Wd4:Bg7"), None];
    assert_eq!(fens.iter().map(Option::as_deref).collect::<Vec<_>>(), expected);
}

#[test]
fn a_search_is_told_the_positions_since_the_last_advance() {
    struct History;
    impl Visitor for History {
        type Output = (Vec<u64>, u32);

        fn visit<G: Generator>(self, _: G, root: Root<'_, G::Bits>) -> Self::Output {
            (root.history.to_vec(), root.node.idle_plies())
        }
    }
    let game = game("czech", "W:WKc1,g1:BKd8", "c1-b2 d8-c7 g1-f2 c7-d8 b2-c1");
    let hashes = [3, 4].map(|ply| game.position_at(ply).unwrap().hash());
    assert_eq!(game.visit(History), (hashes.to_vec(), 2));
}

#[test]
fn perft_has_a_greatest_depth() {
    let lost = position("russian", "W:W:Bh8");
    assert_eq!((lost.perft(0), lost.perft(MAX_PERFT_DEPTH)), (Ok(1), Ok(0)));
    assert!(lost.perft(MAX_PERFT_DEPTH + 1).is_err());
}

#[test]
fn a_server_can_keep_and_share_thousands_of_games() {
    fn size_of_shared<T: Send + Sync + Clone + 'static>() -> usize {
        size_of::<T>()
    }
    assert!(size_of_shared::<Game>() <= 384);
    assert!(size_of_shared::<Move>() <= 32);
    assert!(size_of_shared::<MoveError>() <= 96);
    assert!(size_of_shared::<Position>() <= 96);
    assert_eq!(size_of_shared::<Variant>(), size_of::<usize>());
}

#[test]
fn a_search_can_hand_back_its_moves_and_positions() {
    struct Replies<'a>(&'a Position);
    impl Visitor for Replies<'_> {
        type Output = Vec<(Move, Position)>;

        fn visit<G: Generator>(self, generator: G, root: Root<'_, G::Bits>) -> Self::Output {
            let mut moves = MoveList::new();
            generator.generate(root.node.position(), &mut moves);
            let hand_back = |&found| {
                let after = generator.play(root.node.position(), found);
                let after = Position::from_bits(self.0.variant(), &after).unwrap();
                (self.0.move_from_bits(found).unwrap(), after)
            };
            moves.iter().map(hand_back).collect()
        }
    }
    let start = position("international", "W:WK4:B13,20,32,37");
    assert_eq!(start.visit(Replies(&start)), start.successors().collect::<Vec<_>>());
    assert_eq!(start.move_from_bits(BitMove::<u64>::default()), None);
}
