import type { Square, Successor } from "../../api/types";
import { endOf, samePath } from "../../board/position";
import { firstScene } from "../../board/scene";
import { FAR_ROW, type LineTask } from "../lessons/lesson";
import { BEAT_MS, type Stage } from "./stage";
import { carryOut, lead, rightMove, threatAfter } from "./turn";

async function find(stage: Stage, fen: string, path: Square[] | undefined): Promise<Successor> {
  const move = (await stage.movesOf(fen)).find((legal) => samePath(legal.path, path));
  if (!move) throw new Error(`The rules do not allow ${String(path)} in ${fen}.`);
  return move;
}

/** A safe move means nothing until one has seen what becomes of a careless one. */
async function showDanger(stage: Stage, fen: string): Promise<void> {
  const { scene } = stage;
  for (const move of await stage.movesOf(fen)) {
    const threat = await threatAfter(stage, move);
    if (!threat) continue;
    await stage.move(move);
    await carryOut(stage, threat);
    await stage.pause(BEAT_MS);
    stage.show({ scene, remark: "watch", mood: "calm" });
    return;
  }
}

export async function playLines(stage: Stage, task: LineTask, shown: boolean): Promise<void> {
  const { seat } = stage;
  const start = seat.fen(task);
  const stars = seat.squares(task.star ?? "");
  const crowns = task.goal === "crown" ? seat.squares(FAR_ROW) : [];
  const setUp = () => stage.show({ scene: firstScene(start), stars, crowns });
  const collect = (move: Successor) => stars.includes(endOf(move)) && stage.show({ stars: [] });
  let lines = task.lines.map((line) => seat.line(line));

  setUp();
  if (shown) {
    await stage.demonstrate(async () => {
      stage.show({ forbidden: task.forbidden ? seat.path(task.forbidden) : undefined });
      await stage.pause(task.forbidden ? 2 * BEAT_MS : BEAT_MS / 2);
      if (task.goal === "safe") await showDanger(stage, start);
      let fen = start;
      for (const [ply, path] of (lines[0] ?? []).entries()) {
        const move = await find(stage, fen, path);
        await (ply % 2 === 0 ? lead(stage, move) : stage.move(move));
        collect(move);
        fen = move.fen;
      }
      await stage.pause(BEAT_MS);
    });
    setUp();
  }

  for (let [ply, fen] = [0, start]; lines[0]?.[ply]; ply++) {
    const following = ({ path }: Successor) => lines.filter((line) => samePath(path, line[ply]));
    let move = await find(stage, fen, lines[0][ply]);
    if (ply % 2 === 0) {
      const isRight = (tried: Successor) => following(tried).length > 0;
      const giving = task.goal === "give";
      move = await rightMove(stage, { fen, best: move, isRight, pointing: shown, giving });
    } else {
      await stage.move(move);
    }
    collect(move);
    [lines, fen] = [following(move), move.fen];
  }
}
