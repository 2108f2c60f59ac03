"""Whole games, by the command as its README gives it."""

import asyncio
import json
import os
import re
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator
from pathlib import Path

import pytest

from damka_bot.player import Player
from damka_bot.refusal import Json
from damka_bot.site import Site

from .server import PATIENCE_S, Server


class Bots:
    def __init__(self, url: str) -> None:
        self._url = url
        self.started: list[Process] = []

    async def start(self, *arguments: str, token: str = "") -> Process:
        bot = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "damka_bot", "--url", self._url, *arguments),
            cwd=Path(__file__).parent.parent,
            env=os.environ | {"DAMKA_BOT_TOKEN": token},
            stdout=PIPE,
            stderr=PIPE,
        )
        self.started.append(bot)
        return bot


@pytest.fixture
async def bots(server: Server) -> AsyncIterator[Bots]:
    bots = Bots(server.url)
    yield bots
    for bot in bots.started:
        if bot.returncode is None:
            bot.kill()
            await bot.wait()


async def result_of(bot: Process) -> Json:
    output, log = await asyncio.wait_for(bot.communicate(), PATIENCE_S)
    assert bot.returncode == 0, log.decode()
    result: Json = json.loads(output)
    return result


async def complaint_of(bot: Process) -> str:
    _, log = await asyncio.wait_for(bot.communicate(), PATIENCE_S)
    assert bot.returncode == 1
    return log.decode().splitlines()[-1]


async def challenge_of(bot: Process) -> str:
    assert bot.stderr
    while line := await asyncio.wait_for(bot.stderr.readline(), PATIENCE_S):
        if waiting := re.search(r"in challenge (\S+)\.", line.decode()):
            return waiting[1]
    pytest.fail("The bot made no challenge.")


async def test_a_personal_token_plays_the_computer_to_the_end(bots: Bots, site: Site) -> None:
    session = await site.call("POST", "/accounts", {"name": "Robin", "password": "a long one"})
    personal = await site.call("POST", "/me/tokens", {"name": "bot"}, session["token"])

    result = await result_of(await bots.start("computer", token=personal["token"]))

    game = await site.call("GET", f"/games/{result['game']}")
    assert game["outcome"] == result["outcome"]
    assert session["user"] in [seat.get("user") for seat in game["seats"]]


async def test_one_bot_accepts_the_challenge_of_another(bots: Bots, site: Site) -> None:
    host = await bots.start("challenge", "--variant", "english", "--clock", "600", "5")
    visitor = await bots.start("accept", await challenge_of(host))

    result = await result_of(visitor)

    assert await result_of(host) == result
    game = await site.call("GET", f"/games/{result['game']}")
    assert (game["variant"], game["clock"]) == ("english", {"initial_s": 600, "increment_s": 5})


async def test_quick_pairing_brings_two_bots_together(bots: Bots) -> None:
    first, second = await bots.start("pair"), await bots.start("pair")

    assert await result_of(first) == await result_of(second)


async def test_a_declined_invitation_ends_the_bot(bots: Bots, site: Site) -> None:
    invited = await Player.guest(site)
    bot = await bots.start("challenge", invited.user["name"])

    await invited.call("DELETE", f"/challenges/{await challenge_of(bot)}")

    assert await complaint_of(bot) == "The challenge is cancelled."


async def test_a_wrong_token_is_not_tried_again(bots: Bots) -> None:
    assert "(invalid_token)" in await complaint_of(await bots.start("computer", token="wrong"))
