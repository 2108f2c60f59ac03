"""A real `damka serve` on loopback, which a test can stop and start again."""

import os
import random
import signal
import socket
import subprocess
import time
from http.client import HTTPConnection
from pathlib import Path

PATIENCE_S = 60


def free_port() -> int:
    """One below the ports that the system hands out, so that it is still free after a restart."""
    while True:
        port = random.randrange(20000, 30000)
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
            return port


class Server:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._port = free_port()
        self.url = f"http://127.0.0.1:{self._port}"
        self.start()

    def start(self) -> None:
        address = f"127.0.0.1:{self._port}"
        self._process = subprocess.Popen(
            [os.environ["DAMKA"], "serve", "--listen", address, "--data-dir", self._folder]
        )
        deadline = time.monotonic() + PATIENCE_S
        while not self._is_ready():
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError("The site did not start.")
            time.sleep(0.05)

    def stop(self, how: signal.Signals = signal.SIGKILL) -> None:
        self._process.send_signal(how)
        self._process.wait(PATIENCE_S)

    def _is_ready(self) -> bool:
        connection = HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE_S)
        try:
            connection.request("GET", "/readyz")
            return connection.getresponse().status == 200
        except OSError:
            return False
        finally:
            connection.close()
