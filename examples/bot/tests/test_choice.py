from damka_bot.choice import choose_move
from damka_bot.refusal import Json

STEP: Json = {"path": ["c3", "d4"], "captures": []}
CROWNING: Json = {"path": ["a7", "b8"], "captures": [], "crowns": True}
SINGLE: Json = {"path": ["b6", "d8"], "captures": ["c7"], "crowns": True}
DOUBLE: Json = {"path": ["a1", "c3", "e5"], "captures": ["b2", "d4"]}


def test_the_longest_capture_comes_before_a_crown() -> None:
    assert choose_move([SINGLE, DOUBLE]) == DOUBLE


def test_a_crown_comes_before_a_step() -> None:
    assert choose_move([STEP, CROWNING]) == CROWNING
