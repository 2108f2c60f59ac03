import { useCallback, useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { socket } from "../api/connection";
import type { Move, Side, Variant } from "../api/types";
import type { Entry } from "../board/entry";
import { layOut } from "../board/geometry";
import type { Hand } from "../board/input";
import { readFen, startOf } from "../board/position";
import { roleOf } from "../board/roles";
import { holdInvitations } from "../challenge/inbox";
import { useAutomaticMove } from "./automatic";
import { useBells } from "./bells";
import type { Situation } from "./prompt";
import { timedGame } from "./Reminder";
import { isOut, kindOf, pliesBetween, sideAfter, sidesIn } from "./seats";
import type { Table } from "./table";

interface Play {
  /** The side that the viewer plays now. Undefined unless they are still in a game in play. */
  side: Side | undefined;
  situation: Situation;
  hand: Hand | undefined;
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
    if (!onTheClock) return;
    timedGame.value = game.id;
    return holdInvitations();
  }, [onTheClock, game.id]);
  useAutomaticMove(table, mayMove);
  useBells(table, viewer);

  // After a move by mouse the board has no focus, and would not hear the key itself.
  useEffect(() => {
    const cancel = ({ key }: KeyboardEvent) => key === "Escape" && table.planAhead(null);
    addEventListener("keydown", cancel);
    return () => removeEventListener("keydown", cancel);
  }, [table]);

  const hand: Hand | undefined =
    side && live
      ? {
          side,
          legal: mayMove ? game.legal : undefined,
          onMove: (move) => void table.play(move),
          onRefused: (path) => void table.ask(path),
          onPremove: (premove) => table.planAhead(premove, pliesBetween(sides, turn, side) || 1),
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
    reviewing: !live,
    stalled: pending !== null && socket.status.value === "offline",
  };
  return { side, situation, hand, onEntry };
}
