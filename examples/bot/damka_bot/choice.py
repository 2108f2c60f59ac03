"""Which move to play. A stronger bot replaces this file."""

import random

from .refusal import Json


def choose_move(legal: list[Json]) -> Json:
    """Captures the most, then crowns, and otherwise moves at random."""
    return max(
        legal,
        key=lambda move: (len(move["captures"]), move.get("crowns", False), random.random()),
    )
