"""A container as a manifest or the compose file describes it."""

import re
from dataclasses import dataclass, field

# HOST:PORT, alone or in a URL. A user and password, which have a colon too, end in @.
ADDRESS = re.compile(r"(?<![\w.{}:-])([\w.-]+):(\d+)(?![\w@])")
EVERY_INTERFACE = "0.0.0.0"


@dataclass(frozen=True)
class HttpProbe:
    port: int
    path: str


@dataclass
class Container:
    name: str
    # Without its registry and its tag.
    image: str
    args: list[str]
    env: dict[str, str]
    # By path: a file's text, or None for a writable folder.
    mounts: dict[str, str | None] = field(default_factory=dict)
    # Each is a request or a command, and all must pass.
    probes: list[HttpProbe | list[str]] = field(default_factory=list)
    post_start: list[str] | None = None

    def addresses(self) -> set[tuple[str, int]]:
        texts = [*self.args, *self.env.values()]
        return {(host, int(port)) for text in texts for host, port in ADDRESS.findall(text)}

    def calls(self) -> set[tuple[str, int]]:
        return {(host, port) for host, port in self.addresses() if host != EVERY_INTERFACE}


def image_name(reference: str) -> str:
    return reference.rpartition("/")[2].partition(":")[0]
