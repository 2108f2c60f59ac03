"""Playing a game to its end, over as many sockets as it takes."""

import logging

from .backoff import Backoff
from .choice import choose_move
from .connection import Connection, ConnectionLost, connect
from .player import Player
from .refusal import Json, Refusal

log = logging.getLogger(__name__)


class Game:
    """What the bot knows of a game. It outlives each connection."""

    def __init__(self, player: Player, snapshot: Json) -> None:
        self._player = player
        self._id: str = snapshot["id"]
        self.side: str = next(
            seat["side"]
            for seat in snapshot["seats"]
            if seat.get("user", {}).get("id") == player.user["id"]
        )
        # A snapshot or a `moved` frame: both have the seq, revision, turn, legal moves and outcome.
        self._latest = snapshot
        self._unconfirmed: Json | None = None
        self._answered_revision: int | None = None

    async def play(self) -> Json:
        """Gives the game's outcome."""
        backoff = Backoff(self._player.site.sleep)
        while self._latest["outcome"] is None:
            try:
                async with connect(self._player) as connection:
                    await connection.request(
                        {"type": "watch", "game": self._id, "after_seq": self._latest["seq"]}
                    )
                    backoff.reset()
                    await self._follow(connection)
            except ConnectionLost as loss:
                await backoff.wait(loss)
        outcome: Json = self._latest["outcome"]
        return outcome

    async def _follow(self, connection: Connection) -> None:
        while self._latest["outcome"] is None:
            if self._is_to_move():
                self._choose()
            if self._unconfirmed:
                await self._send(connection, self._unconfirmed)
            frame = await connection.receive()
            if frame["type"] == "moved":
                self._latest = frame
            elif frame["type"] == "game":
                self._latest = frame["game"]

    def _is_to_move(self) -> bool:
        turn, revision = self._latest["turn"], self._latest["revision"]
        return bool(turn == self.side and revision != self._answered_revision)

    def _choose(self) -> None:
        move = choose_move(self._latest["legal"])
        self._answered_revision = self._latest["revision"]
        self._unconfirmed = {
            "type": "move",
            "game": self._id,
            "revision": self._answered_revision,
            "path": move["path"],
        }

    async def _send(self, connection: Connection, move: Json) -> None:
        try:
            await connection.request(move)
            log.info("Played %s.", "-".join(move["path"]))
        except Refusal as refusal:
            # With 409 the game has moved on or ended, and the frame that says so is on its way.
            if refusal.status != 409:
                raise
        self._unconfirmed = None


async def play(player: Player, game_id: str) -> Json:
    """Plays the game of that id, and gives its outcome."""
    game = Game(player, await player.call("GET", f"/games/{game_id}"))
    log.info("Playing %s in game %s.", game.side, game_id)
    return await game.play()
