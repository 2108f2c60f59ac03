"""How long to wait before trying again."""

import logging
import random
from collections.abc import Awaitable, Callable

Sleep = Callable[[float], Awaitable[None]]

FIRST_WAIT_S = 0.25
LONGEST_WAIT_S = 5.0

log = logging.getLogger(__name__)


class Backoff:
    """Waits that double, with jitter so that a site's clients do not all come back at once."""

    def __init__(self, sleep: Sleep) -> None:
        self._sleep = sleep
        self._wait_s = FIRST_WAIT_S

    async def wait(self, cause: Exception, at_least_s: float = 0) -> None:
        seconds = at_least_s + self._wait_s * random.uniform(0.5, 1)
        self._wait_s = min(2 * self._wait_s, LONGEST_WAIT_S)
        log.warning("Trying again in %.1f s: %s", seconds, str(cause) or "No answer.")
        await self._sleep(seconds)

    def reset(self) -> None:
        self._wait_s = FIRST_WAIT_S
