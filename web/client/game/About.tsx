import { Info } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Game, Variant } from "../api/types";
import { Terms } from "../challenge/Terms";
import { t } from "../text";
import { variantName, variantSummary } from "../text/variants";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

interface Props {
  game: Game;
  variant: Variant;
}

function Facts({ game, variant }: Props) {
  return (
    <>
      <p class="muted">{variantSummary(variant)}</p>
      <Terms variant={variant} terms={game} />
      {game.unrated_reason === "guest" && <p class="muted">{t.game.guestsAreUnrated}</p>}
    </>
  );
}

/** The variant and the terms, where there is room for them beside the board. */
export function AboutPanel(props: Props) {
  return (
    <section class="card about" aria-label={t.game.about}>
      <h2>{variantName(props.variant)}</h2>
      <Facts {...props} />
    </section>
  );
}

export function AboutButton(props: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button tone="quiet" icon={Info} label={t.game.about} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={variantName(props.variant)} onClose={() => setOpen(false)}>
          <Facts {...props} />
        </Dialog>
      )}
    </>
  );
}
