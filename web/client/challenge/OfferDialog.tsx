import { useState } from "preact/hooks";
import type { Variant } from "../api/types";
import { chosenVariant } from "../setup/chosen";
import { FriendTerms } from "../setup/TermFields";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { VariantSelect } from "../ui/VariantSelect";

interface Props {
  title: string;
  submitLabel: string;
  onSubmit: (variant: Variant) => Promise<void>;
  onClose: () => void;
}

/** The terms of a game against a person, its variant among them. */
export function OfferDialog({ title, submitLabel, onSubmit, onClose }: Props) {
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
