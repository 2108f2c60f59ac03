import { useCallback, useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { socket } from "../../api/socket/connection";
import type { Move, Side, Square, Variant } from "../../api/types";
import type { Entry } from "../../board/input/entry";
import type { MoveControls } from "../../board/input/moveInput";
import { layOut } from "../../board/model/geometry";
import { readFen, startOf } from "../../board/model/position";
import { roleOf } from "../../board/model/roles";
import { holdInvitations } from "../../challenge/myChallenges";
import { holidayEnd, isCorrespondence } from "../../correspondence/deadline";
import { useNow } from "../../correspondence/now";
import { ruleAgainst } from "../../local/analysis";
import { isOut, kindOf, pliesBetween, sideAfter, sidesIn } from "../../players/seats";
import type { Table } from "../state/table";
import { serverHost } from "../state/useTable";
import type { Situation } from "../status/prompt";
import { useAutomaticMove } from "./autoMove";
import { useGameSounds } from "./sounds";

interface Play {
  /** The side that the viewer plays now. Undefined unless they are still in a game in play. */
  side: Side | undefined;
  situation: Situation;
  controls: MoveControls | undefined;
  onEntry: (entry: Entry | null, stop: Move | undefined) => void;
}

/** The viewer's part in a game: what they may do on the board, and what they are told. */
export function usePlay(
  table: Table,
  variant: Variant,
  seat: Side | undefined,
  live: boolean,
): Play {
  const game = table.game.value;
  const pending = table.pending.value;
  const sides = sidesIn(game);
  const turn = pending ? sideAfter(sides, game.turn) : game.turn;
  const oneScreen = kindOf(game) === "one_screen";
  const own = seat && oneScreen ? turn : seat;
  const side = game.outcome || isOut(game, own) ? undefined : own;
  const mayMove = side === turn && !pending;
  const slow = isCorrespondence(game);
  const unconfirmed = table.unconfirmed.value !== null;
  const now = useNow(slow);
  // At one screen nobody is "you": both sides are named, as they are to a spectator.
  const viewer = oneScreen ? undefined : seat;

  const [{ entry, stop }, setEntered] = useState<Pick<Situation, "entry" | "stop">>({
    entry: null,
    stop: undefined,
  });
  const onEntry = useCallback<Play["onEntry"]>(
    (entry, stop) => {
      setEntered({ entry, stop });
      if (entry) table.refusal.value = null;
    },
    [table],
  );

  const onTheClock = side !== undefined && game.clock !== null;
  useLayoutEffect(() => {
    if (onTheClock) return holdInvitations();
  }, [onTheClock]);
  useAutomaticMove(table, mayMove);
  useGameSounds(table, viewer);

  // After a move by mouse the board has no focus, so Escape is handled for the whole window.
  useEffect(() => {
    function cancel({ key, target }: KeyboardEvent) {
      if (key !== "Escape") return;
      table.setPremove(null);
      if (!(target instanceof Element && target.closest("dialog"))) table.cancelMove();
    }
    addEventListener("keydown", cancel);
    return () => removeEventListener("keydown", cancel);
  }, [table]);

  // A path that was sent to learn the rule against it could be played, and without being confirmed.
  async function explain(path: Square[]) {
    const moves = [...game.moves.map((move) => move.path), path];
    const problem = await ruleAgainst({ variant: variant.id, fen: game.start_fen, moves });
    const same = table.game.peek().revision === game.revision && !table.unconfirmed.peek();
    if (same && problem) table.refusal.value = problem;
  }

  // Correspondence has conditional moves in place of premoves.
  const controls: MoveControls | undefined =
    side && live && (!slow || (mayMove && !unconfirmed))
      ? {
          side,
          legal: mayMove ? game.legal : undefined,
          onMove: (move) => void table.play(move),
          onRefused: (path) => void (slow ? explain(path) : table.sendIllegalMove(path)),
          onPremove: (premove) => table.setPremove(premove, pliesBetween(sides, turn, side) || 1),
        }
      : undefined;

  const geometry = useMemo(() => layOut(variant.board, "white"), [variant]);
  const inHand = entry && readFen(game.fen).get(startOf(entry));
  const situation: Situation = {
    game,
    viewer,
    watching: !seat,
    turn,
    mayMove,
    entry,
    stop,
    reserveInHand: inHand ? roleOf(geometry, inHand, startOf(entry)).kind === "reserve" : false,
    premove: table.premove.value,
    hint: table.hint.value,
    refusal: table.refusal.value,
    unconfirmed,
    holidayUntil: holidayEnd(game, now),
    reviewing: !live,
    stalled: pending !== null && table.host === serverHost && socket.status.value === "offline",
  };
  return { side, situation, controls, onEntry };
}
