"""The command line."""

import argparse
import asyncio
import json
import logging
import os
import sys

import aiohttp

from . import matchmaking
from .game import play
from .player import Player
from .refusal import Json, Refusal
from .site import Site

log = logging.getLogger(__name__)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m damka_bot",
        description="Plays one game on a Damka site, and prints how it ended as JSON.",
        epilog="It plays as a guest unless DAMKA_BOT_TOKEN holds a personal token.",
    )
    parser.add_argument("--url", default="http://127.0.0.1:8080", help="default: %(default)s")
    ways = parser.add_subparsers(dest="way", required=True)

    terms = argparse.ArgumentParser(add_help=False)
    terms.add_argument("--variant", default="russian", help="default: %(default)s")
    terms.add_argument(
        "--clock", type=int, nargs=2, metavar=("INITIAL_S", "INCREMENT_S"), help="default: untimed"
    )
    computer = ways.add_parser("computer", parents=[terms], help="play the computer")
    computer.add_argument("--level", type=int, default=1, help="1 to 10; default: %(default)s")
    challenge = ways.add_parser("challenge", parents=[terms], help="make a challenge")
    challenge.add_argument("name", nargs="?", help="whom to invite; default: anybody in the lobby")
    ways.add_parser("pair", parents=[terms], help="enter quick pairing")
    ways.add_parser("accept", help="accept a challenge").add_argument("id", help="the challenge's")
    return parser.parse_args()


async def find_game(player: Player, arguments: argparse.Namespace) -> str:
    if arguments.way == "accept":
        return await matchmaking.accept(player, arguments.id)
    terms: Json = {"variant": arguments.variant}
    if arguments.clock:
        terms["clock"] = {"initial_s": arguments.clock[0], "increment_s": arguments.clock[1]}
    if arguments.way == "computer":
        return await matchmaking.play_computer(player, terms, arguments.level)
    if arguments.way == "challenge":
        return await matchmaking.challenge(player, terms, arguments.name)
    return await matchmaking.pair(player, terms)


async def run(arguments: argparse.Namespace) -> None:
    async with aiohttp.ClientSession() as http:
        site = Site(http, arguments.url)
        token = os.environ.get("DAMKA_BOT_TOKEN")
        player = await (Player.with_personal_token(site, token) if token else Player.guest(site))
        log.info("Signed in as %s.", player.user["name"])
        game_id = await find_game(player, arguments)
        print(json.dumps({"game": game_id, "outcome": await play(player, game_id)}))


def main() -> None:
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    try:
        asyncio.run(run(parse_arguments()))
    except (Refusal, matchmaking.NoGame) as error:
        sys.exit(str(error))
    except (aiohttp.InvalidURL, aiohttp.NonHttpUrlClientError):
        sys.exit("--url is an address such as http://127.0.0.1:8080.")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
