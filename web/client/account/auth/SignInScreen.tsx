import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { addresses } from "../../addresses";
import { site } from "../../api/resources/site";
import { me, signIn } from "../../api/session";
import { t } from "../../text";
import { Form } from "../../ui/forms/Form";
import { NameField, PasswordField } from "../credentialFields";
import { AuthCard } from "./AuthCard";
import { useGuestQuestion } from "./guestQuestion";
import { OtherWays } from "./OtherWays";
import { signInByPasskey } from "./passkeys";
import { useSecondFactor } from "./secondFactor";

export function SignInScreen() {
  const { next } = useLocation().query;
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const guest = useGuestQuestion();
  const factor = useSecondFactor();
  const forgot = site.value?.email ? addresses.forgotPassword : addresses.recover;

  const submit = () =>
    factor.send((second_factor_code) =>
      guest.signIn((bring) => signIn({ name: name.trim(), password, second_factor_code }, bring)),
    );

  return (
    <AuthCard
      title={t.account.signInTitle}
      note={t.account.signInNote}
      done={me.value?.registered}
      footer={
        <>
          <p>
            {t.account.newHere} <a href={addresses.register(next)}>{t.account.register}</a>
          </p>
          <a href={forgot(next)}>{t.account.forgot}</a>
          <a href={addresses.pupilSignIn}>{t.account.asPupil}</a>
        </>
      }
    >
      <Form submitLabel={t.account.signIn} onSubmit={submit}>
        <NameField value={name} onInput={setName} />
        <PasswordField value={password} onInput={setPassword} />
        {guest.field}
        {factor.field}
      </Form>
      <OtherWays
        providers={site.value?.providers}
        next={next}
        onPasskey={() => guest.signIn(signInByPasskey)}
      />
    </AuthCard>
  );
}
