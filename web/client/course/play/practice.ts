import type { Successor } from "../../api/types";
import { startOf } from "../../board/position";
import { firstScene, type Scene } from "../../board/scene";
import type { Remark } from "../words";
import type { Stage } from "./stage";
import { threatAfter, whyRefused } from "./turn";

/** Kings can chase each other for ever, so after this many such plies the guide calls it a draw. */
const MOST_IDLE_PLIES = 20;

function idlePlies({ last }: Scene): number {
  const idle = last?.move.captures.length === 0 && last.mover?.kind === "king";
  return idle ? 1 + idlePlies(last.before) : 0;
}

/** The move that takes most and loses least, looking one reply ahead. Men go before kings. */
async function advice(stage: Stage, legal: Successor[]): Promise<Successor | undefined> {
  const { position } = stage.scene;
  const weighed = await Promise.all(
    legal.map(async (move) => {
      const lost = (await threatAfter(stage, move))?.captures.length ?? 0;
      const man = position.get(startOf(move))?.kind === "man";
      return { move, worth: move.captures.length - lost + (man ? 0.5 : 0) };
    }),
  );
  return weighed.toSorted((a, b) => b.worth - a.worth)[0]?.move;
}

/** Makes the child's move, and warns if it loses a piece. Says whether the move stands. */
async function stands(stage: Stage, move: Successor): Promise<boolean> {
  const [threat] = await Promise.all([threatAfter(stage, move), stage.move(move)]);
  if (!threat || stage.view.peek().legal.length === 1) return true;
  stage.say("careful", "careful");
  return (await stage.ask("decision", { threat: threat.path })).kind === "on";
}

/** A whole game against a guide who moves at random. Gives the guide's last word. */
export async function playPractice(stage: Stage): Promise<Remark> {
  let fen = stage.seat.variant.start;
  const earlier: { fen: string; scene: Scene }[] = [];
  let pointing = true;
  stage.show({ scene: firstScene(fen), remark: "task" });

  for (;;) {
    const { scene } = stage;
    const legal = await stage.movesOf(fen);
    if (legal.length === 0) return "lost";
    if (idlePlies(scene) >= MOST_IDLE_PLIES) return "drawn";
    const pointed = pointing ? (await advice(stage, legal))?.path : undefined;
    const deed = await stage.ask("move", { legal, pointed, canGoBack: earlier.length > 0 });
    pointing = deed.kind !== "back";

    if (deed.kind === "back") {
      const before = earlier.pop() ?? { fen, scene };
      fen = before.fen;
      stage.show({ scene: before.scene, remark: "yourTurn", mood: "calm" });
    } else if (deed.kind !== "move") {
      stage.say(deed.kind === "refused" ? whyRefused(legal) : "tryThis");
    } else if (await stands(stage, deed.move)) {
      const replies = await stage.movesOf(deed.move.fen);
      const reply = replies[Math.floor(Math.random() * replies.length)];
      if (!reply) return "won";
      earlier.push({ fen, scene });
      if (deed.move.crowns) stage.say("crowned", "glad");
      else if (deed.move.captures.length > 0) stage.say("niceJump", "glad");
      else stage.say("yourTurn");
      await stage.move(reply);
      [fen, pointing] = [reply.fen, false];
    } else {
      stage.show({ scene, threat: undefined, remark: "tryThis", mood: "calm" });
    }
  }
}
