"""One WebSocket, from its opening until it is lost."""

import itertools
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp

from .backoff import Backoff
from .player import Player
from .refusal import Json, Refusal
from .site import NETWORK_ERRORS

# Three heartbeats.
SILENCE_S = 30.0


class ConnectionLost(Exception):
    """The socket closed, fell silent or could not be opened."""


class Connection:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse, player: Player) -> None:
        self._socket = socket
        self._player = player
        self._token: str | None = None
        self._ids = itertools.count(1)
        self._news: deque[Json] = deque()

    async def request(self, frame: Json) -> None:
        """Sends a frame until it gets `ok`. What arrives meanwhile is kept for `receive`."""
        await self._authenticate()
        await self._insist(frame)

    async def receive(self) -> Json:
        await self._authenticate()
        return self._news.popleft() if self._news else await self._read()

    async def _authenticate(self) -> None:
        token = await self._player.token()
        if token != self._token:
            await self._insist({"type": "auth", "token": token})
            self._token = token

    async def _insist(self, frame: Json) -> None:
        backoff = Backoff(self._player.site.sleep)
        while (answer := await self._exchange(frame))["type"] == "error":
            refusal = Refusal(answer)
            if not refusal.is_temporary:
                raise refusal
            await backoff.wait(refusal, refusal.retry_after_s)

    async def _exchange(self, frame: Json) -> Json:
        frame_id = next(self._ids)
        await self._socket.send_json(frame | {"id": frame_id})
        while True:
            incoming = await self._read()
            if incoming["type"] in ("ok", "error") and incoming["id"] == frame_id:
                return incoming
            self._news.append(incoming)

    async def _read(self) -> Json:
        # aiohttp answers the server's pings while it waits here.
        message = await self._socket.receive(timeout=SILENCE_S)
        if message.type is not aiohttp.WSMsgType.TEXT:
            raise ConnectionLost(f"The socket closed with {self._socket.close_code}.")
        frame: Json = message.json()
        return frame


@asynccontextmanager
async def connect(player: Player) -> AsyncIterator[Connection]:
    try:
        async with player.site.http.ws_connect(f"{player.site.api}/ws") as socket:
            yield Connection(socket, player)
    except (aiohttp.WSServerHandshakeError, *NETWORK_ERRORS) as error:
        raise ConnectionLost(str(error)) from error
