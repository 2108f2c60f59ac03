"""Measures the dev overlay's services as processes, for their requests and limits. Linux only."""

import argparse
import os
import random
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

import sites
from cluster import api_server
from host import Json, mebibytes, scratch_folder
from manifests import OVERLAYS, Overlay
from players import CLOCK, VARIANT, Player, move, pair, play_the_computer


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    user, system = int(fields[11]), int(fields[12])
    return (user + system) / os.sysconf("SC_CLK_TCK")


class Table:
    """Two players on a socket each, who start again when their game ends."""

    def __init__(self, stack: ExitStack, url: str, *, rated: bool) -> None:
        self.sitting = stack.enter_context(ExitStack())
        self.players = [Player(url, registered=rated) for _ in range(2)]
        self.rated = rated
        self.game: Json = None
        self.start()

    def start(self) -> None:
        self.sitting.close()
        white, black = self.players
        if self.rated:
            self.game, sides = pair(white, black)
        else:
            link = white.call("/challenges", {"variant": VARIANT, "clock": CLOCK, "side": "white"})
            self.game = black.call(f"/challenges/{link['id']}/accept", {})
            sides = {"white": white, "black": black}
        self.sockets = {
            side: self.sitting.enter_context(player.watching(self.game))
            for side, player in sides.items()
        }

    def move(self, chance: random.Random) -> None:
        self.game = move(self.game, self.sockets, chance)
        if self.game["outcome"]:
            self.start()


def measure(deployed: sites.Deployed, games: int, moves: int, idle_s: int) -> None:
    pids = {name: deployed.site.processes[name].child.pid for name in deployed.services()}

    def memory(field: str) -> dict[str, float]:
        return {name: mebibytes(pid, field) for name, pid in pids.items()}

    def cost(work: Callable[[], object]) -> tuple[dict[str, float], float]:
        """Each service's CPU seconds, and the seconds that passed."""
        before, start = {name: cpu_seconds(pid) for name, pid in pids.items()}, time.monotonic()
        work()
        spent = {name: cpu_seconds(pid) - before[name] for name, pid in pids.items()}
        return spent, time.monotonic() - start

    # The engine may still be making its tables.
    while cost(lambda: time.sleep(2))[0]["engine"] > 0.1:
        pass
    idle, waited = cost(lambda: time.sleep(idle_s))
    at_rest = memory("VmRSS")
    with ExitStack() as stack:
        tables = [Table(stack, deployed.url, rated=n % 10 == 0) for n in range(games)]
        chance = random.Random(1)

        def play() -> None:
            for n in range(moves):
                tables[n % games].move(chance)

        busy, played = cost(play)
        play_the_computer(tables[0].players[0], level=10)
        peak = memory("VmHWM")

    print(f"{games} games, {2 * games} sockets, {moves} moves in {played:.0f} s\n")
    print("| service | idle, mCPU | 100 moves a second, mCPU | idle, MiB | peak, MiB |")
    print("| --- | --: | --: | --: | --: |")
    for name in pids:
        resting = idle[name] / waited
        loaded = resting + max(0, busy[name] - resting * played) / moves * 100
        figures = [resting * 1000, loaded * 1000, at_rest[name], peak[name]]
        print(f"| {name} | " + " | ".join(f"{figure:.0f}" for figure in figures) + " |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, choices=range(1, 401), metavar="1..400")
    parser.add_argument("--moves", type=int, default=5000)
    parser.add_argument("--idle-seconds", type=int, default=20)
    options = parser.parse_args()
    if min(options.moves, options.idle_seconds) < 1:
        parser.error("--moves and --idle-seconds must be at least 1")
    dev = Overlay(OVERLAYS / "dev")
    with scratch_folder() as scratch, api_server(scratch / "cluster") as cluster:
        sites.make_dev_secrets(cluster, dev)
        # Every player comes from one address.
        with sites.dev_site(cluster, dev, scratch / "site", {"DAMKA_RATE_LIMITS": "off"}) as site:
            measure(site, options.games, options.moves, options.idle_seconds)


if __name__ == "__main__":
    main()
