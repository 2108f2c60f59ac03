// The frame of the API reference, which loads with it. The rest is the OpenAPI document's own words.
import { count } from "../grammar";

export const reference = {
  title: "API reference",
  version: (version: string) => `For developers · version ${version}`,
  download: "OpenAPI document",
  contents: "Contents",
  search: "Search by path, method or words",
  found: (routes: number, schemas: number) =>
    `${count(routes, "operation")}, ${count(schemas, "schema")}`,
  nothing: "Nothing matches",
  nothingAdvice: "Try fewer words, or a part of a path.",
  start: "Getting started",
  startNote:
    "Everything that this site does goes through this API. These lines become a guest and start a game against the computer. A guest’s token lasts 15 minutes; for a bot, make a personal token in your account. In the examples, replace the words in capitals.",
  errors: "Errors",
  errorsNote:
    "Every refusal is a problem document, with a stable code for programs and a sentence for players.",
  statuses: {
    400: "The request cannot be read.",
    401: "There is no good token or password.",
    403: "This is not for you.",
    404: "There is no such thing.",
    409: "Not now: the game or the challenge has moved on.",
    413: "The body is too large.",
    422: "Never: a field is wrong or unknown, or a rule forbids the move.",
    429: "Over a limit. Wait as long as the answer says.",
    503: "Part of the site is away. The request may have been carried out; repeat it with the same key.",
  },
  groups: {
    accounts: "Accounts",
    games: "Games",
    play: "Playing",
    matchmaking: "Matchmaking",
    history: "History",
    ratings: "Ratings",
    users: "Players",
    chat: "Messages",
    moderation: "Moderation",
    meta: "Variants and the socket",
  },
  schemas: "Schemas",
  token: {
    none: "It needs no token.",
    optional: "A token is optional.",
    required: "It needs a token.",
  },
  parameters: { path: "In the path", query: "In the query", header: "Headers" },
  body: "Body",
  answers: "Answers",
  example: "Example",
  required: "required",
  length: (least: number, most: number) => `From ${least} to ${most} characters.`,
  range: (least: number, most: number) => `From ${least} to ${most}.`,
  anchor: "Link to this",
};
