import type { Successor } from "../../api/types";
import { endOf } from "../../board/position";
import { firstScene } from "../../board/scene";
import { ring } from "../../sound/sounds";
import type { RoamTask } from "../lessons/lesson";
import { trail } from "../lessons/trail";
import { BEAT_MS, type Stage } from "./stage";
import { lead, rightMove } from "./turn";

/** Any move will do, so long as every star can still be reached after it. */
export async function playRoaming(stage: Stage, task: RoamTask, shown: boolean): Promise<void> {
  const { seat, movesOf } = stage;
  let fen = seat.fen(task);
  const setUp = () => stage.show({ scene: firstScene(fen), stars: seat.squares(task.stars) });
  const stars = () => stage.view.peek().stars;
  const starsAfter = (move: Successor) => stars().filter((star) => star !== endOf(move));
  const isRight = async (move: Successor) =>
    (await trail(seat, movesOf, move.fen, starsAfter(move))) !== undefined;

  setUp();
  if (shown) {
    await stage.demonstrate(async () => {
      stage.show({ forbidden: task.forbidden ? seat.path(task.forbidden) : undefined });
      await stage.pause(task.forbidden ? 2 * BEAT_MS : BEAT_MS / 2);
      stage.show({ forbidden: undefined });
      for (const move of (await trail(seat, movesOf, fen, stars())) ?? []) {
        await lead(stage, move);
        stage.show({ stars: starsAfter(move) });
      }
      await stage.pause(BEAT_MS);
    });
    setUp();
  }

  while (stars().length > 0) {
    const [best] = (await trail(seat, movesOf, fen, stars())) ?? [];
    if (!best) throw new Error(`No walk from ${fen} collects the stars.`);
    const move = await rightMove(stage, { fen, best, isRight, pointing: shown });
    if (stars().includes(endOf(move))) ring("message");
    stage.show({ stars: starsAfter(move) });
    fen = seat.again(move.fen);
  }
}
