import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { findVariant } from "../api/resources/variants";
import type { Variant } from "../api/types";
import { Diagram } from "../board/Diagram";
import type { Kind } from "../players/seats";
import { t } from "../text";
import { variantName, variantSummary } from "../text/variants";
import { Dialog } from "../ui/dialogs/Dialog";
import { Choice } from "../ui/forms/Choice";
import { Form } from "../ui/forms/Form";
import { chosenVariant } from "./chosenVariant";
import { savePreferences } from "./preferences";
import { challengeFriend, playAtOneScreen, playComputer } from "./start";
import { ComputerTerms, FriendTerms, OneScreenTerms } from "./TermFields";
import { VariantList } from "./VariantList";

const OPPONENT_KINDS = {
  computer: { start: playComputer, Terms: ComputerTerms },
  people: { start: challengeFriend, Terms: FriendTerms },
  one_screen: { start: playAtOneScreen, Terms: OneScreenTerms },
};

interface Props {
  variant: Variant;
  opponent: Kind;
  /** The game in play that a new one would end. */
  forfeit?: { warning: string; leave: () => Promise<void> };
  onClose: () => void;
}

/** A new game in any variant against anybody, chosen from the game screen. */
export function NewGameDialog({ forfeit, onClose, ...first }: Props) {
  const { route } = useLocation();
  const [variant, setVariant] = useState(
    findVariant(first.variant.id) ?? chosenVariant() ?? first.variant,
  );
  const [opponent, setOpponent] = useState(first.opponent);
  const { start, Terms } = OPPONENT_KINDS[opponent];

  async function submit() {
    // In this order, a new game that is refused does not cost the old one.
    const address = await start(variant);
    await forfeit?.leave();
    savePreferences({ variant: variant.id });
    route(address);
  }

  const begin = opponent === "people" ? t.terms.createLink : t.terms.start;
  return (
    <div class="new-game">
      <Dialog title={t.game.newGame} onClose={onClose}>
        <VariantList value={variant} onChoose={setVariant} />
        <Form
          submitLabel={forfeit ? t.game.leaveAndStart : begin}
          tone={forfeit ? "danger" : "primary"}
          onSubmit={submit}
        >
          <div class="new-game__variant" aria-live="polite">
            <Diagram variant={variant} />
            <div>
              <h3>{variantName(variant)}</h3>
              <p class="muted">{variantSummary(variant)}</p>
            </div>
          </div>
          <Choice
            legend={t.game.opponent}
            options={(Object.keys(OPPONENT_KINDS) as Kind[]).map((value) => ({
              value,
              label: t.game.opponents[value],
            }))}
            value={opponent}
            onChange={setOpponent}
          />
          <Terms variant={variant} />
          {forfeit && (
            <p class="new-game__warning">{`${t.game.endsThisGame} ${forfeit.warning}`}</p>
          )}
        </Form>
      </Dialog>
    </div>
  );
}
