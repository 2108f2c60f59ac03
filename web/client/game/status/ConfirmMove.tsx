import { X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../text";
import { Button } from "../../ui/buttons/Button";
import type { Table } from "../state/table";

/** The buttons that send a correspondence move, or take it off the board again. */
export function ConfirmMove({ table }: { table: Table }) {
  const group = useRef<HTMLDivElement>(null);

  // The focus goes to the group, since on a button a held Enter would send the move unseen.
  useLayoutEffect(() => {
    const [before, element] = [document.activeElement, group.current];
    if (!(before instanceof SVGElement)) return;
    element?.focus({ preventScroll: true });
    return () => {
      if (element?.contains(document.activeElement)) before.focus({ preventScroll: true });
    };
  }, []);

  return (
    <div
      ref={group}
      class="status__confirm"
      role="group"
      aria-label={t.slowGame.confirmQuestion}
      tabindex={-1}
    >
      <Button tone="primary" onClick={() => void table.confirmMove()}>
        {t.actions.send}
      </Button>
      <Button icon={X} label={t.actions.cancel} onClick={() => table.cancelMove()} />
    </div>
  );
}
