import { Share2 } from "lucide-preact";
import type { ComponentProps } from "preact";
import { t } from "../../text";
import { pageTitle } from "../hooks/title";
import { Button } from "./Button";

/** Opens the system's share sheet for a link. Where there is none, as over plain HTTP, it is absent. */
export function ShareButton({
  url,
  tone,
}: { url: string } & Pick<ComponentProps<typeof Button>, "tone">) {
  if (!("share" in navigator)) return null;
  // Closing the sheet counts as a failure, and the system reports any other by itself.
  // eslint-disable-next-line no-restricted-properties, damka/oldest-browsers -- Checked above.
  const share = () => void navigator.share({ title: pageTitle.peek(), url }).catch(() => undefined);
  return (
    <Button tone={tone} icon={Share2} onClick={share}>
      {t.actions.share}
    </Button>
  );
}
