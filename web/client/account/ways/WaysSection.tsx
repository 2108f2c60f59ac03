import { ShieldAlert } from "lucide-preact";
import type { SignInMethods } from "../../api/resources/signInMethods";
import { site } from "../../api/resources/site";
import { InfoMessage } from "../../ui/feedback/InfoMessage";
import { Section } from "../../ui/layout/Section";
import { access } from "../../user/access";
import { personalWords } from "../words";
import { CredentialRows } from "./CredentialRows";
import { EmailRows } from "./EmailRows";
import { SecondFactorRow } from "./SecondFactorRow";

interface Props {
  methods: SignInMethods;
  /** Called when a change has ended every other sign-in and token. */
  onOthersEnded: () => void;
}

export function WaysSection({ methods, onOthersEnded }: Props) {
  const words = personalWords.value.ways;
  const { credentials, second_factor, email } = methods;
  return (
    <Section title={words.title}>
      {access.value.lacks_second_factor && (
        <InfoMessage icon={ShieldAlert}>{words.roleWaits}</InfoMessage>
      )}
      <CredentialRows credentials={credentials} />
      <SecondFactorRow on={second_factor} onAdded={onOthersEnded} />
      {(email ?? site.value?.email) && <EmailRows email={email} />}
    </Section>
  );
}
