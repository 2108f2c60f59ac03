import type { Variant } from "../api/types";
import { TermTags } from "../challenge/TermTags";
import { preferences, savePreferences } from "../newGame/preferences";
import { challengeTerms, chosenSide } from "../newGame/start";
import { FriendTerms } from "../newGame/TermFields";
import { t } from "../text";
import { variantName } from "../text/variants";
import { Button } from "../ui/buttons/Button";
import { Dialog } from "../ui/dialogs/Dialog";
import { DialogButton } from "../ui/dialogs/DialogButton";
import { VariantSelect } from "../ui/forms/VariantSelect";
import { friendWords } from "./words";

/** Each choice is kept as it is made. Odds are not offered, because they are never kept. */
function TermsDialog({ variant, onClose }: { variant: Variant; onClose: () => void }) {
  return (
    <Dialog title={friendWords.value.terms.title} onClose={onClose}>
      <div class="stack form">
        <VariantSelect value={variant.id} onChange={(id) => savePreferences({ variant: id })} />
        <FriendTerms variant={variant} withoutOdds />
        <Button tone="primary" onClick={onClose}>
          {t.actions.save}
        </Button>
      </div>
    </Dialog>
  );
}

/** The terms on which one tap challenges a friend, and the way to change them. */
export function ChosenTerms({ variant }: { variant: Variant }) {
  const words = friendWords.value.terms;
  const { clock = null, days_per_move, draw_rules } = challengeTerms(variant);
  const rated = preferences.value.rated && variant.ratable;
  return (
    <div class="chosen-terms" role="group" aria-label={words.title}>
      <div>
        <p class="note">{words.title}</p>
        <p class="row__title">{variantName(variant)}</p>
      </div>
      <DialogButton dialog={(close) => <TermsDialog variant={variant} onClose={close} />}>
        {words.change}
      </DialogButton>
      <TermTags
        variant={variant}
        terms={{ clock, days_per_move: days_per_move ?? undefined, rated, draw_rules }}
        side={chosenSide(variant)}
      />
    </div>
  );
}
