import type { ComponentChildren } from "preact";
import { useLocation } from "preact-iso";
import { useEffect, useRef } from "preact/hooks";
import { localAddress } from "../../addresses";
import { me, unconfirmedCode } from "../../api/session";
import { t } from "../../text";
import { Form } from "../../ui/forms/Form";
import { useTitle } from "../../ui/hooks/title";
import { RecoveryCode } from "../RecoveryCode";

interface Props {
  title: string;
  note: string;
  submitLabel?: string;
  /** Signs the player in. */
  onSubmit: () => Promise<void>;
  footer: ComponentChildren;
  children: ComponentChildren;
}

/** A form that ends with the player signed in, and then leads on to `?next=`. */
export function AuthForm({ title, note, submitLabel = title, onSubmit, footer, children }: Props) {
  const { route, query } = useLocation();
  const code = unconfirmedCode.value;
  const heading = useRef<HTMLHeadingElement>(null);
  const done = me.value?.registered && !code;
  useTitle(title);

  useEffect(() => {
    if (done) route(localAddress(query.next), true);
  }, [done, route, query.next]);

  useEffect(() => {
    if (code) heading.current?.focus();
  }, [code]);

  return (
    <div class="card stack auth-form">
      <div class="auth-form__head">
        <img src="/favicon.svg" alt="" width={48} height={48} />
        <h1 ref={heading} tabindex={-1}>
          {code ? t.account.codeTitle : title}
        </h1>
        {!code && <p class="muted">{note}</p>}
      </div>
      {code ? (
        <RecoveryCode code={code} />
      ) : (
        <>
          <Form submitLabel={submitLabel} onSubmit={onSubmit}>
            {children}
          </Form>
          <div class="auth-form__footer">{footer}</div>
        </>
      )}
    </div>
  );
}
