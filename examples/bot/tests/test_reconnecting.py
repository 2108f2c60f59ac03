import asyncio
import signal

import aiohttp
import pytest

from damka_bot.game import play
from damka_bot.matchmaking import game_of
from damka_bot.player import Player
from damka_bot.refusal import Json, Refusal
from damka_bot.site import Site

from .opponent import Opponent
from .pauses import Pauses
from .server import PATIENCE_S, Server

WON = {"winner": "black", "reason": "resignation"}


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM], ids=["killed", "stopped"])
async def test_a_move_missed_during_a_restart_is_answered(
    server: Server, site: Site, how: signal.Signals
) -> None:
    pauses = Pauses()
    bot = await Player.guest(Site(site.http, server.url, pauses.sleep))
    opponent = await Opponent.of(bot, site)
    playing = asyncio.create_task(play(bot, opponent.game_id))
    await opponent.move()
    await opponent.turn()

    await asyncio.to_thread(server.stop, how)
    await pauses.next()
    await asyncio.to_thread(server.start)
    await opponent.move()
    pauses.end()

    assert len((await opponent.resign())["moves"]) == 4
    assert await asyncio.wait_for(playing, PATIENCE_S) == WON


@pytest.mark.parametrize("arrived", [False, True], ids=["move lost", "answer lost"])
async def test_a_move_without_ok_is_sent_again_and_played_once(
    site: Site, monkeypatch: pytest.MonkeyPatch, arrived: bool
) -> None:
    bot = await Player.guest(site)
    opponent = await Opponent.of(bot, site)
    send_json = aiohttp.ClientWebSocketResponse.send_json
    sent: list[tuple[int, list[str]]] = []
    broken = asyncio.Event()

    async def break_at_first_move(socket: aiohttp.ClientWebSocketResponse, frame: Json) -> None:
        if frame["type"] == "move":
            sent.append((frame["revision"], frame["path"]))
            if len(sent) == 1:
                if arrived:
                    await send_json(socket, frame)
                    await opponent.turn()
                broken.set()
                raise aiohttp.ClientConnectionResetError
        await send_json(socket, frame)

    monkeypatch.setattr(aiohttp.ClientWebSocketResponse, "send_json", break_at_first_move)
    playing = asyncio.create_task(play(bot, opponent.game_id))
    await opponent.move()
    await asyncio.wait_for(broken.wait(), PATIENCE_S)
    await opponent.move()
    game = await opponent.resign()

    assert await asyncio.wait_for(playing, PATIENCE_S) == WON
    first, second = (1, game["moves"][1]["path"]), (3, game["moves"][3]["path"])
    assert sent == [first, first, second]


async def test_a_guest_renews_its_token_in_play(site: Site) -> None:
    bot = await Player.guest(site)
    opponent = await Opponent.of(bot, site)
    playing = asyncio.create_task(play(bot, opponent.game_id))
    await opponent.move()
    await opponent.turn()

    old = bot.tokens
    old.renew_at = 0
    await opponent.move()
    await opponent.resign()

    assert await asyncio.wait_for(playing, PATIENCE_S) == WON
    assert bot.tokens.refresh != old.refresh


async def test_a_revoked_token_ends_the_reconnecting(site: Site) -> None:
    bot = await Player.guest(site)
    opponent = await Opponent.of(bot, site)
    playing = asyncio.create_task(play(bot, opponent.game_id))
    await opponent.move()
    await opponent.turn()

    await bot.call("DELETE", "/sessions/current")

    with pytest.raises(Refusal, match="token_revoked"):
        await asyncio.wait_for(playing, PATIENCE_S)


async def test_a_challenge_accepted_while_the_socket_is_away_leads_to_its_game(
    server: Server, site: Site
) -> None:
    pauses = Pauses()
    bot = await Player.guest(Site(site.http, server.url, pauses.sleep))
    opponent = await Player.guest(site)
    challenge = await bot.call("POST", "/challenges", {"variant": "russian"})

    await asyncio.to_thread(server.stop, signal.SIGKILL)
    waiting = asyncio.create_task(game_of(bot, challenge))
    await pauses.next()
    await asyncio.to_thread(server.start)
    game = await opponent.call("POST", f"/challenges/{challenge['id']}/accept")
    pauses.end()

    assert await asyncio.wait_for(waiting, PATIENCE_S) == game["id"]
