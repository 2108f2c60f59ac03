import { useState } from "preact/hooks";
import { addresses } from "../addresses";
import { me } from "../api/session";
import type { User } from "../api/types";
import { t } from "../text";
import { LinkButton } from "../ui/buttons/Button";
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

function MemberSections({ user }: { user: User }) {
  // A new password ends every sign-in and token, so both lists start over.
  const [passwords, setPasswords] = useState(0);
  const child = access.value.child_mode;
  return (
    <>
      {!child && <AboutSection name={user.name} />}
      <SecuritySection onPasswordChanged={() => setPasswords((n) => n + 1)} />
      <SignInsSection key={`sign-ins ${passwords}`} />
      {!child && <TokensSection key={`tokens ${passwords}`} />}
      {!child && <BotSection user={user} />}
    </>
  );
}

export function AccountScreen() {
  useTitle(t.personal.title);
  const user = me.value;
  if (!user) return null;
  return (
    <div key={user.id} class="page account">
      <div class="page__head">
        <h1>{t.personal.title}</h1>
        {user.registered && (
          <LinkButton href={addresses.profile(user.name)}>{t.personal.viewProfile}</LinkButton>
        )}
      </div>
      {user.registered ? (
        <MemberSections user={user} />
      ) : (
        <Section title={t.personal.guest(user.name)} note={t.account.registerNote}>
          <SignUpButtons next={addresses.account} />
        </Section>
      )}
      <ChildModeSection />
      <DataSection user={user} />
    </div>
  );
}
