"""Who the bot is, and the token that proves it."""

import asyncio
import math
import time
from dataclasses import dataclass
from typing import Self

from .refusal import Json, Refusal
from .site import Site

RENEWAL_WAIT_S = 0.5


@dataclass
class Tokens:
    access: str
    refresh: str | None = None
    renew_at: float = math.inf

    @classmethod
    def of_session(cls, session: Json) -> Self:
        halfway = time.monotonic() + session["expires_in_s"] / 2
        return cls(session["token"], session["refresh_token"], halfway)


@dataclass
class Player:
    site: Site
    user: Json
    tokens: Tokens
    renewal: asyncio.Task[None] | None = None

    @classmethod
    async def guest(cls, site: Site) -> Self:
        session = await site.call("POST", "/guests")
        return cls(site, session["user"], Tokens.of_session(session))

    @classmethod
    async def with_personal_token(cls, site: Site, token: str) -> Self:
        return cls(site, await site.call("GET", "/me", token=token), Tokens(token))

    async def token(self) -> str:
        """A guest's is renewed, but not waited for long: clocks run while accounts are away."""
        if time.monotonic() >= self.tokens.renew_at:
            done, _ = await asyncio.wait([self._renewing()], timeout=RENEWAL_WAIT_S)
            for renewal in done:
                renewal.result()
        return self.tokens.access

    async def call(self, method: str, path: str, body: Json | None = None) -> Json:
        try:
            return await self.site.call(method, path, body, await self.token())
        except Refusal as refusal:
            if refusal.code != "token_expired" or not self.tokens.refresh:
                raise
            # The site was away for longer than the token had left.
            await self._renewing()
            return await self.site.call(method, path, body, self.tokens.access)

    def _renewing(self) -> asyncio.Task[None]:
        if not self.renewal or self.renewal.done():
            self.renewal = asyncio.create_task(self._renew())
        return self.renewal

    async def _renew(self) -> None:
        body = {"refresh_token": self.tokens.refresh}
        self.tokens = Tokens.of_session(await self.site.call("POST", "/sessions/refresh", body))
