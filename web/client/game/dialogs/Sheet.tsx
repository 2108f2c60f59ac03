import { useLayoutEffect, useRef } from "preact/hooks";
import { gameApi } from "../../api/resources/games";
import type { Variant } from "../../api/types";
import { t } from "../../text";
import { Dialog } from "../../ui/dialogs/Dialog";
import { ErrorMessage } from "../../ui/feedback/ErrorMessage";
import { useAction } from "../../ui/hooks/action";
import { lazy } from "../../ui/lazy";
import { settings } from "../../user/settings";
import type { Table } from "../state/table";
import type { SheetName } from "./names";

const SettingsPanel = lazy(() => import("../../settings/SettingsPanel"), "SettingsPanel");
const VariantRules = lazy(() => import("../../rules/VariantRules"), "VariantRules");
const GuestBook = lazy(() => import("../../guestbook/GuestBook"), "GuestBook");
const HistoryList = lazy(() => import("../../history/HistoryList"), "HistoryList");

/** A level that is chosen in the settings during a game is meant for that game too. */
function LevelFollowsSettings({ table }: { table: Table }) {
  const { run, busy, problem } = useAction();
  const level = settings.value.computer_level;
  const sent = useRef(level);

  useLayoutEffect(() => {
    if (busy || level === sent.current) return;
    run(async () => {
      sent.current = level;
      table.update(await gameApi.setLevel(table.game.peek().id, level));
    });
  });

  return <ErrorMessage problem={problem} />;
}

interface Props {
  name: SheetName;
  table: Table;
  variant: Variant;
  /** Whether the viewer is playing the computer. */
  playingComputer: boolean;
  onClock: boolean;
  onClose: () => void;
}

/** Shows the settings, rules, guest book or history in a dialog while the game goes on. */
export function Sheet({ name, table, variant, playingComputer, onClock, onClose }: Props) {
  // The history may list this very game, and a link to it changes no address.
  const onClick = ({ target }: MouseEvent) =>
    target instanceof Element && target.closest("a")?.href === location.href && onClose();
  return (
    <div class="sheet" onClick={onClick}>
      <Dialog wide title={t.game.sheets[name]} onClose={onClose}>
        <p class="sheet__reminder" role="status">
          {onClock && t.game.clockRuns}
        </p>
        {name === "settings" && playingComputer && <LevelFollowsSettings table={table} />}
        {name === "settings" && <SettingsPanel />}
        {name === "description" && <VariantRules variant={variant} />}
        {name === "feedback" && <GuestBook />}
        {name === "history" && <HistoryList />}
      </Dialog>
    </div>
  );
}
