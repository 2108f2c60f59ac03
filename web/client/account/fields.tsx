import { t } from "../text";
import { Field } from "../ui/Field";
import { NAME, PASSWORD } from "./limits";

interface Props {
  value: string;
  onInput: (value: string) => void;
  /** Whether it is being chosen now, so that its rules are worth telling. */
  fresh?: boolean;
  autofocus?: boolean;
}

export function NameField({ fresh, ...props }: Props) {
  return (
    <Field
      label={t.account.name}
      autocomplete="username"
      required
      {...(fresh && { ...NAME, note: t.account.nameNote })}
      {...props}
    />
  );
}

export function PasswordField({
  fresh,
  label = t.account.password,
  ...props
}: Props & { label?: string }) {
  return (
    <Field
      label={label}
      autocomplete={fresh ? "new-password" : "current-password"}
      secret
      required
      {...(fresh && { ...PASSWORD, note: t.account.passwordNote })}
      {...props}
    />
  );
}
