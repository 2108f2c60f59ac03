"""Programs, ports and waiting, on the machine that runs the checks."""

import os
import random
import shutil
import signal
import socket
import ssl
import subprocess
import tempfile
import time
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

ROOT = Path(__file__).resolve().parents[2]
LOOPBACK = "127.0.0.1"
# Generous, as it is reached only when something is broken.
PATIENCE_S = 90
# Debian keeps the server's programs off the PATH.
PATH = os.pathsep.join([*map(str, Path("/usr/lib/postgresql").glob("*/bin")), os.environ["PATH"]])

Json = Any
T = TypeVar("T")

# Below the ports that the kernel gives to outgoing connections, so none is taken before its use.
_ports = iter(random.sample(range(20_000, 32_000), 12_000))


def free_port() -> int:
    for port in _ports:
        with socket.socket() as probe:
            try:
                probe.bind((LOOPBACK, port))
            except OSError:
                continue
        return port
    raise RuntimeError("no port is free")


def attempt(
    *command: str | Path, env: Mapping[str, str] | None = None, stdin: str = ""
) -> subprocess.CompletedProcess[str]:
    """Runs a program to its end. It inherits nothing, so it can't find the user's own cluster."""
    return subprocess.run(
        command,
        env={"PATH": PATH, **(env or {})},
        input=stdin,
        capture_output=True,
        text=True,
        timeout=PATIENCE_S,
        cwd="/",
    )


def run(*command: str | Path, env: Mapping[str, str] | None = None, stdin: str = "") -> str:
    done = attempt(*command, env=env, stdin=stdin)
    if done.returncode != 0:
        raise RuntimeError(f"{command} ended with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def eventually(what: str, look: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE_S
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.1)
    return found


def fetch(
    url: str,
    body: bytes | None = None,
    headers: Mapping[str, str] | None = None,
    tls: ssl.SSLContext | None = None,
) -> tuple[int, str]:
    """The status and the body. The status is 0 if nothing answers."""
    opener = urllib.request.build_opener(
        urllib.request.ProxyHandler({}), urllib.request.HTTPSHandler(context=tls)
    )
    try:
        request = urllib.request.Request(url, body, dict(headers or {}))
        with opener.open(request, timeout=PATIENCE_S) as answer:
            return answer.status, answer.read().decode()
    except urllib.error.HTTPError as refusal:
        return refusal.code, refusal.read().decode()
    except OSError as error:
        return 0, str(error)


@dataclass
class Process:
    child: subprocess.Popen[bytes]
    log: Path
    stop_signal: signal.Signals

    def stop(self) -> None:
        self.child.send_signal(self.stop_signal)
        self.child.wait(PATIENCE_S)

    def wait_until(self, what: str, look: Callable[[], object]) -> None:
        try:
            eventually(what, lambda: self.child.poll() is not None or look())
        except TimeoutError as error:
            error.add_note(self.log.read_text()[-4000:])
            raise
        if self.child.poll() is not None:
            raise RuntimeError(f"it ended before {what}:\n{self.log.read_text()[-4000:]}")


@contextmanager
def started(
    command: Sequence[str | Path],
    folder: Path,
    env: Mapping[str, str] | None = None,
    stop: signal.Signals = signal.SIGKILL,
) -> Iterator[Process]:
    """Runs a server in `folder`, with its output in a file beside that."""
    folder.mkdir(parents=True, exist_ok=True)
    log = folder.with_suffix(".log")
    with log.open("ab") as output:
        child = subprocess.Popen(
            command,
            env={"PATH": PATH, **(env or {})},
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    process = Process(child, log, stop)
    try:
        yield process
    finally:
        process.stop()


def mebibytes(pid: int, field: str) -> float:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    status = dict(line.split(":", 1) for line in lines)
    return int(status[field].split()[0]) / 1024


def unprivileged(folder: Path) -> list[str]:
    """What to put before a program that refuses to run as root. It is given `folder`."""
    if os.geteuid() != 0:
        return []
    for path in [folder, *folder.rglob("*")]:
        shutil.chown(path, "nobody")
    return ["setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups"]


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A folder that an unprivileged server can pass through."""
    with tempfile.TemporaryDirectory(prefix="damka-") as name:
        Path(name).chmod(0o711)
        yield Path(name)
