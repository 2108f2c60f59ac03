import { MailCheck } from "lucide-preact";
import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { addresses } from "../../addresses";
import { signInApi } from "../../api/resources/signInMethods";
import { t } from "../../text";
import { InfoMessage } from "../../ui/feedback/InfoMessage";
import { Form } from "../../ui/forms/Form";
import { NameField } from "../credentialFields";
import { AuthCard } from "./AuthCard";
import { signInWords } from "./words";

export function ForgotPasswordScreen() {
  const words = signInWords.value;
  const { next } = useLocation().query;
  const [name, setName] = useState("");
  const [sent, setSent] = useState(false);

  async function submit() {
    setSent(false);
    await signInApi.sendLink(name.trim());
    setSent(true);
  }

  return (
    <AuthCard
      title={t.account.forgot}
      note={words.forgotNote}
      footer={
        <>
          <a href={addresses.recover(next)}>{words.byCode}</a>
          <a href={addresses.signIn(next)}>{t.account.backToSignIn}</a>
        </>
      }
    >
      <Form submitLabel={words.sendLink} onSubmit={submit}>
        <NameField value={name} onInput={setName} />
        {sent && <InfoMessage icon={MailCheck}>{words.linkSent}</InfoMessage>}
      </Form>
    </AuthCard>
  );
}
