import { Lock, ShieldAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { addresses } from "../addresses";
import { t } from "../text";
import { LinkButton } from "../ui/buttons/Button";
import { Notice, Pending } from "../ui/feedback/Notice";
import { useResource } from "../ui/hooks/resource";
import { access, refreshAccess } from "../user/access";
import { moderationWords } from "./words";

/** The role may have been given or taken away since the page opened. */
const checkRole = () => refreshAccess().then(() => true);

interface Props {
  needs: "moderator" | "administrator";
  children: ComponentChildren;
}

/** Shows a screen to those who have the role, and tells anybody else why not. */
export function StaffOnly({ needs, children }: Props) {
  const words = moderationWords.value;
  const checking = useResource(checkRole);
  if (!checking.value) return <Pending {...checking} />;
  if (access.value[needs]) return <>{children}</>;
  if (access.value.lacks_second_factor) {
    return (
      <Notice icon={ShieldAlert} title={words.needsFactor} advice={words.needsFactorAdvice}>
        <LinkButton tone="primary" href={addresses.account}>
          {t.shell.account}
        </LinkButton>
      </Notice>
    );
  }
  const title = needs === "moderator" ? words.closed : words.administratorsOnly;
  return (
    <Notice icon={Lock} title={title} advice={words.closedAdvice}>
      <LinkButton tone="primary" href={addresses.home}>
        {t.actions.home}
      </LinkButton>
    </Notice>
  );
}
