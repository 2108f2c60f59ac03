"""The ways to get a game. Each gives the game's id."""

import logging

from .backoff import Backoff
from .connection import ConnectionLost, connect
from .player import Player
from .refusal import Json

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
        challenge = await once_closed(player, challenge["id"])
    if challenge["status"] != "accepted":
        raise NoGame(f"The challenge is {challenge['status']}.")
    return str(challenge["game"])


async def once_closed(player: Player, challenge_id: str) -> Json:
    """Follows the topic `me` until that challenge is no longer open.

    The socket also keeps the bot online, without which a ticket or a lobby challenge lapses.
    """
    backoff = Backoff(player.site.sleep)
    while True:
        try:
            async with connect(player) as connection:
                await connection.request({"type": "subscribe", "topic": "me"})
                backoff.reset()
                while True:
                    for challenge in challenges_in(await connection.receive()):
                        if challenge["id"] == challenge_id and challenge["status"] != "open":
                            return challenge
        except ConnectionLost as loss:
            await backoff.wait(loss)


def challenges_in(frame: Json) -> list[Json]:
    """A snapshot also lists those that closed lately, so an answer is not lost with a socket."""
    if frame["type"] == "challenge":
        return [frame["challenge"]]
    return list(frame.get("challenges", []))
