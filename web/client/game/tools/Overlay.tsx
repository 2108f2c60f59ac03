import { useLocation } from "preact-iso";
import { addresses } from "../../addresses";
import { gameApi } from "../../api/games";
import type { Game, Side, Variant } from "../../api/types";
import { NewGameDialog } from "../../setup/NewGameDialog";
import { t } from "../../text";
import { variantName } from "../../text/variants";
import { Confirm } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";
import { Exits } from "../controls/Exits";
import { kindOf } from "../seats";
import { forfeitWarning, leave } from "../stakes";
import type { Table } from "../table";
import { About } from "./About";
import { LevelDialog } from "./LevelDialog";
import { Sheet, type SheetName } from "./Sheet";

export type Opened =
  | { name: SheetName | "menu" | "level" | "draw" | "giveUp" | "leave" }
  | { name: "newGame"; variant?: Variant };

export type Open = (opened: Opened | null) => void;

interface Props {
  opened: Opened;
  open: Open;
  table: Table;
  variant: Variant;
  /** Undefined unless the viewer is still in a game in play. */
  side: Side | undefined;
}

/** The one dialog that is open over the game. A question about a game lapses when that ends. */
export function Overlay({ opened, open, table, variant, side }: Props) {
  const { route } = useLocation();
  const game = table.game.value;
  const kind = kindOf(game);
  const onClose = () => open(null);
  const ask = (request: (id: string) => Promise<Game>) => async () =>
    table.update(await request(game.id));
  const warning = forfeitWarning(game, table.pending.value);
  const forfeit = { warning, cancelLabel: t.game.keepPlaying, onClose };

  switch (opened.name) {
    case "menu":
      return (
        <Dialog title={variantName(variant)} onClose={onClose}>
          <About game={game} variant={variant} modeButton open={open} />
          <Exits playing={Boolean(side)} open={open} />
        </Dialog>
      );
    case "newGame":
      return (
        <NewGameDialog
          variant={opened.variant ?? variant}
          opponent={kind}
          forfeit={side ? { warning, leave: () => leave(game) } : undefined}
          onClose={onClose}
        />
      );
    case "level":
      return side ? <LevelDialog table={table} onClose={onClose} /> : null;
    case "draw":
      return side ? (
        <Confirm
          {...forfeit}
          question={t.game.drawQuestion}
          warning={t.game.drawWarning}
          confirmLabel={t.game.agreeToDraw}
          onConfirm={ask(gameApi.agreeToDraw)}
        />
      ) : null;
    case "giveUp":
      return side ? (
        <Confirm
          {...forfeit}
          question={t.game.giveUpQuestion}
          confirmLabel={t.game.giveUp}
          onConfirm={ask(gameApi.resign)}
        />
      ) : null;
    case "leave":
      return (
        <Confirm
          {...forfeit}
          warning={side ? warning : game.outcome ? t.refusals.game_over : t.game.watchOn}
          question={t.game.leaveQuestion}
          confirmLabel={t.game.leave}
          onConfirm={() => leave(game).then(() => route(addresses.home))}
        />
      );
    default:
      return (
        <Sheet
          name={opened.name}
          table={table}
          variant={variant}
          playingComputer={Boolean(side) && kind === "computer"}
          onClock={side !== undefined && game.clocks?.running === side}
          onClose={onClose}
        />
      );
  }
}
