import type { ComponentChildren, ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../buttons/Button";

interface Props extends Omit<ComponentProps<typeof Button>, "onClick"> {
  dialog: (close: () => void) => ComponentChildren;
}

/** A button, and the dialog that it opens. */
export function DialogButton({ dialog, ...button }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)} />
      {open && dialog(() => setOpen(false))}
    </>
  );
}
