import { Scale } from "lucide-preact";
import { addresses } from "../addresses";
import type { User } from "../api/types";
import { LinkButton } from "../ui/buttons/Button";
import { moderationWords } from "./words";

export function EvidenceLink({ user, primary }: { user: User; primary?: boolean }) {
  return (
    <LinkButton
      tone={primary ? "primary" : "plain"}
      icon={Scale}
      href={addresses.evidence(user.name)}
    >
      {moderationWords.value.evidence.open}
    </LinkButton>
  );
}
