import type { Signal } from "@preact/signals";
import { myId } from "../../api/session";
import type { Successor } from "../../api/types";
import { firstScene, scenesOf, type Scene } from "../../board/model/scene";
import { stored } from "../../browser/stored";
import type { Remark } from "../words";
import { advice, warning } from "./advice";
import type { Stage } from "./stage";
import { whyRefused } from "./turn";

/** Kings can chase each other for ever, so after this many such plies the guide calls it a draw. */
const MOST_IDLE_PLIES = 20;

function idlePlies({ last }: Scene): number {
  const idle = last?.move.captures.length === 0 && last.mover?.kind === "king";
  return idle ? 1 + idlePlies(last.before) : 0;
}

/**
 * Makes the child's move, and warns if it loses a piece for nothing. Returns false if it is taken
 * back.
 */
async function confirmMove(stage: Stage, legal: Successor[], move: Successor): Promise<boolean> {
  const [threat] = await Promise.all([warning(stage.movesOf, legal, move), stage.move(move)]);
  if (!threat) return true;
  stage.say("careful", "careful");
  return (await stage.ask("decision", { threat: threat.path })).kind === "on";
}

/** `game` has each of the child's moves with the guide's reply, so it is always the child's turn. */
async function playOut(stage: Stage, game: Signal<{ plies: Successor[] }>): Promise<Remark> {
  const { start } = stage.perspective.variant;
  const latestScene = () => scenesOf(start, game.value.plies).at(-1) ?? firstScene(start);
  let pointing = true;
  stage.show({ scene: latestScene(), remark: game.value.plies.length > 0 ? "yourTurn" : "task" });

  for (;;) {
    const [{ scene }, { plies }] = [stage, game.value];
    const legal = await stage.movesOf(plies.at(-1)?.fen ?? start);
    if (legal.length === 0) return "lost";
    if (idlePlies(scene) >= MOST_IDLE_PLIES) return "drawn";
    const pointed = pointing
      ? (await advice(stage.movesOf, legal, scene.position))?.path
      : undefined;
    const action = await stage.ask("move", { legal, pointed, canGoBack: plies.length > 0 });
    pointing = action.kind !== "back";

    if (action.kind === "back") {
      game.value = { plies: plies.slice(0, -2) };
      stage.show({ scene: latestScene(), remark: "yourTurn", mood: "calm" });
    } else if (action.kind !== "move") {
      stage.say(action.kind === "refused" ? whyRefused(legal) : "tryThis");
    } else if (await confirmMove(stage, legal, action.move)) {
      const replies = await stage.movesOf(action.move.fen);
      const reply = replies[Math.floor(Math.random() * replies.length)];
      if (!reply) return "won";
      game.value = { plies: [...plies, action.move, reply] };
      if (action.move.crowns) stage.say("crowned", "glad");
      else if (action.move.captures.length > 0) stage.say("niceJump", "glad");
      else stage.say("yourTurn");
      await stage.move(reply);
      pointing = false;
    } else {
      stage.show({ scene, threat: undefined, remark: "tryThis", mood: "calm" });
    }
  }
}

/**
 * Plays a whole game against a guide who moves at random, and returns the guide's closing remark.
 * The browser saves the game until it is over.
 */
export async function playPractice(stage: Stage): Promise<Remark> {
  const name = `practice.${stage.perspective.variant.id}.${myId.peek() ?? ""}`;
  const game = stored<{ plies: Successor[] }>(name, { plies: [] });
  const lastWord = await playOut(stage, game);
  game.value = { plies: [] };
  return lastWord;
}
