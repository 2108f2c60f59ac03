// The API's types under the names that the client uses. `npm run api` generates ./schema.
import type { components, paths } from "./schema";

export type Schema = components["schemas"];
export type Paths = paths;

/** One of a variant's `sides`. */
export type Side = Schema["Side"];
/** A side, or `random`. */
export type SideChoice = Side | "random";
/** A square in the variant's own notation, such as `c3` or `32`. */
export type Square = Move["path"][number];

export type Variant = Schema["Variant"];
export type Cell = Schema["Cell"];

export type Credentials = Schema["Credentials"];
export type Session = Schema["Session"];
export type User = Schema["User"];
export type Access = Schema["Access"];
export type Scope = Schema["Scope"];
export type Settings = Required<Schema["Settings"]>;
export type Profile = Schema["Profile"];

export type NewGame = Schema["NewGame"];
export type Game = Schema["Game"];
export type Seat = Schema["Seat"];
export type Move = Schema["Move"];
export type Successor = Schema["Successor"];
export type TimeControl = Schema["Clock"];
export type Clocks = Schema["Clocks"];
export type Hint = Schema["Hint"];
export type Presence = Schema["Presence"];
export type GameRating = Schema["GameRating"];
export type Standing = Schema["Standing"];
export type RatingChange = Schema["RatingChange"];
export type Outcome = Schema["Outcome"];
export type Out = Schema["Out"];
export type Holiday = Schema["Holiday"];
export type ConditionalMoves = Schema["ConditionalMoves"];
export type PastGame = Schema["PastGame"];

export type NewChallenge = Schema["NewChallenge"];
export type Challenge = Schema["Challenge"];
export type Pool = Schema["Pool"];
export type Bot = Schema["Bot"];
export type Message = Schema["ChatMessage"];
export type Notification = Schema["Notification"];

export type Tournament = Schema["Tournament"];
export type TournamentSummary = Schema["TournamentSummary"];
export type TournamentSettings = Schema["TournamentSettings"];
export type System = Schema["System"];
export type TieBreak = Schema["TieBreak"];

export type Sequence = Schema["Sequence"];
export type ReviewedPly = Schema["ReviewedPly"];
export type TreeNode = Schema["TreeNode"];
export type UploadedGame = Schema["WholeGame"];

export type LibraryItem = Schema["LibraryItem"];
export type Visibility = Schema["Visibility"];
export type Study = Schema["Study"];
export type Chapter = Schema["Chapter"];
export type ChapterHeading = Schema["ChapterHeading"];
export type ChapterNode = Schema["ChapterNode"];
export type Shape = Schema["Shape"];
export type Collection = Schema["Collection"];
export type Import = Schema["Import"];
export type LibraryGame = Schema["LibraryGame"];

/** Any of the API's lists. The schema has a type for each kind of item, and no generic one. */
export type Page<T> = Omit<Schema["List_User"], "items"> & { items: T[] };

/** What a refusal holds, in an HTTP answer and in a socket frame alike. */
export type ProblemBody = Omit<Schema["Problem"], "title">;

export type ClientFrame = Schema["ClientFrame"];
export type ServerFrame = Schema["ServerFrame"];
/** A frame that answers no request. */
export type PushFrame = Exclude<ServerFrame, { type: "ok" | "error" }>;
/** A frame that belongs to a topic: a snapshot, a change of some parts, or one item. */
export type TopicFrame = Extract<
  ServerFrame,
  { type: "snapshot" | "changed" | "chat" | "message" | "message_deleted" | "challenge" }
>;
export type TopicParts = Schema["TopicParts"];
export type Moved = Extract<ServerFrame, { type: "moved" }>;
