import type { Successor } from "../../api/types";
import { endOf } from "../../board/model/position";
import { firstScene } from "../../board/model/scene";
import { playSound } from "../../sound/sounds";
import type { WalkTask } from "../lessons/lesson";
import { shortestWalk } from "../lessons/shortestWalk";
import { STEP_MS, type Stage } from "./stage";
import { demonstrateMove, rightMove } from "./turn";

/** Any move will do, so long as every star can still be reached after it. */
export async function playWalkTask(stage: Stage, task: WalkTask, shown: boolean): Promise<void> {
  const { perspective, movesOf } = stage;
  let fen = perspective.fen(task);
  const setUp = () =>
    stage.show({ scene: firstScene(fen), stars: perspective.squares(task.stars) });
  const stars = () => stage.view.peek().stars;
  const starsAfter = (move: Successor) => stars().filter((star) => star !== endOf(move));
  const isRight = async (move: Successor) =>
    (await shortestWalk(perspective, movesOf, move.fen, starsAfter(move))) !== undefined;

  setUp();
  if (shown) {
    await stage.demonstrate(async () => {
      stage.show({ forbidden: task.forbidden ? perspective.path(task.forbidden) : undefined });
      await stage.pause(task.forbidden ? 2 * STEP_MS : STEP_MS / 2);
      stage.show({ forbidden: undefined });
      for (const move of (await shortestWalk(perspective, movesOf, fen, stars())) ?? []) {
        await demonstrateMove(stage, move);
        stage.show({ stars: starsAfter(move) });
      }
      await stage.pause(STEP_MS);
    });
    setUp();
  }

  while (stars().length > 0) {
    const [best] = (await shortestWalk(perspective, movesOf, fen, stars())) ?? [];
    if (!best) throw new Error(`No walk from ${fen} collects the stars.`);
    const move = await rightMove(stage, { fen, best, isRight, pointing: shown });
    if (stars().includes(endOf(move))) playSound("message");
    stage.show({ stars: starsAfter(move) });
    fen = perspective.again(move.fen);
  }
}
