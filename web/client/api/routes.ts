import { API_ROOT, http, type Method, type Options } from "./http";
import { Problem } from "./problem";
import { retry } from "./retry";
import { accessToken, renewToken } from "./session";
import type {
  Challenge,
  Game,
  Message,
  NewChallenge,
  NewGame,
  Page,
  PastGame,
  Profile,
  Variant,
} from "./types";

async function signed<T>(method: Method, path: string, options?: Options): Promise<T> {
  const token = await accessToken();
  try {
    return await http<T>(method, path, { ...options, token });
  } catch (error) {
    if (!(error instanceof Problem && error.status === 401)) throw error;
    return http<T>(method, path, { ...options, token: await renewToken() });
  }
}

/** The key makes a second attempt safe when the first one's answer was lost. */
function create<T>(path: string, body: object): Promise<T> {
  // `randomUUID` is missing from pages served over plain HTTP on a home network.
  const idempotencyKey = crypto.getRandomValues(new Uint32Array(4)).join("-");
  return retry(() => signed<T>("POST", path, { body, idempotencyKey }), 3);
}

const game = (id: string) => `/games/${encodeURIComponent(id)}`;
const challenge = (id: string) => `/challenges/${encodeURIComponent(id)}`;
const user = (name: string) => `/users/${encodeURIComponent(name)}`;

export const api = {
  variants: () => http<Page<Variant>>("GET", "/variants"),

  createGame: (body: NewGame) => create<Game>("/games", body),
  game: (id: string) => signed<Game>("GET", game(id)),
  resign: (id: string) => signed<Game>("POST", `${game(id)}/resign`),
  agreeToDraw: (id: string) => signed<Game>("POST", `${game(id)}/draw`),
  declineDraw: (id: string) => signed<Game>("DELETE", `${game(id)}/draw`),
  rematch: (id: string) => signed<Challenge>("POST", `${game(id)}/rematch`),
  chat: (id: string) => signed<Page<Message>>("GET", `${game(id)}/chat`),

  createChallenge: (body: NewChallenge) => create<Challenge>("/challenges", body),
  challenge: (id: string) => signed<Challenge>("GET", challenge(id)),
  myChallenges: () => signed<Page<Challenge>>("GET", "/me/challenges"),
  /** Gives the challenge back if another seat is still empty. */
  acceptChallenge: (id: string) => signed<Game | Challenge>("POST", `${challenge(id)}/accept`),
  cancelChallenge: (id: string) => signed<Challenge>("DELETE", challenge(id)),

  profile: (name: string) => signed<Profile>("GET", user(name)),
  unfinishedGames: (limit: number) =>
    signed<Page<Game>>("GET", `/me/unfinished-games?limit=${limit}`),
  history: (cursor?: string) =>
    signed<Page<PastGame>>(
      "GET",
      `/me/games?${new URLSearchParams({ limit: "20", ...(cursor && { cursor }) })}`,
    ),
};

export const downloads = {
  game: (id: string) => `${API_ROOT}${game(id)}/pdn`,
  history: (name: string) => `${API_ROOT}${user(name)}/pdn`,
};
