import { useState } from "preact/hooks";
import type { Variant } from "../api/types";
import { chosenVariant } from "../newGame/chosenVariant";
import { FriendTerms } from "../newGame/TermFields";
import { Dialog } from "../ui/dialogs/Dialog";
import { Form } from "../ui/forms/Form";
import { VariantSelect } from "../ui/forms/VariantSelect";

interface Props {
  title: string;
  submitLabel: string;
  onSubmit: (variant: Variant) => Promise<void>;
  onClose: () => void;
}

/** The terms of a game against a person, its variant among them. */
export function ChallengeDialog({ title, submitLabel, onSubmit, onClose }: Props) {
  const [id, setId] = useState<string>();
  const variant = chosenVariant(id);
  if (!variant) return null;
  return (
    <Dialog title={title} onClose={onClose}>
      <Form submitLabel={submitLabel} onSubmit={() => onSubmit(variant).then(onClose)}>
        <VariantSelect value={variant.id} onChange={setId} />
        <FriendTerms variant={variant} />
      </Form>
    </Dialog>
  );
}
