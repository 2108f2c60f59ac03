import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { addresses } from "../../addresses";
import { site } from "../../api/resources/site";
import { me, register } from "../../api/session";
import { t } from "../../text";
import { Form } from "../../ui/forms/Form";
import { NameField, PasswordField } from "../credentialFields";
import { AuthCard } from "./AuthCard";
import { OtherWays } from "./OtherWays";

export function RegisterScreen() {
  const { next } = useLocation().query;
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  return (
    <AuthCard
      title={t.account.register}
      note={t.account.registerNote}
      done={me.value?.registered}
      footer={
        <p>
          {t.account.haveAccount} <a href={addresses.signIn(next)}>{t.account.signIn}</a>
        </p>
      }
    >
      <Form
        submitLabel={t.account.register}
        onSubmit={() => register({ name: name.trim(), password })}
      >
        <NameField isNew value={name} onInput={setName} />
        <PasswordField isNew value={password} onInput={setPassword} />
      </Form>
      <OtherWays providers={site.value?.providers} next={next} />
    </AuthCard>
  );
}
