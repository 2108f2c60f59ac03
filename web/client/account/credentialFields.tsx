import { t } from "../text";
import { Field } from "../ui/forms/Field";
import { NAME, PASSWORD } from "./limits";

interface Props {
  value: string;
  onInput: (value: string) => void;
  /** Whether the value is being chosen now, in which case its rules are shown. */
  isNew?: boolean;
  autofocus?: boolean;
}

export function NameField({ isNew, ...props }: Props) {
  return (
    <Field
      label={t.account.name}
      autocomplete="username"
      required
      {...(isNew && { ...NAME, note: t.account.nameNote })}
      {...props}
    />
  );
}

export function PasswordField({
  isNew,
  label = t.account.password,
  ...props
}: Props & { label?: string }) {
  return (
    <Field
      label={label}
      autocomplete={isNew ? "new-password" : "current-password"}
      secret
      required
      {...(isNew && { ...PASSWORD, note: t.account.passwordNote })}
      {...props}
    />
  );
}
