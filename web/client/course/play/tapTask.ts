import type { Square } from "../../api/types";
import { firstScene } from "../../board/model/scene";
import { playSound } from "../../sound/sounds";
import type { TapTask } from "../lessons/lesson";
import { STEP_MS, type Stage } from "./stage";
import { demonstrateMove, showThreat } from "./turn";

const MOST_SHOWN = 2;

/** A right touch leaves a flower, or a piece where the task is to set up. */
export async function playTapTask(stage: Stage, task: TapTask): Promise<void> {
  const { perspective } = stage;
  const answers = perspective.squares(task.answers);
  const start = firstScene(perspective.fen(task));
  const placing = task.asks === "start";
  const open = (found: Square[]) => answers.filter((square) => !found.includes(square));

  function draw(found: Square[]) {
    const position = new Map(start.position);
    for (const square of placing ? found : [])
      position.set(square, { side: perspective.side, kind: "man" });
    stage.show({
      scene: { ...start, position },
      flowers: placing ? [] : found,
      spots: placing ? open(found) : [],
      crowns: task.asks === "crowning" ? open(found) : [],
    });
  }

  draw([]);
  await stage.demonstrate(async () => {
    if (task.asks === "jumpers" || task.asks === "endangered") {
      const fen =
        task.asks === "jumpers" ? perspective.fen(task) : perspective.passed(perspective.fen(task));
      const [jump] = await stage.movesOf(fen);
      await stage.pause(STEP_MS);
      if (jump)
        await (task.asks === "jumpers" ? demonstrateMove(stage, jump) : showThreat(stage, jump));
      await stage.pause(STEP_MS);
      draw([]);
      stage.say("watch");
    }
    for (const [index, square] of answers.slice(0, MOST_SHOWN).entries()) {
      stage.show({ pointed: [square] });
      await stage.pause(STEP_MS);
      draw(answers.slice(0, index + 1));
      await stage.pause(STEP_MS);
    }
  });

  const found: Square[] = [];
  let pointing = true;
  draw(found);
  stage.say("task");
  while (found.length < (task.enough ?? answers.length)) {
    const action = await stage.ask("tap", {
      pointed: pointing ? open(found).slice(0, 1) : undefined,
    });
    const square = action.kind === "tap" ? action.square : undefined;
    if (square && found.includes(square)) continue;
    pointing = !square || !answers.includes(square);
    if (square && !pointing) {
      found.push(square);
      playSound("message");
      draw(found);
      stage.say("task", "glad");
    } else {
      stage.say(action.kind === "help" ? "task" : "tapHere");
    }
  }
}
