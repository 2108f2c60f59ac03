import { useLocation } from "preact-iso";
import { useEffect, useState } from "preact/hooks";
import { addresses, localAddress } from "../addresses";
import { me, register, signIn } from "../api/session";
import { t } from "../text";
import { Field, Form } from "../ui/Form";
import { useTitle } from "../ui/title";

const NAME = { minLength: 3, maxLength: 40 };
const PASSWORD = { minLength: 5 };

function CredentialsScreen({ joining }: { joining: boolean }) {
  const { route, query } = useLocation();
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const title = joining ? t.account.register : t.account.signIn;
  const signedIn = me.value?.registered;
  useTitle(title);

  useEffect(() => {
    if (signedIn) route(localAddress(query.next), true);
  }, [signedIn, route, query.next]);

  return (
    <div class="card credentials">
      <div>
        <h1>{title}</h1>
        <p class="muted">{joining ? t.account.registerNote : t.account.signInNote}</p>
      </div>
      <Form
        submitLabel={title}
        onSubmit={() => (joining ? register : signIn)({ name: name.trim(), password })}
      >
        <Field
          label={t.account.name}
          autocomplete="username"
          required
          value={name}
          onInput={setName}
          {...(joining && { ...NAME, note: t.account.nameNote })}
        />
        <Field
          label={t.account.password}
          autocomplete={joining ? "new-password" : "current-password"}
          secret
          required
          value={password}
          onInput={setPassword}
          {...(joining && { ...PASSWORD, note: t.account.passwordNote })}
        />
      </Form>
      <p class="credentials__other">
        {joining ? t.account.haveAccount : t.account.newHere}{" "}
        <a href={(joining ? addresses.signIn : addresses.register)(query.next)}>
          {joining ? t.account.signIn : t.account.register}
        </a>
      </p>
    </div>
  );
}

export const SignInScreen = () => <CredentialsScreen joining={false} />;
export const RegisterScreen = () => <CredentialsScreen joining />;
