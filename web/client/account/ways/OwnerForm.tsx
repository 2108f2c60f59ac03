import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { addresses } from "../../addresses";
import { Problem } from "../../api/problem";
import { site } from "../../api/resources/site";
import { Form } from "../../ui/forms/Form";
import { OtherWays } from "../auth/OtherWays";
import { signInByPasskey } from "../auth/passkeys";
import { PasswordField } from "../credentialFields";
import { myMethods } from "./methods";

/** Offers the account's own passkeys and providers. Signing out first would delete what is unsent. */
function SignInAgain({ onDone }: { onDone: () => void }) {
  const linked = myMethods.value?.credentials.map(({ provider }) => provider) ?? [];
  return (
    <OtherWays
      providers={site.value?.providers?.filter(({ id }) => linked.includes(id))}
      next={addresses.account}
      onPasskey={linked.includes(null) ? () => signInByPasskey(false).then(onDone) : undefined}
    />
  );
}

interface Props {
  submitLabel: string;
  tone?: "primary" | "danger";
  passwordLabel?: string;
  /** The password is empty if the account has none. */
  onSubmit: (password: string) => Promise<unknown>;
  children?: ComponentChildren;
}

/** A form for what only an account's owner may do. It takes the password, or else a fresh sign-in. */
export function OwnerForm({ passwordLabel, onSubmit, children, ...form }: Props) {
  const [password, setPassword] = useState("");
  const [stale, setStale] = useState(false);
  const [signIns, setSignIns] = useState(0);

  async function submit() {
    try {
      await onSubmit(password);
    } catch (error) {
      setStale(error instanceof Problem && error.code === "fresh_sign_in_required");
      throw error;
    }
  }

  function onSignedIn() {
    setStale(false);
    // A new form no longer shows the refusal.
    setSignIns(signIns + 1);
  }

  return (
    <>
      <Form key={signIns} {...form} onSubmit={submit}>
        {myMethods.value?.password && (
          <PasswordField autofocus label={passwordLabel} value={password} onInput={setPassword} />
        )}
        {children}
      </Form>
      {stale && <SignInAgain onDone={onSignedIn} />}
    </>
  );
}
