import type { Move, Variant } from "../../api/types";
import { correspondenceWords } from "../../correspondence/words";
import type { Table } from "../../game/state/table";
import { t } from "../../text";
import { Button } from "../../ui/buttons/Button";
import { Dialog } from "../../ui/dialogs/Dialog";
import { ErrorMessage } from "../../ui/feedback/ErrorMessage";
import { formatFullMove } from "../model/formatting";

interface Props {
  /** It is the player's move in its game. */
  table: Table;
  variant: Variant;
  /** The first move of the line on the board, if that goes on from the game's present position. */
  move: Move | undefined;
}

/** Plays the move that the player has settled on, without their going back to the game. */
export function OwnMove({ table, variant, move }: Props) {
  const words = correspondenceWords.value.plan;
  const [unconfirmed, pending] = [table.unconfirmed.value, table.pending.value];
  return (
    <section class="conditional" aria-label={t.game.yourMove}>
      <h2>{t.game.yourMove}</h2>
      <p class="conditional__advice" role="status">
        {pending ? words.sending : words.yourMove}
      </p>
      {move && (
        <Button tone="primary" disabled={Boolean(pending)} onClick={() => void table.play(move)}>
          {words.play(formatFullMove(move, variant))}
        </Button>
      )}
      <ErrorMessage problem={table.refusal.value ?? undefined} />
      {unconfirmed && (
        <Dialog title={t.slowGame.confirmQuestion} onClose={() => table.cancelMove()}>
          <p>{formatFullMove(unconfirmed, variant)}</p>
          <div class="button-row">
            <Button onClick={() => table.cancelMove()}>{t.actions.cancel}</Button>
            <Button tone="primary" onClick={() => void table.confirmMove()}>
              {t.actions.send}
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
