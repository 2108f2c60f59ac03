// The board's way of entering a move against the server's rules. No page is opened.
import type { Page, Successor, Variant } from "../../client/api/types";
import type { Route } from "../../client/board/input/routes";
import { pick, type Choices, type Step } from "../../client/board/input/entry";
import { routesOf } from "../../client/board/input/routes";
import { endOf, readFen, sideToMove, startOf } from "../../client/board/model/position";
import { expect, test } from "../support/fixtures";

/**
 * The number of positions for each variant. Far more can go wrong where a biy may stop in
 * mid-capture.
 */
const POSITIONS = { usual: 20, withBiy: 300 };

/** A random number generator that gives the same sequence on every run. */
function seededRandom(): () => number {
  let state = 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** Whether the move's squares play it, with its last and no sooner. Only a biy may need one more. */
function canBeEntered(choices: Choices, move: Route): boolean {
  let step: Step | undefined;
  for (const square of move.path) {
    if (step && step.kind !== "enter") return false;
    step = pick(choices, step?.entry ?? null, square);
  }
  if (step?.kind === "enter" && choices.position.get(startOf(move))?.kind === "biy") {
    step = pick(choices, step.entry, endOf(move));
  }
  return step?.kind === "play" && step.route.listed === move.listed;
}

/** A few pieces among many of the others', so that most positions have long and forking captures. */
function randomPosition({ board, sides, start }: Variant, roll: () => number): string {
  const rows = board.cells.map(({ y }) => y);
  const squares = board.cells
    .flatMap(({ name, y }) => (name ? { name, y, lot: roll() } : []))
    .sort((one, other) => one.lot - other.lot);
  const groups = sides.map((side, turn) => {
    const most = turn === 0 ? 4 : readFen(start).size / sides.length;
    const pieces = squares.splice(0, Math.ceil(most * (0.4 + 0.6 * roll())));
    const entries = pieces.map(({ name, y }, index) => {
      if (index === 0 && start.includes("Y")) return `Y${name}`;
      const edge = y === Math.min(...rows) || y === Math.max(...rows);
      return edge || roll() < 0.3 ? `K${name}` : name;
    });
    return `${side.charAt(0).toUpperCase()}${entries.join()}`;
  });
  return [groups[0]?.charAt(0), ...groups].join(":");
}

test("every route of every legal move of every variant can be entered square by square", async ({
  server,
}) => {
  const get = (path: string) => fetch(`${server.url}/api/v1/variants${path}`);
  const items = async <T>(answer: Response) => ((await answer.json()) as Page<T>).items;
  let longCaptures = 0;

  for (const variant of await items<Variant>(await get(""))) {
    const roll = seededRandom();
    for (let left = POSITIONS[variant.start.includes("Y") ? "withBiy" : "usual"]; left > 0;) {
      const fen = randomPosition(variant, roll);
      const answer = await get(`/${variant.id}/moves?fen=${fen}`);
      expect(answer.status, fen).toBeLessThan(500);
      // A position may be refused, as for a man that lies where it would be crowned.
      if (!answer.ok) continue;
      left--;
      const [legal, position] = [await items<Successor>(answer), readFen(fen)];
      const routes = routesOf(legal);
      const choices = { side: sideToMove(fen) ?? "white", position, routes };
      const lost = routes.filter((route) => !canBeEntered(choices, route));
      expect.soft(lost, `${variant.id} ${fen}`).toEqual([]);
      longCaptures += legal.filter(({ captures }) => captures.length > 1).length;
    }
  }
  expect(longCaptures).toBeGreaterThan(1000);
});
