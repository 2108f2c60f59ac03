"""Players who use a site from outside, through its API and its socket."""

import json
import random
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager

from websockets.sync.client import ClientConnection, connect

from host import PATIENCE_S, Json, eventually, fetch

VARIANT = "russian"
CLOCK = {"initial_s": 600, "increment_s": 5}


class Player:
    def __init__(self, url: str, *, registered: bool = True) -> None:
        self.api, self.token = f"{url}/api/v1", ""
        if registered:
            name = f"player{secrets.randbelow(10**9)}"
            answer = self.call("/accounts", {"name": name, "password": secrets.token_hex()})
        else:
            answer = self.call("/guests", {})
        self.token, self.name = answer["token"], answer["user"]["name"]

    def call(self, path: str, body: Json = None) -> Json:
        """A POST if there is a body."""
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        data = None if body is None else json.dumps(body).encode()
        status, text = fetch(self.api + path, data, headers)
        assert 200 <= status < 300, f"{path}: {status} {text}"
        return json.loads(text)

    @contextmanager
    def watching(self, game: Json) -> Iterator[ClientConnection]:
        address = self.api.replace("http", "ws", 1) + "/ws"
        with connect(address, proxy=None, max_queue=None, close_timeout=1) as socket:
            socket.send(json.dumps({"type": "auth", "token": self.token}))
            socket.send(json.dumps({"type": "watch", "game": game["id"]}))
            next_frame(socket, "game")
            yield socket


def next_frame(socket: ClientConnection, kind: str) -> Json:
    # One deadline for all, or heartbeats would keep it waiting for ever.
    deadline = time.monotonic() + PATIENCE_S
    while (frame := json.loads(socket.recv(max(0, deadline - time.monotonic()))))["type"] != kind:
        assert frame["type"] != "error", frame
    return frame


def pair(first: Player, second: Player) -> tuple[Json, dict[str, Player]]:
    """A game by quick pairing, and who has which side."""
    ticket = first.call("/tickets", {"variant": VARIANT, "clock": CLOCK})
    second.call("/tickets", {"variant": VARIANT, "clock": CLOCK})
    found = eventually("a pairing", lambda: first.call(f"/challenges/{ticket['id']}")["game"])
    game = first.call(f"/games/{found}")
    players = {player.name: player for player in (first, second)}
    return game, {seat["side"]: players[seat["user"]["name"]] for seat in game["seats"]}


def move(game: Json, sockets: dict[str, ClientConnection], chance: random.Random) -> Json:
    """Plays a legal move, waits until every side has seen it, and returns the game after it."""
    path = chance.choice(game["legal"])["path"]
    frame = {"type": "move", "game": game["id"], "revision": game["revision"], "path": path}
    sockets[game["turn"]].send(json.dumps(frame))
    seen = [next_frame(socket, "moved") for socket in sockets.values()]
    assert all(each["move"]["path"] == path for each in seen)
    return game | seen[0]


def play_a_rated_game(url: str) -> None:
    """It takes every service but the engine."""
    game, sides = pair(Player(url), Player(url))
    with sides["white"].watching(game) as white, sides["black"].watching(game) as black:
        white.send(json.dumps({"type": "chat", "game": game["id"], "text": "Good luck"}))
        assert next_frame(black, "chat")["text"] == "Good luck"
        chance = random.Random(1)
        while not game["outcome"]:
            game = move(game, {"white": white, "black": black}, chance)
    winner = sides[game["outcome"]["winner"]]
    profile = f"/users/{winner.name}"
    standing = eventually("a rating", lambda: winner.call(profile)["ratings"].get(VARIANT))
    assert (standing["rating"], standing["games"]) == (1520, 1)


def play_the_computer(player: Player, level: int = 2) -> None:
    terms = {"variant": VARIANT, "computer": {"level": level}, "side": "black"}
    path = f"/games/{player.call('/games', terms)['id']}"
    eventually("the computer's move", lambda: player.call(path)["moves"])
