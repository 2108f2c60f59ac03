import type { ComponentChildren } from "preact";
import { useLocation } from "preact-iso";
import { useEffect, useRef, useState } from "preact/hooks";
import { localAddress } from "../addresses";
import { me } from "../api/session";
import { t } from "../text";
import { Form } from "../ui/Form";
import { useTitle } from "../ui/title";
import { RecoveryCode } from "./RecoveryCode";

interface Props {
  title: string;
  note: string;
  submitLabel?: string;
  /** Signs the player in, and gives the new recovery code if there is one. */
  onSubmit: () => Promise<string | undefined>;
  footer: ComponentChildren;
  children: ComponentChildren;
}

/** A form that ends with the player signed in, and then leads on to `?next=`. */
export function Entrance({ title, note, submitLabel = title, onSubmit, footer, children }: Props) {
  const { route, query } = useLocation();
  const [submitting, setSubmitting] = useState(false);
  const [code, setCode] = useState<string>();
  const heading = useRef<HTMLHeadingElement>(null);
  const registered = me.value?.registered;
  // The code must not stay on the screen after a sign-out, for the next person to find.
  const done = !submitting && (code ? !registered : registered);
  useTitle(title);

  useEffect(() => {
    if (done) route(localAddress(query.next), true);
  }, [done, route, query.next]);

  useEffect(() => {
    if (code) heading.current?.focus();
  }, [code]);

  function submit() {
    setSubmitting(true);
    return onSubmit()
      .then(setCode)
      .finally(() => setSubmitting(false));
  }

  return (
    <div class="card entrance">
      <div class="entrance__head">
        <img src="/favicon.svg" alt="" width={48} height={48} />
        <h1 ref={heading} tabindex={-1}>
          {code ? t.account.codeTitle : title}
        </h1>
        {!code && <p class="muted">{note}</p>}
      </div>
      {code ? (
        <RecoveryCode code={code} onKept={() => setCode(undefined)} />
      ) : (
        <>
          <Form submitLabel={submitLabel} onSubmit={submit}>
            {children}
          </Form>
          <div class="entrance__footer">{footer}</div>
        </>
      )}
    </div>
  );
}
