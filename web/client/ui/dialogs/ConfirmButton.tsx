import type { ComponentProps } from "preact";
import { Confirm } from "./Confirm";
import { DialogButton } from "./DialogButton";

interface Props extends Omit<ComponentProps<typeof DialogButton>, "dialog"> {
  confirm: Omit<ComponentProps<typeof Confirm>, "onClose">;
}

/** A button that asks for confirmation before it acts. */
export function ConfirmButton({ confirm, ...button }: Props) {
  return <DialogButton {...button} dialog={(close) => <Confirm {...confirm} onClose={close} />} />;
}
