import { BookOpen, History, LayoutGrid, MessagesSquare, Settings } from "lucide-preact";
import { access } from "../../account/access";
import type { Game, Variant } from "../../api/types";
import { Legend } from "../../board/Legend";
import { Terms } from "../../challenge/Terms";
import { t } from "../../text";
import { variantSummary } from "../../text/variants";
import { Button } from "../../ui/Button";
import type { Open } from "./Overlay";

const SHEETS = [
  ["settings", Settings],
  ["description", BookOpen],
  ["feedback", MessagesSquare],
  ["history", History],
] as const;

interface Props {
  game: Game;
  variant: Variant;
  /** Whether the mode panel is out of sight, and needs a button. */
  modeButton: boolean;
  open: Open;
}

/** The variant and the terms, and all that can be opened without leaving the game. */
export function About({ game, variant, modeButton, open }: Props) {
  return (
    <>
      <p class="about__summary muted">{variantSummary(variant)}</p>
      <Legend variant={variant} />
      <Terms variant={variant} terms={game} />
      <div class="tools">
        {modeButton && (
          <Button tone="quiet" icon={LayoutGrid} onClick={() => open({ name: "newGame" })}>
            {t.game.mode}
          </Button>
        )}
        {SHEETS.filter(([name]) => name !== "feedback" || !access.value.child_mode).map(
          ([name, icon]) => (
            <Button key={name} tone="quiet" icon={icon} onClick={() => open({ name })}>
              {t.game.sheets[name]}
            </Button>
          ),
        )}
      </div>
    </>
  );
}
