import { GitFork, NotebookPen } from "lucide-preact";
import { addresses } from "../../addresses";
import type { Game, Side } from "../../api/types";
import { isWide } from "../../browser/media";
import { useConditionalMoves } from "../../correspondence/conditionalMoves";
import { t } from "../../text";
import { Button, LinkButton } from "../../ui/buttons/Button";
import type { OpenGameDialog } from "../dialogs/names";

interface Props {
  game: Game;
  side: Side;
  open: OpenGameDialog;
}

/** The analysis board, with the count of conditional lines, and the notes if the bar has room. */
export function CorrespondenceButtons({ game, side, open }: Props) {
  const lines = useConditionalMoves(game, game.turn !== side).value?.lines.length ?? 0;
  return (
    <>
      <LinkButton icon={GitFork} href={addresses.plan(game.id)}>
        {t.slowGame.analysis}
        {lines > 0 && (
          <>
            <span class="badge" aria-hidden>
              {lines}
            </span>
            <span class="visually-hidden">{t.slowGame.lines(lines)}</span>
          </>
        )}
      </LinkButton>
      {isWide.value && (
        <Button icon={NotebookPen} onClick={() => open({ name: "notes" })}>
          {t.slowGame.notes}
        </Button>
      )}
    </>
  );
}
