import { MailCheck } from "lucide-preact";
import { useState } from "preact/hooks";
import { addresses } from "../../addresses";
import { methodApi } from "../../api/resources/signInMethods";
import { t } from "../../text";
import { InfoMessage } from "../../ui/feedback/InfoMessage";
import { Form } from "../../ui/forms/Form";
import { AuthCard } from "./AuthCard";
import { useLinkTicket } from "./linkTicket";
import { signInWords } from "./words";

/** It waits for a press, because mail filters open links too. */
export function ConfirmEmailScreen() {
  const words = signInWords.value;
  const ticket = useLinkTicket();
  const [confirmed, setConfirmed] = useState<string>();
  const submit = () => methodApi.confirmEmail(ticket).then(() => setConfirmed(ticket));
  return (
    <AuthCard title={words.confirmEmail} footer={<a href={addresses.account}>{t.shell.account}</a>}>
      {confirmed === ticket ? (
        <InfoMessage icon={MailCheck}>{words.emailConfirmed}</InfoMessage>
      ) : (
        <Form key={ticket} submitLabel={words.confirm} onSubmit={submit}>
          <p>{words.confirmNote}</p>
        </Form>
      )}
    </AuthCard>
  );
}
