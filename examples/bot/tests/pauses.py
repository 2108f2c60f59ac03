"""A stand-in for sleeping, with which a test decides when the bot tries again."""

import asyncio

from .server import PATIENCE_S


class Pauses:
    def __init__(self) -> None:
        self._lengths: asyncio.Queue[float] = asyncio.Queue()
        self._over = asyncio.Event()

    async def sleep(self, seconds: float) -> None:
        self._lengths.put_nowait(seconds)
        await self._over.wait()
        await asyncio.sleep(0.05)

    async def next(self) -> float:
        """Waits until the bot pauses, and gives the seconds that it meant to."""
        return await asyncio.wait_for(self._lengths.get(), PATIENCE_S)

    def end(self) -> None:
        self._over.set()
