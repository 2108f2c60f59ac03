use super::*;

pub(crate) fn user(id: &str) -> Caller {
    Caller {
        id: id.to_owned(),
        registered: !id.starts_with("guest"),
        app: false,
        session_id: String::new(),
    }
}

pub(crate) fn challenge(
    kind: Kind,
    creator: &str,
    sides: &[&str],
    wish: Wish,
) -> Result<Challenge> {
    let (ratable, sides) = (sides.len() == 2, sides.iter().map(ToString::to_string).collect());
    let terms = CheckTermsResponse { terms: None, sides, ratable };
    Challenge::new(id::random(), kind, &user(creator), terms, wish, Timestamp(0))
}

const TWO: &[&str] = &["white", "black"];

#[test]
fn a_challenge_is_accepted_once_every_seat_is_taken() {
    let wish = Wish { side: Some("red".into()), ..Wish::default() };
    let mut three = challenge(Kind::Link, "a", &["white", "red", "black"], wish).unwrap();
    three.take_seat(&user("b"), Timestamp(0)).unwrap();
    assert_eq!(three.order(), None);
    three.take_seat(&user("c"), Timestamp(0)).unwrap();
    assert_eq!(three.users().collect::<Vec<_>>(), ["b", "a", "c"]);
    assert_eq!(three.order().unwrap().unrated_reason, None);
    assert_eq!(three.take_seat(&user("d"), Timestamp(0)).unwrap_err().code, "challenge_closed");
}

#[test]
fn a_challenge_expires_on_time() {
    let mut link = challenge(Kind::Link, "a", TWO, Wish::default()).unwrap();
    let end = Timestamp(24 * 3600 * 1000);
    assert_eq!(link.take_seat(&user("b"), end).unwrap_err().code, "challenge_closed");
    link.take_seat(&user("b"), Timestamp(end.0 - 1)).unwrap();
}

#[test]
fn a_guest_makes_a_game_unrated_unless_it_must_be_rated() {
    let mut open = challenge(Kind::Link, "a", TWO, Wish::default()).unwrap();
    open.take_seat(&user("guest"), Timestamp(0)).unwrap();
    assert_eq!(open.order().unwrap().unrated_reason.unwrap(), "guest");

    let rated = Wish { rated: Some(true), ..Wish::default() };
    assert!(challenge(Kind::Link, "guest", TWO, rated.clone()).is_err());
    let refusal =
        challenge(Kind::Link, "a", TWO, rated).unwrap().take_seat(&user("guest"), Timestamp(0));
    assert_eq!(refusal.unwrap_err().code, "registration_required");
}
