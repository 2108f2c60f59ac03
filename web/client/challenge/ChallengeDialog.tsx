import { useState } from "preact/hooks";
import type { Variant } from "../api/types";
import { chosenVariant } from "../newGame/chosenVariant";
import { BotTerms, FriendTerms } from "../newGame/TermFields";
import { Dialog } from "../ui/dialogs/Dialog";
import { Form } from "../ui/forms/Form";
import { VariantSelect } from "../ui/forms/VariantSelect";

interface Props {
  title: string;
  submitLabel: string;
  /** The variant to begin with, in place of the one last chosen. */
  first?: Variant;
  againstBot?: boolean;
  onSubmit: (variant: Variant) => Promise<void>;
  onClose: () => void;
}

/** The terms of a game against a user, its variant among them. */
export function ChallengeDialog({
  title,
  submitLabel,
  first,
  againstBot,
  onSubmit,
  onClose,
}: Props) {
  const [id, setId] = useState(first?.id);
  const variant = chosenVariant(id);
  if (!variant) return null;
  return (
    <Dialog title={title} onClose={onClose}>
      <Form submitLabel={submitLabel} onSubmit={() => onSubmit(variant).then(onClose)}>
        <VariantSelect value={variant.id} onChange={setId} />
        {againstBot ? <BotTerms variant={variant} /> : <FriendTerms variant={variant} />}
      </Form>
    </Dialog>
  );
}
