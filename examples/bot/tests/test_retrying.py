import asyncio
from contextlib import AsyncExitStack

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from damka_bot.connection import connect
from damka_bot.game import play
from damka_bot.player import Player
from damka_bot.site import Site

from .opponent import Opponent
from .pauses import Pauses
from .server import PATIENCE_S, Server

SOCKETS_PER_USER = 32


async def test_a_429_on_the_socket_is_waited_out(server: Server, site: Site) -> None:
    pauses = Pauses()
    bot = await Player.guest(Site(site.http, server.url, pauses.sleep))
    opponent = await Opponent.of(bot, site)
    async with AsyncExitStack() as crowd:
        for _ in range(SOCKETS_PER_USER):
            connection = await crowd.enter_async_context(connect(bot))
            await connection.request({"type": "ping"})
        playing = asyncio.create_task(play(bot, opponent.game_id))
        assert await pauses.next() >= 1
    pauses.end()

    await opponent.move()
    game = await opponent.resign()

    assert await asyncio.wait_for(playing, PATIENCE_S) == game["outcome"]


@pytest.mark.parametrize(("status", "code"), [(429, "rate_limited"), (503, "unavailable")])
async def test_a_request_is_repeated_with_its_key_and_no_sooner_than_asked(
    http: aiohttp.ClientSession, status: int, code: str
) -> None:
    keys: list[str] = []

    async def refuse_once(request: web.Request) -> web.Response:
        keys.append(request.headers["Idempotency-Key"])
        if len(keys) > 1:
            return web.json_response({"id": "made"})
        problem = {"status": status, "code": code, "detail": "Not now.", "retry_after_s": 7}
        return web.json_response(problem, status=status, content_type="application/problem+json")

    pauses = Pauses()
    pauses.end()
    stand_in = web.Application()
    stand_in.router.add_post("/api/v1/games", refuse_once)
    async with TestServer(stand_in) as server:
        answer = await Site(http, str(server.make_url("")), pauses.sleep).call("POST", "/games")

    assert answer == {"id": "made"}
    assert await pauses.next() >= 7
    assert keys == [keys[0], keys[0]]


async def test_the_old_token_is_used_until_a_new_one_can_be_had(server: Server, site: Site) -> None:
    pauses = Pauses()
    bot = await Player.guest(Site(site.http, server.url, pauses.sleep))
    old, api = bot.tokens, bot.site.api
    old.renew_at = 0

    async def refuse(_: web.Request) -> web.Response:
        return web.Response(status=503)

    stand_in = web.Application()
    stand_in.router.add_post("/sessions/refresh", refuse)
    async with TestServer(stand_in) as away:
        bot.site.api = str(away.make_url("")).rstrip("/")
        assert await asyncio.wait_for(bot.token(), PATIENCE_S) == old.access
        await pauses.next()
    bot.site.api = api
    pauses.end()

    assert bot.renewal
    await asyncio.wait_for(bot.renewal, PATIENCE_S)
    assert bot.tokens.refresh != old.refresh
