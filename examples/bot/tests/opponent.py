"""The bot's opponent, who plays White over HTTP, a move at a time."""

import asyncio
from dataclasses import dataclass
from typing import Self

from damka_bot import matchmaking
from damka_bot.player import Player
from damka_bot.refusal import Json
from damka_bot.site import Site

from .server import PATIENCE_S


@dataclass
class Opponent:
    player: Player
    game_id: str

    @classmethod
    async def of(cls, bot: Player, site: Site) -> Self:
        player = await Player.guest(site)
        challenge = await player.call(
            "POST", "/challenges", {"variant": "russian", "side": "white"}
        )
        return cls(player, await matchmaking.accept(bot, challenge["id"]))

    async def turn(self) -> Json:
        """Waits until White is to move, and gives the game."""
        async with asyncio.timeout(PATIENCE_S):
            while True:
                game = await self.player.call("GET", f"/games/{self.game_id}")
                if game["turn"] == "white":
                    return game
                await asyncio.sleep(0.02)

    async def move(self) -> None:
        game = await self.turn()
        move = {"revision": game["revision"], "path": game["legal"][0]["path"]}
        await self.player.call("POST", f"/games/{self.game_id}/moves", move)

    async def resign(self) -> Json:
        """Gives up once the bot has moved, and gives the game."""
        await self.turn()
        return await self.player.call("POST", f"/games/{self.game_id}/resign")
