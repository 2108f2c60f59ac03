"""Runs containers as processes, changing only their addresses and paths."""

import os
import re
import signal
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from pathlib import Path

from container import ADDRESS, EVERY_INTERFACE, Container, HttpProbe
from host import LOOPBACK, ROOT, Process, attempt, fetch, free_port, run, started, unprivileged

DAMKA = Path(os.environ.get("DAMKA", ROOT / "target/debug/damka"))
POSTGRES_PORT = 5432
REDIS_PORT = 6379


class Site:
    """Each port of each container becomes a free one on loopback, and each mount a folder.

    So does an address that names no container, and nothing listens there.
    """

    def __init__(
        self, stack: ExitStack, folder: Path, resolve: Callable[[str, int], tuple[str, int]]
    ) -> None:
        self._stack, self._folder, self._resolve = stack, folder, resolve
        self.ports: dict[tuple[str, int], int] = defaultdict(free_port)
        self.containers: dict[str, Container] = {}
        self.processes: dict[str, Process] = {}

    def url(self, name: str, port: int) -> str:
        return f"http://{LOOPBACK}:{self.ports[name, port]}"

    def root(self, name: str) -> Path:
        return self._folder / name

    def start(self, containers: Iterable[Container]) -> None:
        """All at once, as a cluster does. Then waits for their probes."""
        names = []
        for container in containers:
            self.launch(container)
            names.append(container.name)
        for name in names:
            self.wait_for(name)
            if hook := self.containers[name].post_start:
                run(*self._command(self.containers[name], hook), env=self.env(name))

    def launch(self, container: Container) -> None:
        self._mount(container)
        launch = {"damka": self._damka, "postgres": self._postgres, "redis": self._redis}
        self.processes[container.name] = launch[container.image](container)

    def stop(self, name: str) -> None:
        self.processes[name].stop()

    def wait_for(self, name: str) -> None:
        probes = self.containers[name].probes
        assert probes, f"{name} has no probe"
        self.processes[name].wait_until(
            f"{name} passed its probes", lambda: all(self.passes(name, probe) for probe in probes)
        )

    def run_once(self, container: Container) -> None:
        self._mount(container)
        run(*self._command(container, container.args), env=self.env(container.name))

    def passes(self, name: str, probe: HttpProbe | list[str]) -> bool:
        if isinstance(probe, HttpProbe):
            return fetch(self.url(name, probe.port) + probe.path)[0] == 200
        command = self._command(self.containers[name], probe)
        return attempt(*command, env=self.env(name)).returncode == 0

    def env(self, name: str) -> dict[str, str]:
        container = self.containers[name]
        env = {key: self._localise(container, value) for key, value in container.env.items()}
        if "POSTGRES_PASSWORD" in env:
            root = str(self.root(name))
            defaults = {"PGDATA": f"{root}/data", "PGHOST": root}
            return defaults | env | {"PGPORT": str(self.ports[name, POSTGRES_PORT])}
        return env

    def _mount(self, container: Container) -> None:
        self.containers[container.name] = container
        root = self.root(container.name)
        root.mkdir(parents=True, exist_ok=True)
        for target, text in container.mounts.items():
            path = root / target.lstrip("/")
            (path if text is None else path.parent).mkdir(parents=True, exist_ok=True)
            if text is not None:
                path.write_text(text)
                path.chmod(0o600)

    def _localise(self, container: Container, text: str) -> str:
        def address(found: re.Match[str]) -> str:
            host, port = found[1], int(found[2])
            own = host == EVERY_INTERFACE
            key = (container.name, port) if own else self._resolve(host, port)
            return f"{LOOPBACK}:{self.ports[key]}"

        if container.image == "redis" and text == str(REDIS_PORT):
            return str(self.ports[container.name, REDIS_PORT])
        text = ADDRESS.sub(address, text)
        # A name without a port would be looked up for real.
        for host in re.findall(r"://(?:[^/@]*@)?([^:/]*)", text):
            assert host == LOOPBACK, f"{container.name} names {host} without a port"
        for target in container.mounts:
            text = re.sub(
                rf"(^|[ =])(?={re.escape(target)})", rf"\g<1>{self.root(container.name)}", text
            )
        return text

    def _command(self, container: Container, words: list[str]) -> list[str]:
        return [self._localise(container, word) for word in words]

    def _spawn(
        self, container: Container, command: list[str], stop: signal.Signals = signal.SIGKILL
    ) -> Process:
        name = container.name
        return self._stack.enter_context(started(command, self.root(name), self.env(name), stop))

    def _damka(self, container: Container) -> Process:
        return self._spawn(container, [str(DAMKA), *self._command(container, container.args)])

    def _redis(self, container: Container) -> Process:
        program, *arguments = self._command(container, container.args)
        port = str(self.ports[container.name, REDIS_PORT])
        return self._spawn(container, [program, "--port", port, *arguments, "--bind", LOOPBACK])

    def _postgres(self, container: Container) -> Process:
        """First does what the image's entry point does on an empty volume."""
        root, env = self.root(container.name), self.env(container.name)
        (root / "password").write_text(env["POSTGRES_PASSWORD"])
        user = unprivileged(root)
        if not Path(env["PGDATA"]).exists():
            run(
                *(*user, "initdb", "--no-sync", "--username=postgres", f"--pwfile={root}/password"),
                *("--auth-local=trust", "--auth-host=scram-sha-256"),
                env=env,
            )
        places = [f"--listen_addresses={LOOPBACK}", f"--unix_socket_directories={root}"]
        command = [*user, *self._command(container, container.args), *places]
        return self._spawn(container, command, stop=signal.SIGQUIT)
