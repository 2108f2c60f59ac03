"""Requests over HTTP, repeated until the site answers them."""

import asyncio
import uuid

import aiohttp

from .backoff import Backoff, Sleep
from .refusal import Json, Refusal

TIMEOUT = aiohttp.ClientTimeout(total=15)
NETWORK_ERRORS = (aiohttp.ClientConnectionError, aiohttp.ClientPayloadError, TimeoutError)


class Site:
    def __init__(self, http: aiohttp.ClientSession, url: str, sleep: Sleep = asyncio.sleep) -> None:
        self.http = http
        self.api = f"{url.rstrip('/')}/api/v1"
        self.sleep = sleep

    async def call(
        self, method: str, path: str, body: Json | None = None, token: str | None = None
    ) -> Json:
        # Every try has the same key, so a request whose answer was lost makes nothing twice.
        headers = {"Idempotency-Key": str(uuid.uuid4())} if method == "POST" else {}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        backoff = Backoff(self.sleep)
        while True:
            try:
                async with self.http.request(
                    method, self.api + path, json=body, headers=headers, timeout=TIMEOUT
                ) as response:
                    return await read_answer(response)
            except Refusal as refusal:
                if not refusal.is_temporary:
                    raise
                await backoff.wait(refusal, refusal.retry_after_s)
            except NETWORK_ERRORS as error:
                await backoff.wait(error)


async def read_answer(response: aiohttp.ClientResponse) -> Json:
    if response.status == 204:
        return {}
    if response.ok and response.content_type == "application/json":
        answer: Json = await response.json()
        return answer
    if response.content_type == "application/problem+json":
        raise Refusal(await response.json())
    # Such as a proxy's own page, while the site behind it is away.
    detail = f"{response.url} answered {response.status}, and not as a Damka site does."
    raise Refusal({"status": response.status, "code": "foreign_answer", "detail": detail})
