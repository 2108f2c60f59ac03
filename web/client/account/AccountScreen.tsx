import { useState } from "preact/hooks";
import { addresses } from "../addresses";
import { me } from "../api/session";
import { t } from "../text";
import { LinkButton } from "../ui/Button";
import { Section } from "../ui/Section";
import { useTitle } from "../ui/title";
import { AboutSection } from "./AboutSection";
import { access } from "./access";
import { ChildModeSection } from "./ChildModeSection";
import { DataSection } from "./DataSection";
import { JoinButtons } from "./JoinButtons";
import { SignInsSection, TokensSection } from "./passes";
import { SecuritySection } from "./SecuritySection";

function MemberSections({ name }: { name: string }) {
  // A new password ends every sign-in and token, so both lists start over.
  const [passwords, setPasswords] = useState(0);
  const child = access.value.child_mode;
  return (
    <>
      {!child && <AboutSection name={name} />}
      <SecuritySection onPasswordChanged={() => setPasswords((n) => n + 1)} />
      <SignInsSection key={`sign-ins ${passwords}`} />
      {!child && <TokensSection key={`tokens ${passwords}`} />}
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
        <MemberSections name={user.name} />
      ) : (
        <Section title={t.personal.guest(user.name)} note={t.account.registerNote}>
          <JoinButtons next={addresses.account} />
        </Section>
      )}
      <ChildModeSection />
      <DataSection user={user} />
    </div>
  );
}
