from collections.abc import AsyncIterator, Iterator

import aiohttp
import pytest

from damka_bot.site import Site

from .server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    server = Server(tmp_path_factory.mktemp("site"))
    yield server
    server.stop()


@pytest.fixture
async def http() -> AsyncIterator[aiohttp.ClientSession]:
    async with aiohttp.ClientSession() as http:
        yield http


@pytest.fixture
def site(http: aiohttp.ClientSession, server: Server) -> Site:
    return Site(http, server.url)
