use super::*;

pub(crate) fn user(id: &str) -> Caller {
    Caller {
        id: id.into(),
        unlisted: false,
        registered: !id.starts_with("guest"),
        app: false,
        session_id: String::new(),
    }
}

pub(crate) fn challenge(
    kind: Kind,
    creator: &str,
    sides: &[&str],
    preferences: Preferences,
) -> Result<Challenge> {
    let variant = damka_game::variant(if sides.len() == 2 { "russian" } else { "trio" }, None)?;
    let terms = Terms::new(&variant.start(), None.into(), Default::default())?;
    Challenge::new(id::random().into(), kind, &user(creator), terms, preferences, Timestamp(0))
}

const TWO: &[&str] = &["white", "black"];

#[test]
fn a_challenge_is_accepted_once_every_seat_is_taken() {
    let preferences = Preferences { side: Some(Side::Red), ..Preferences::default() };
    let mut three = challenge(Kind::Link, "a", &["white", "red", "black"], preferences).unwrap();
    three.take_seat(&user("b"), Timestamp(0)).unwrap();
    assert_eq!(three.new_game(), None);
    three.take_seat(&user("c"), Timestamp(0)).unwrap();
    assert_eq!(three.users().map(|id| id.as_str()).collect::<Vec<_>>(), ["b", "a", "c"]);
    assert_eq!(three.new_game().unwrap().unrated_reason, None);
    assert_eq!(three.take_seat(&user("d"), Timestamp(0)).unwrap_err().code, "challenge_closed");
}

#[test]
fn a_challenge_expires_on_time() {
    let mut link = challenge(Kind::Link, "a", TWO, Preferences::default()).unwrap();
    let end = Timestamp(24 * 3600 * 1000);
    assert_eq!(link.take_seat(&user("b"), end).unwrap_err().code, "challenge_closed");
    link.take_seat(&user("b"), Timestamp(end.0 - 1)).unwrap();
}

#[test]
fn a_guest_makes_a_game_unrated_unless_it_must_be_rated() {
    let mut open = challenge(Kind::Link, "a", TWO, Preferences::default()).unwrap();
    open.take_seat(&user("guest"), Timestamp(0)).unwrap();
    assert_eq!(open.new_game().unwrap().unrated_reason.unwrap(), "guest");

    let rated = Preferences { rated: Some(true), ..Preferences::default() };
    assert!(challenge(Kind::Link, "guest", TWO, rated.clone()).is_err());
    let refusal =
        challenge(Kind::Link, "a", TWO, rated).unwrap().take_seat(&user("guest"), Timestamp(0));
    assert_eq!(refusal.unwrap_err().code, "registration_required");
}
