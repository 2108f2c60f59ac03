import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { addresses } from "../../addresses";
import { signInApi } from "../../api/resources/signInMethods";
import { site } from "../../api/resources/site";
import { me, recover } from "../../api/session";
import { t } from "../../text";
import { Field } from "../../ui/forms/Field";
import { Form } from "../../ui/forms/Form";
import { NameField, PasswordField } from "../credentialFields";
import { AuthCard } from "./AuthCard";
import { useGuestQuestion } from "./guestQuestion";
import { useLinkTicket } from "./linkTicket";
import { useSecondFactor } from "./secondFactor";
import { signInWords } from "./words";

function ByCode() {
  const words = signInWords.value;
  const { next } = useLocation().query;
  const [name, setName] = useState("");
  const [code, setCode] = useState("");
  const [password, setPassword] = useState("");
  const guest = useGuestQuestion();

  const submit = () =>
    guest.signIn((bring) =>
      recover({ name: name.trim(), recovery_code: code.trim(), new_password: password }, bring),
    );

  return (
    <AuthCard
      title={t.account.recover}
      note={t.account.recoverNote}
      done={me.value?.registered}
      footer={
        <>
          {site.value?.email ? (
            <a href={addresses.forgotPassword(next)}>{words.byEmail}</a>
          ) : (
            <p class="muted">{t.account.codeLost}</p>
          )}
          <a href={addresses.signIn(next)}>{t.account.backToSignIn}</a>
        </>
      }
    >
      <Form submitLabel={t.account.setPassword} onSubmit={submit}>
        <NameField value={name} onInput={setName} />
        <Field label={t.account.code} autocomplete="off" required value={code} onInput={setCode} />
        <PasswordField isNew label={t.account.newPassword} value={password} onInput={setPassword} />
        {guest.field}
        <p class="note">{words.codeRemoves}</p>
      </Form>
    </AuthCard>
  );
}

/** A letter may well be opened in a browser that is signed in, so that alone does not end this. */
function ByLink({ ticket }: { ticket: string }) {
  const words = signInWords.value;
  const [password, setPassword] = useState("");
  const [done, setDone] = useState(false);
  const guest = useGuestQuestion();
  const factor = useSecondFactor();

  async function send(second_factor_code?: string) {
    const body = { ticket, new_password: password, second_factor_code };
    await guest.signIn((bring) => signInApi.byEmail(body, bring));
    setDone(true);
  }

  return (
    <AuthCard
      title={t.account.recover}
      note={words.linkRemoves}
      done={done}
      footer={<a href={addresses.forgotPassword()}>{words.byEmail}</a>}
    >
      <Form submitLabel={t.account.setPassword} onSubmit={() => factor.send(send)}>
        <PasswordField isNew label={t.account.newPassword} value={password} onInput={setPassword} />
        {guest.field}
        {factor.field}
      </Form>
    </AuthCard>
  );
}

export function RecoverScreen() {
  const ticket = useLinkTicket();
  return ticket ? <ByLink key={ticket} ticket={ticket} /> : <ByCode />;
}
