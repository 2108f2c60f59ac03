//! The variants' boards, as a client draws them.

use damka_rules::{DrawRules, Position, Shade, Side, Variant};

use crate::notation::variant;

#[test]
fn squares_are_where_each_country_puts_them() {
    for (id, name, x, y, shade) in [
        ("russian", "a1", 0.5, 7.5, Shade::Dark),
        ("russian", "h8", 7.5, 0.5, Shade::Dark),
        ("international", "1", 1.5, 0.5, Shade::Dark),
        ("international", "46", 0.5, 9.5, Shade::Dark),
        ("canadian", "72", 10.5, 11.5, Shade::Dark),
        ("english", "1", 1.5, 0.5, Shade::Dark),
        ("italian", "1", 0.5, 0.5, Shade::Dark),
        ("italian", "32", 7.5, 7.5, Shade::Dark),
        ("spanish", "1", 7.5, 7.5, Shade::Light),
        ("spanish", "5", 6.5, 6.5, Shade::Light),
        ("portuguese", "1", 7.5, 7.5, Shade::Dark),
        ("turkish", "b1", 1.5, 7.5, Shade::Light),
    ] {
        let variant = variant(id);
        let square = variant.board().square(name).unwrap();
        let cell = variant.board().cells().iter().find(|cell| cell.square == Some(square)).unwrap();
        assert_eq!((cell.x, cell.y, cell.shade), (x, y, shade), "{id} {name}");
    }
}

#[test]
fn names_numbers_and_coordinates_lead_back_to_their_square() {
    for board in Variant::all().iter().map(Variant::board) {
        assert_eq!(board.cells().len() as f32, board.width() * board.height());
        assert_eq!(
            board.cells().iter().filter_map(|cell| cell.square).count(),
            board.squares().len()
        );
        assert!(board.squares().is_sorted());
        for square in board.squares() {
            let (column, row) = board.coordinates(square).unwrap();
            assert_eq!(board.square(board.name(square)), Some(square));
            assert_eq!(board.square_by_number(board.number(square).unwrap()), Some(square));
            assert_eq!(board.square_at(column, row), Some(square));
        }
    }
}

#[test]
fn odd_names_are_no_squares() {
    for name in
        ["", "a", "a0", "a9", "i1", "a-1", "a+1", "1a", "é1", "aé", "a99999999999999999999", "1"]
    {
        assert_eq!(variant("russian").board().square(name), None, "{name}");
    }
}

#[test]
fn black_sees_the_board_turned_half_round() {
    let english = variant("english");
    assert_eq!([Side::White, Side::Black].map(|side| english.board().rotation(side)), [0, 180]);
}

#[test]
fn an_id_finds_its_variant_and_russian_is_the_default() {
    for variant in Variant::all() {
        assert_eq!(variant.id().parse().as_ref(), Ok(variant));
    }
    assert_eq!(Variant::default().id(), "russian");
}

#[test]
fn an_unknown_name_is_answered_with_the_known_ones() {
    assert!(Variant::by_id("chess").unwrap_err().to_string().contains("russian, international"));
    assert!("green".parse::<Side>().unwrap_err().to_string().contains("white, red and black"));
    assert!("fmjd".parse::<DrawRules>().unwrap_err().to_string().contains("house or federation"));
}

#[test]
fn only_the_russian_games_and_international_show_the_colon() {
    let colon =
        Variant::all().iter().filter(|variant| variant.screen_notation().capture_sign == ':');
    let ids: Vec<_> = colon.map(Variant::id).collect();
    assert_eq!(ids, ["russian", "international", "giveaway", "diagonal"]);
}

#[test]
fn every_variant_starts_from_a_position_that_a_player_could_set_up() {
    for variant in Variant::all() {
        assert_eq!(Position::from_fen(variant, &variant.start().fen()), Ok(variant.start()));
    }
}
