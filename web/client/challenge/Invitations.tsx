import { X } from "lucide-preact";
import { useLocation } from "preact-iso";
import { useEffect } from "preact/hooks";
import { addresses } from "../addresses";
import type { Challenge } from "../api/types";
import { findVariant } from "../api/variants";
import { t } from "../text";
import { variantName } from "../text/variants";
import { Button, LinkButton } from "../ui/Button";
import { Answer } from "./Answer";
import { dismiss, inbox, onHold } from "./inbox";
import { sideIn, Terms } from "./Terms";

const MOST_SHOWN = 2;

function Invitation({ challenge }: { challenge: Challenge }) {
  const { id, game } = challenge;
  const { path } = useLocation();
  const variant = findVariant(challenge.variant);
  const arrived = Boolean(game && path === addresses.game(game));

  useEffect(() => {
    if (arrived) dismiss(id);
  }, [arrived, id]);

  if (onHold.value && !game) return null;
  if (!variant || arrived || path === addresses.challenge(id)) return null;
  const accepted = challenge.kind === "ticket" ? t.challenge.paired : t.challenge.accepted;
  return (
    <div class="card invitation">
      <div class="invitation__head">
        <p>
          <strong>{game ? accepted : t.challenge.from(challenge)}</strong>
          <span class="muted">{variantName(variant)}</span>
        </p>
        <Button tone="quiet" icon={X} label={t.actions.close} onClick={() => dismiss(id)} />
      </div>
      {game ? (
        <LinkButton tone="primary" href={addresses.game(game)}>
          {t.challenge.goToGame}
        </LinkButton>
      ) : (
        <>
          <Terms
            variant={variant}
            terms={challenge}
            side={sideIn(challenge, variant, false)}
            setUp={Boolean(challenge.fen)}
          />
          <Answer challenge={challenge} />
        </>
      )}
    </div>
  );
}

/** Shown over any screen, without taking the focus from it. */
export function Invitations() {
  return (
    <aside class="invitations" aria-label={t.challenge.invitations} aria-live="polite">
      {inbox.value.slice(-MOST_SHOWN).map((challenge) => (
        <Invitation key={challenge.id} challenge={challenge} />
      ))}
    </aside>
  );
}
