import type { ComponentChildren } from "preact";
import { useLocation } from "preact-iso";
import { useEffect, useRef } from "preact/hooks";
import { localAddress } from "../../addresses";
import { unconfirmedCode } from "../../api/session";
import { t } from "../../text";
import { useTitle } from "../../ui/hooks/title";
import { RecoveryCode } from "../RecoveryCode";

export interface CardProps {
  title: string;
  note?: string;
  /** Once this is true and any recovery code has been saved, the card leads on. */
  done?: boolean;
  /** Where it leads, if not to `?next=`. */
  next?: string;
  footer?: ComponentChildren;
  children?: ComponentChildren;
}

/** The frame of every step of signing in. A new recovery code takes its place until it is saved. */
export function AuthCard({ title, note, done, next, footer, children }: CardProps) {
  const { route, query } = useLocation();
  const code = unconfirmedCode.value;
  const heading = useRef<HTMLHeadingElement>(null);
  const onward = done && !code && localAddress(next ?? query.next);
  useTitle(title);

  useEffect(() => {
    if (onward) route(onward, true);
  }, [onward, route]);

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
        {!code && note && <p class="muted">{note}</p>}
      </div>
      {code ? (
        <RecoveryCode code={code} />
      ) : (
        <>
          {children}
          {footer && <div class="auth-form__footer">{footer}</div>}
        </>
      )}
    </div>
  );
}
