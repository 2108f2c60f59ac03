"""The ways to get a game. Each gives the game's id."""

import asyncio
import logging

from .player import Player
from .refusal import Json

# Asking also keeps the bot online, without which a ticket or a lobby challenge lapses.
POLL_S = 1.0

log = logging.getLogger(__name__)


class NoGame(Exception):
    """A challenge closed without a game."""


async def play_computer(player: Player, terms: Json, level: int) -> str:
    game = await player.call("POST", "/games", terms | {"computer": {"level": level}})
    return str(game["id"])


async def challenge(player: Player, terms: Json, name: str | None) -> str:
    """Invites the player of that name, or else waits in the lobby."""
    audience: Json = {"to": name} if name else {"lobby": True}
    return await game_of(player, await player.call("POST", "/challenges", terms | audience))


async def pair(player: Player, terms: Json) -> str:
    return await game_of(player, await player.call("POST", "/tickets", terms))


async def accept(player: Player, challenge_id: str) -> str:
    # The answer is the game only if no third seat is empty, so the challenge is asked instead.
    await player.call("POST", f"/challenges/{challenge_id}/accept")
    return await game_of(player, await player.call("GET", f"/challenges/{challenge_id}"))


async def game_of(player: Player, challenge: Json) -> str:
    if challenge["status"] == "open":
        log.info("Waiting for an opponent in challenge %s.", challenge["id"])
    while challenge["status"] == "open":
        await asyncio.sleep(POLL_S)
        challenge = await player.call("GET", f"/challenges/{challenge['id']}")
    if challenge["status"] != "accepted":
        raise NoGame(f"The challenge is {challenge['status']}.")
    return str(challenge["game"])
