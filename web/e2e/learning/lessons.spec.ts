// The course's data against the server's rules. No page is opened.
import type { Page, Square, Successor, Variant } from "../../client/api/types";
import { endOf, samePath } from "../../client/board/model/position";
import { RULES, type LineTask, type WalkTask } from "../../client/course/lessons/lesson";
import { Perspective } from "../../client/course/lessons/perspective";
import { shortestWalk, type MovesOf } from "../../client/course/lessons/shortestWalk";
import { lessonsOf, syllabus } from "../../client/course/lessons/syllabus";
import { expect, test } from "../support/fixtures";
import type { Server } from "../support/server";
import { TaskChecker } from "../support/taskChecker";

const written = (paths: Square[][]) => [...new Set(paths.map((path) => path.join("-")))].sort();

async function sit({ url }: Server, rules: string) {
  async function list<T>(path: string): Promise<T[]> {
    const answer = await fetch(`${url}/api/v1${path}`);
    if (!answer.ok) throw new Error(`${path}: ${await answer.text()}`);
    return ((await answer.json()) as Page<T>).items;
  }
  const variant = (await list<Variant>("/variants")).find(({ id }) => id === rules);
  if (!variant) throw new Error(`The server does not play ${rules}.`);
  const seat = new Perspective(variant);
  const movesOf: MovesOf = (fen) => list<Successor>(`/variants/${rules}/moves?fen=${fen}`);
  return { seat, movesOf, judge: new TaskChecker(seat, movesOf) };
}

type Table = Awaited<ReturnType<typeof sit>>;

/** At each of the child's turns, the lines must hold every right move and no other. */
async function proveLines({ seat, movesOf, judge }: Table, task: LineTask, where: string) {
  async function follow(fen: string, lines: Square[][][], childs: boolean) {
    const offered = written(lines.flatMap((line) => line.slice(0, 1)));
    const turns = Math.ceil(Math.max(...lines.map((line) => line.length)) / 2);
    if (turns === 0) return;
    const moves = await (childs ? judge.rightMoves(task, fen, turns) : movesOf(fen));
    const found = written(moves.map(({ path }) => path));
    expect
      .soft(found, `${where} ${fen}`)
      .toEqual(childs ? offered : expect.arrayContaining(offered));
    if (!childs) expect.soft(offered, `${where} has one reply`).toHaveLength(1);
    for (const move of moves) {
      const rest = lines
        .filter(([first]) => samePath(move.path, first))
        .map((line) => line.slice(1));
      if (rest.length > 0) await follow(move.fen, rest, !childs);
    }
  }
  expect(task.lines, where).not.toEqual([]);
  await follow(
    seat.fen(task),
    task.lines.map((line) => seat.line(line)),
    true,
  );
}

async function proveWalk({ seat, movesOf }: Table, task: WalkTask, where: string) {
  const stars = seat.squares(task.stars);
  const walk = (await shortestWalk(seat, movesOf, seat.fen(task), stars)) ?? [];
  expect.soft(walk.map(endOf), where).toEqual(expect.arrayContaining(stars));
}

for (const rules of RULES) {
  test(`every task in ${rules} rules can be solved, and its wrong answers are wrong`, async ({
    server,
  }) => {
    const table = await sit(server, rules);
    const { seat, movesOf, judge } = table;
    const [games, ...chapters] = syllabus(rules).reverse();
    expect(chapters.flatMap(({ lessons }) => lessons).length).toBeGreaterThanOrEqual(30);
    expect(games?.lessons.length).toBeGreaterThanOrEqual(5);

    for (const { id, rounds } of lessonsOf(rules)) {
      for (const task of rounds) {
        if (task.kind === "game") continue;
        if (task.kind === "tap") {
          const answers = [...new Set(await judge.answers(task))];
          expect.soft(seat.squares(task.answers).sort(), id).toEqual(answers.sort());
          expect.soft(answers.length, id).toBeGreaterThanOrEqual(task.enough ?? 1);
          continue;
        }
        await (task.kind === "line" ? proveLines(table, task, id) : proveWalk(table, task, id));
        if (!task.forbidden) continue;
        const legal = written((await movesOf(seat.fen(task))).map(({ path }) => path));
        expect.soft(legal, id).not.toContain(seat.path(task.forbidden).join("-"));
      }
    }
  });
}

test("a man that has walked past a star has no trail, and a king has", async ({ server }) => {
  const { seat, movesOf } = await sit(server, "russian");
  expect(await shortestWalk(seat, movesOf, "W:Wb2:B", ["d2"])).toBeUndefined();
  expect(await shortestWalk(seat, movesOf, "W:WKb2:B", ["d2"])).toHaveLength(2);
});
