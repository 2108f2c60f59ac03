import { GitFork, NotebookPen } from "lucide-preact";
import { addresses } from "../../addresses";
import type { Game, Side } from "../../api/types";
import { isWide } from "../../browser/media";
import { useConditionalMoves } from "../../correspondence/conditionalMoves";
import { t } from "../../text";
import { Button, LinkButton } from "../../ui/buttons/Button";
import { Badge } from "../../ui/feedback/Badge";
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
        <Badge count={lines} label={t.slowGame.lines(lines)} />
      </LinkButton>
      {isWide.value && (
        <Button icon={NotebookPen} onClick={() => open({ name: "notes" })}>
          {t.slowGame.notes}
        </Button>
      )}
    </>
  );
}
