import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { Problem } from "../../api/problem";
import type { GameCommands } from "../../api/resources/games";
import type { Listener } from "../../api/socket/socket";
import type { ClientFrame, Moved, PushFrame } from "../../api/types";
import { game, move } from "../../fixtures/games";
import { Table } from "./table";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const STEP = move("c3 d4");
const commands = {} as GameCommands;
const WATCH = { type: "watch", game: "g" };

function moved(seq: number): Moved {
  return {
    ...game({ seq, revision: seq - 1, turn: "black" }),
    type: "moved",
    game: "g",
    move: STEP,
  };
}

function setUp() {
  const request = vi.fn<(frame: ClientFrame) => Promise<void>>().mockResolvedValue();
  let listener: Listener | undefined;
  const listen = (given: Listener) => {
    listener = given;
    return () => (listener = undefined);
  };
  const table = new Table(game(), { request, listen, commands });
  const leave = table.follow();
  const receive = (news: PushFrame) => listener?.frame?.(news);
  return { table, request, leave, receive, reconnect: () => listener?.connected?.() };
}

test("a move that is heard twice is made once", () => {
  const { table, receive } = setUp();
  receive(moved(2));
  receive(moved(2));
  expect(table.game.value).toMatchObject({ seq: 2, turn: "black", moves: [STEP] });
});

test("a move that follows a lost frame is not applied, and a snapshot is asked for", () => {
  const { table, receive, request } = setUp();
  receive(moved(3));
  expect(table.game.value.moves).toEqual([]);
  expect(request).toHaveBeenCalledExactlyOnceWith(WATCH);
});

test("a heartbeat asks for a snapshot only when it is ahead", () => {
  const { receive, request } = setUp();
  receive({ type: "heartbeat", games: { g: 1, other: 9 } });
  expect(request).not.toHaveBeenCalled();
  receive({ type: "heartbeat", games: { g: 2 } });
  expect(request).toHaveBeenCalledExactlyOnceWith(WATCH);
});

test("an overtaken snapshot does not turn the board back", () => {
  const { table, receive } = setUp();
  receive(moved(2));
  table.update(game());
  expect(table.game.value.moves).toEqual([STEP]);

  table.update(game({ seq: 4, moves: [STEP, STEP] }));
  receive({ type: "game", game: game({ seq: 3, moves: [STEP] }) });
  expect(table.game.value.seq).toBe(4);
});

test("the board goes back with the server when that has lost a move", () => {
  const { table, receive } = setUp();
  receive(moved(2));
  receive({ type: "game", game: game() });
  expect(table.game.value.moves).toEqual([]);
  receive(moved(2));
  expect(table.game.value.moves).toEqual([STEP]);
});

test("another game's frames are ignored", () => {
  const { table, receive } = setUp();
  receive({ ...moved(2), game: "other" });
  receive({ type: "game", game: game({ id: "other", seq: 9 }) });
  expect(table.game.value).toEqual(game());
});

test("a watch that the server is too busy for is asked again, until the player leaves", async () => {
  const { request, reconnect, leave } = setUp();
  request.mockRejectedValue(new Problem({ code: "unavailable", status: 503 }));
  reconnect();
  await vi.advanceTimersByTimeAsync(250);
  expect(request.mock.calls).toEqual([[WATCH], [WATCH]]);
  leave();
  await vi.runAllTimersAsync();
  expect(request).toHaveBeenLastCalledWith({ type: "unwatch", game: "g" });
});

test("a move is sent, on its own revision, until it is acknowledged", async () => {
  const { table, request, receive } = setUp();
  request.mockRejectedValueOnce(Problem.unreachable()).mockRejectedValueOnce(Problem.unreachable());
  void table.play(STEP);
  expect(table.pending.value).toBe(STEP);
  // The first attempt was stored after all, and only its answer was lost.
  receive(moved(2));
  await vi.runAllTimersAsync();
  const frame = { type: "move", game: "g", revision: 0, path: STEP.path };
  expect(request.mock.calls).toEqual([[frame], [frame], [frame]]);
  expect(table.pending.value).toBeNull();
});

test("a draw offer leaves a move on its way on the board, and the end of the game does not", () => {
  const { table, receive } = setUp();
  void table.play(STEP);
  receive({ type: "game", game: game({ seq: 2, draw_offers: ["black"] }) });
  expect(table.pending.value).toBe(STEP);
  receive({
    type: "game",
    game: game({ seq: 3, outcome: { winner: "black", reason: "timeout" } }),
  });
  expect(table.pending.value).toBeNull();
});

test("a move refused as stale is taken back and the game is fetched again", async () => {
  const { table, request } = setUp();
  request.mockRejectedValueOnce(new Problem({ code: "stale_revision", status: 409 }));
  await table.play(STEP);
  expect(table.pending.value).toBeNull();
  expect(request).toHaveBeenLastCalledWith(WATCH);
});

test("a late refusal of an illegal try does not take back the move made since", async () => {
  const { table, request } = setUp();
  request.mockRejectedValueOnce(new Problem({ code: "capture_required", status: 422 }));
  await Promise.all([table.sendIllegalMove(["a1", "b2"]), table.play(STEP)]);
  expect([table.pending.value, table.refusal.value]).toEqual([STEP, null]);
});

describe("a premove", () => {
  const REPLY = move("f6 e5");
  const PREMOVE = { from: "f6", to: "e5" };
  const answerable = (seq: number) => ({ ...moved(seq), legal: [REPLY] });

  test("is played on the next revision, as having taken no time", () => {
    const { table, receive, request } = setUp();
    table.setPremove(PREMOVE);
    receive(answerable(2));
    const frame = { type: "move", game: "g", revision: 1, path: REPLY.path, think_ms: 0 };
    expect(request).toHaveBeenCalledExactlyOnceWith(frame);
    expect(table.premove.value).toBeNull();
  });

  test("waits for the answer to a move that is still on its way, and through a draw offer", () => {
    const { table, receive } = setUp();
    void table.play(STEP);
    table.setPremove(PREMOVE);
    receive(answerable(2));
    receive({ type: "game", game: game({ seq: 3, revision: 1, moves: [STEP], legal: [REPLY] }) });
    expect([table.pending.value, table.premove.value]).toEqual([null, PREMOVE]);
    receive({ ...answerable(4), revision: 2 });
    expect(table.pending.value).toBe(REPLY);
  });

  test("waits for both opponents of three", () => {
    const { table, receive } = setUp();
    table.setPremove(PREMOVE, 2);
    receive(answerable(2));
    expect(table.pending.value).toBeNull();
    receive(answerable(3));
    expect(table.pending.value).toBe(REPLY);
  });

  test("is dropped when somebody goes out, which changes the order of turns", () => {
    const { table, receive } = setUp();
    table.setPremove(PREMOVE, 2);
    receive({ ...answerable(2), out: [{ side: "red", plies: 1, reason: "no_moves" }] });
    expect([table.premove.value, table.pending.value]).toEqual([null, null]);
  });

  test("that was not legal in its turn is not played a turn late", () => {
    const { table, receive, request } = setUp();
    table.setPremove(PREMOVE);
    receive(moved(2));
    receive(moved(3));
    receive(answerable(4));
    expect(request).not.toHaveBeenCalled();
  });

  test.each([
    ["a takeback", { revision: 2, moves: [] }],
    ["moves made in another tab", { revision: 4, moves: [STEP, STEP, STEP, STEP] }],
    [
      "the end",
      { revision: 1, moves: [STEP], outcome: { winner: null, reason: "agreement" as const } },
    ],
  ])("does not outlive %s", (_, change) => {
    const { table, receive, request } = setUp();
    receive(moved(2));
    table.setPremove(PREMOVE);
    receive({ type: "game", game: game({ seq: 9, legal: [REPLY], ...change }) });
    expect(table.premove.value).toBeNull();
    expect(request).not.toHaveBeenCalled();
  });
});

test("a hint for an earlier revision is not shown", () => {
  const { table, receive } = setUp();
  receive(moved(2));
  table.showHint({ revision: 0, move: STEP });
  expect(table.hint.value).toBeNull();
});

test("a game that two tables follow stays watched until both have stopped", () => {
  const request = vi.fn<(frame: ClientFrame) => Promise<void>>().mockResolvedValue();
  const socket = { request, listen: () => () => undefined, commands };
  const [first, second] = [new Table(game(), socket).follow(), new Table(game(), socket).follow()];
  first();
  expect(request).not.toHaveBeenCalled();
  second();
  expect(request).toHaveBeenCalledExactlyOnceWith({ type: "unwatch", game: "g" });
});

describe("in a correspondence game", () => {
  function setUpSlow() {
    const parts = setUp();
    parts.table.update(game({ days_per_move: 3 }));
    return parts;
  }

  test("no move is sent until it is confirmed, not even a premove", async () => {
    const { table, request, receive } = setUpSlow();
    table.setPremove({ from: "c3", to: "d4" });
    receive(moved(2));
    expect(table.unconfirmed.value).toEqual(STEP);
    expect(request).not.toHaveBeenCalled();
    await table.confirmMove();
    await table.confirmMove();
    expect(request.mock.calls).toMatchObject([[{ type: "move", revision: 1, path: STEP.path }]]);
  });

  test("an unconfirmed move goes when the position changes, as on another device", async () => {
    const { table, request, receive } = setUpSlow();
    await table.play(STEP);
    receive(moved(2));
    await table.confirmMove();
    expect(request).not.toHaveBeenCalled();
  });
});

test("a move ends a holiday's mark and a request for a takeback, which its frame leaves out", () => {
  const { table, receive } = setUp();
  table.update(game({ holiday_until: "2026-02-01T00:00:00Z", takeback_asked_by: "black" }));
  receive(moved(2));
  const { holiday_until, takeback_asked_by } = table.game.value;
  expect([holiday_until, takeback_asked_by]).toEqual([undefined, undefined]);
});
