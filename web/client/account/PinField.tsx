import type { ComponentProps } from "preact";
import { Field } from "../ui/forms/Field";
import { PIN } from "./limits";

type Props = Pick<
  ComponentProps<typeof Field>,
  "label" | "note" | "value" | "onInput" | "autofocus"
>;

/** A field for the parent's PIN of child mode. */
export function PinField(props: Props) {
  return <Field secret required inputMode="numeric" autocomplete="off" {...PIN} {...props} />;
}
