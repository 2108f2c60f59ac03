//! The other ways to enter a capture. `properties.rs` checks them in every variant.

use damka_rules::work;

use crate::notation::{find, names, paths, position};

fn others(id: &str, fen: &str, listed: &str) -> Vec<String> {
    let position = position(id, fen);
    let legal = find(&position, listed).expect("the move is legal");
    let mut routes = position.other_routes(&legal, 100);
    for route in &routes {
        assert_eq!(position.find_path(route.path()).as_ref(), Ok(&legal));
    }
    routes.push(legal);
    paths(&position, &routes).into_iter().filter(|path| path != listed).collect()
}

#[test]
fn a_king_that_goes_straight_on_may_pause_anywhere_between_its_victims() {
    assert_eq!(
        others("russian", "W:WKa1:Bb2,g7", "a1xc3xh8"),
        ["a1xd4xh8", "a1xe5xh8", "a1xf6xh8"]
    );
}

#[test]
fn a_king_that_turns_has_one_square_to_turn_on() {
    assert_eq!(others("russian", "W:WKa1:Bb2,f4", "a1xe5xg3"), [""; 0]);
}

#[test]
fn a_ring_in_the_middle_of_a_capture_goes_either_way() {
    let routes = others("russian", "W:Wa1:Bb2,d4,f4,f2,d2,b4", "a1xc3xe5xg3xe1xc3xa5");
    assert_eq!(routes, ["a1xc3xe1xg3xe5xc3xa5"]);
}

#[test]
fn a_ring_taken_backward_jumps_its_victims_in_that_order() {
    let position = position("russian", "W:We1:Bd2,d4,f4,f2");
    let ring = find(&position, "e1xe1").unwrap();
    let [back] = &position.other_routes(&ring, 100)[..] else { panic!("a ring has two routes") };
    assert!(back.path().iter().eq(ring.path().iter().rev()));
    assert!(back.captures().iter().eq(ring.captures().iter().rev()));
}

#[test]
fn a_man_is_not_offered_the_flight_that_it_makes_only_once_crowned() {
    assert_eq!(others("russian", "W:Wb6:Bc7,f6,f4,d4", "b6xd8xg5xe3xb6"), [""; 0]);
}

#[test]
fn captures_with_the_same_ends_and_other_victims_are_not_each_others_routes() {
    assert_eq!(others("international", "W:WK4:B13,20,32,37", "4x27x38x15"), [""; 0]);
    assert_eq!(others("russian", "W:WKf8:Bc5,e5,g5,g7", "f8xh6xf4xd6xb4"), [""; 0]);
}

#[test]
fn a_ring_that_ends_by_taking_the_biy_cannot_begin_with_it() {
    let position = position("altai", "W:W42,Y53:B34,20,22,Y36");
    let ring = find(&position, "42x26x14x30x42").unwrap();
    assert_eq!(names(&position, ring.captures()), ["34", "20", "22", "36"]);
    assert_eq!(position.other_routes(&ring, 100), []);
}

#[test]
fn a_move_that_can_have_no_other_route_costs_no_work() {
    for fen in ["W:WKc3:Bh8", "W:WKc3:Bd4", "W:Wa1:Bb2,d4,f6"] {
        let position = position("russian", fen);
        for legal in position.legal_moves() {
            assert_eq!(work::within(0, || position.other_routes(&legal, 100)).result, Some(vec![]));
        }
    }
}

#[test]
fn no_more_routes_are_listed_than_were_asked_for_and_their_work_is_counted() {
    let position = position("russian", "W:WKa1:Bb2,g7");
    let legal = &position.legal_moves()[0];
    assert_eq!([0, 2, 3, 4].map(|most| position.other_routes(legal, most).len()), [0, 2, 3, 3]);
    assert_eq!(work::within(10, || position.other_routes(legal, 3)).result, None);
}

#[test]
fn the_work_stays_small_on_a_board_with_millions_of_routes() {
    let fen = "W:WK46:BK4,K8,K9,K10,K11,K18,K19,K22,K25,K26,K27,K29,K30,K34,K39,K40,K41,K43,K47";
    let position = position("frisian", fen);
    for legal in position.legal_moves() {
        assert!(
            work::within(work::QUICK_STEPS, || position.other_routes(&legal, 16)).result.is_some()
        );
    }
}
