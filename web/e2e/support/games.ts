import { expect } from "@playwright/test";
import type { Challenge, Game, NewChallenge, NewGame, Profile } from "../../client/api/types";
import type { BrowserUser } from "./browserUser";

type Terms = Partial<NewChallenge>;

/** Makes a game for two people, and gives its address. */
export async function arrange(
  white: BrowserUser,
  black: BrowserUser,
  terms: Terms,
): Promise<string> {
  const body = { variant: "russian", side: "white", ...terms };
  const challenge = await white.post<Challenge>("/challenges", body);
  return `/game/${(await black.post<Game>(`/challenges/${challenge.id}/accept`)).id}`;
}

/** Puts two people at one table. */
export async function startGame(
  white: BrowserUser,
  black: BrowserUser,
  terms: Terms = {},
): Promise<void> {
  const address = await arrange(white, black, terms);
  await Promise.all([white.openGame(address), black.openGame(address)]);
}

/** Plays a short game with no browser, to this result for White. */
export async function recordGame(
  white: BrowserUser,
  black: BrowserUser,
  result: "win" | "loss" | "draw",
  terms: Terms = {},
): Promise<void> {
  const game = (await arrange(white, black, terms)).replace("/game/", "/games/");
  await white.post(`${game}/moves`, { revision: 0, path: ["c3", "d4"] });
  await black.post(`${game}/moves`, { revision: 1, path: ["f6", "e5"] });
  await white.post(`${game}/moves`, { revision: 2, path: ["d4", "f6"] });
  if (result === "draw") for (const each of [white, black]) await each.post(`${game}/draw`);
  else await (result === "win" ? black : white).post(`${game}/resign`);
}

/** A result is rated a moment after its game ends. Waits until that many have been. */
export async function awaitRating(
  asker: BrowserUser,
  name: string,
  variant: string,
  games: number,
) {
  const standing = async () =>
    (await asker.call<Profile>("GET", `/users/${name}`)).ratings[variant];
  await expect.poll(async () => (await standing())?.games).toBe(games);
  return { ...(await standing()) };
}

/** Three plies of Russian draughts, which is enough for a game to count. Black must recapture. */
export async function playOpening(white: BrowserUser, black: BrowserUser): Promise<void> {
  await white.click("c3", "d4");
  await black.click("f6", "e5");
  await white.click("d4", "f6");
  await expect(black.moves).toHaveCount(3);
}

/** Opens a game that needs nobody else: by default as White, against the weakest computer. */
export async function openSoloGame(
  player: BrowserUser,
  terms: Partial<NewGame> = {},
): Promise<void> {
  const computer = terms.one_screen ? undefined : { level: 1 };
  const body = { variant: "russian", side: "white", computer, ...terms };
  await player.openGame(`/game/${(await player.post<Game>("/games", body)).id}`);
  await player.awaitTurn();
}

/** Waits until a game has this many plies or is over, on the server and on the page. */
export async function awaitPlies(player: BrowserUser, plies: number): Promise<Game> {
  let game = await player.game();
  await expect
    .poll(
      async () => Boolean((game = await player.game()).outcome) || game.moves.length === plies,
      {
        intervals: [30],
      },
    )
    .toBe(true);
  await expect(player.moves).toHaveCount(game.moves.length);
  return game;
}

/** Makes the first legal move, and waits for the computer's answer. */
export async function moveAndWait(player: BrowserUser): Promise<Game> {
  const { legal, moves } = await player.game();
  for (const move of legal.slice(0, 1)) await player.play(move);
  return awaitPlies(player, moves.length + 2);
}

/** Plays moves such as `c3-d4` through the API, as the two players in turn. */
export async function playByApi(address: string, players: BrowserUser[], ...moves: string[]) {
  const game = address.replace("/game/", "/games/");
  for (const [ply, move] of moves.entries()) {
    const player = players[ply % players.length];
    const revision = (await player?.call<Game>("GET", game))?.revision;
    await player?.post(`${game}/moves`, { revision, path: move.split(/[-:]/) });
  }
}
