import { useEffect, useState } from "preact/hooks";
import { addresses } from "../addresses";
import { identity, me } from "../api/session";
import type { User } from "../api/types";
import { isVisible } from "../browser/visibility";
import { t } from "../text";
import { LinkButton } from "../ui/buttons/Button";
import { Pending } from "../ui/feedback/Notice";
import { useResource } from "../ui/hooks/resource";
import { useTitle } from "../ui/hooks/title";
import { Section } from "../ui/layout/Section";
import { access } from "../user/access";
import { AboutSection } from "./sections/AboutSection";
import { BotSection } from "./sections/BotSection";
import { ChildModeSection } from "./sections/ChildModeSection";
import { DataSection } from "./sections/DataSection";
import { SecuritySection } from "./sections/SecuritySection";
import { SignInsSection, TokensSection } from "./sections/sessionsAndTokens";
import { SignUpButtons } from "./SignUpButtons";
import { loadMethods, myMethods } from "./ways/methods";
import { WaysSection } from "./ways/WaysSection";
import { personalWords } from "./words";

function MemberSections({ user }: { user: User }) {
  const loading = useResource(loadMethods);
  // A new password or second factor ends every sign-in and token, so both lists start over.
  const [endings, setEndings] = useState(0);
  const onEnded = () => setEndings((n) => n + 1);
  const child = access.value.child_mode;
  const methods = myMethods.value;

  // An address is confirmed in another tab. If this fails, what is shown stays.
  useEffect(() => {
    const reread = () => void (isVisible.peek() && loadMethods().catch(() => undefined));
    document.addEventListener("visibilitychange", reread);
    return () => document.removeEventListener("visibilitychange", reread);
  }, []);

  // No form can be shown before it is known whether there is a password to ask for.
  if (!methods) return <Pending nested {...loading} />;
  return (
    <>
      {!child && <AboutSection name={user.name} />}
      <SecuritySection onPasswordChanged={onEnded} />
      {!child && <WaysSection methods={methods} onOthersEnded={onEnded} />}
      <SignInsSection key={`sign-ins ${endings}`} />
      {!child && <TokensSection key={`tokens ${endings}`} />}
      {!child && <BotSection user={user} />}
    </>
  );
}

export function AccountScreen() {
  const words = personalWords.value;
  useTitle(t.shell.account);
  const user = me.value;
  if (!user) return null;
  return (
    <div key={identity.value} class="page account">
      <div class="page__head">
        <h1>{t.shell.account}</h1>
        {user.registered && (
          <LinkButton href={addresses.profile(user.name)}>{words.viewProfile}</LinkButton>
        )}
      </div>
      {user.registered ? (
        <MemberSections user={user} />
      ) : (
        <Section title={words.guest(user.name)} note={t.account.registerNote}>
          <SignUpButtons next={addresses.account} />
        </Section>
      )}
      {(!user.registered || myMethods.value) && (
        <>
          <ChildModeSection />
          <DataSection />
        </>
      )}
    </div>
  );
}
