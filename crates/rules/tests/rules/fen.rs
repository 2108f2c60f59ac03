//! Reading and writing FEN.

use damka_rules::{FenError, MAX_FEN_LEN, Position, SetupError, Side};

use crate::notation::{position, variant};

fn refusal(id: &str, fen: &str) -> FenError {
    Position::from_fen(&variant(id), fen).expect_err(fen)
}

#[test]
fn every_spelling_is_written_back_in_one_form() {
    for (read, written) in [
        ("W:W31-33:B1-2", "W:W31,32,33:B1,2"),
        ("B:WK31-33,34:B01,007", "B:WK31,K32,K33,34:B1,7"),
        ("W:B1:W50,31.", "W:W31,50:B1"),
        ("W:W31:B", "W:W31:B"),
        ("W:B1", "W:W:B1"),
        (" W : W 31 , K 32 : B 1 - 2 ", "W:W31,K32:B1,2"),
        ("W:W31:B1:H0:F12", "W:W31:B1"),
    ] {
        assert_eq!(position("international", read).fen(), written);
    }
}

#[test]
fn algebraic_squares_are_written_rank_by_rank() {
    assert_eq!(position("russian", "W:WA3,Kg1,b2,a1:Bh8,B6").fen(), "W:Wa1,Kg1,b2,a3:Bb6,h8");
}

#[test]
fn numbers_name_the_squares_of_an_algebraic_chequered_board_from_b8() {
    for id in ["russian", "brazilian", "czech", "giveaway", "diagonal"] {
        assert_eq!(position(id, "W:WK4,29,32:B1,5").fen(), "W:Wa1,g1,Kh8:Ba7,b8");
    }
    assert_eq!(refusal("turkish", "W:W20:B"), FenError::UnknownSquare("20".into()));
}

#[test]
fn each_fault_is_named() {
    let taken = |name: &str| SetupError::SquareTaken(name.into()).into();
    for (fen, fault) in [
        ("", FenError::Turn(String::new())),
        ("R:W31:B1", FenError::Turn("R".into())),
        ("W31:B1", FenError::Turn("W31".into())),
        ("W", FenError::NoPieces),
        ("W:31:B1", FenError::Group("31".into())),
        ("W:W31:W32", FenError::SideTwice(Side::White)),
        ("W:W31,,32:B1", FenError::MissingSquare(Side::White)),
        ("W:W31:BK", FenError::MissingSquare(Side::Black)),
        ("W:W0:B1", FenError::UnknownSquare("0".into())),
        ("W:W51:B1", FenError::UnknownSquare("51".into())),
        ("W:W+31:B1", FenError::UnknownSquare("+31".into())),
        ("W:Wa1:B1", FenError::UnknownSquare("a1".into())),
        ("W:W31-4000000000:B1", FenError::UnknownSquare("4000000000".into())),
        ("W:W35-31:B1", FenError::Range("35-31".into())),
        ("W:W31-:B1", FenError::Range("31-".into())),
        ("W:W31,31:B1", taken("31")),
        ("W:W31-35:B33", taken("33")),
        ("W:W31:B46", SetupError::UncrownedMan(Side::Black, "46".into()).into()),
    ] {
        assert_eq!(refusal("international", fen), fault, "{fen}");
    }
    assert_eq!(refusal("russian", "W:Wa2:B"), FenError::UnknownSquare("a2".into()));
}

#[test]
fn a_fen_may_be_as_long_as_the_limit_and_no_longer() {
    let longest = format!("{:MAX_FEN_LEN$}", "W:W31:B1");
    assert_eq!(position("international", &longest).fen(), "W:W31:B1");
    assert_eq!(refusal("international", &(longest + " ")), FenError::TooLong);
}
