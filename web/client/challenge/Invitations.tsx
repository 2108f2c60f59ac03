import { useLocation } from "preact-iso";
import { useEffect } from "preact/hooks";
import { addresses } from "../addresses";
import type { Challenge } from "../api/types";
import { findVariant } from "../api/variants";
import { useGameFromAfar } from "../game/afar";
import { t } from "../text";
import { variantName } from "../text/variants";
import { LinkButton } from "../ui/Button";
import { Toast } from "../ui/Toast";
import { Answer } from "./Answer";
import { dismiss, inbox, onHold } from "./inbox";
import { isRated } from "./stakes";
import { sideIn, Terms } from "./Terms";

const MOST_SHOWN = 2;

function Invitation({ challenge }: { challenge: Challenge }) {
  const { id, game } = challenge;
  const { path } = useLocation();
  const variant = findVariant(challenge.variant);
  const arrived = Boolean(game && path === addresses.game(game));
  // It may have been played to its end in another tab.
  const over = Boolean(useGameFromAfar(arrived ? null : game)?.outcome);

  useEffect(() => {
    if (arrived || over) dismiss(id);
  }, [arrived, over, id]);

  if (onHold.value && !game) return null;
  if (!variant || arrived || path === addresses.challenge(id)) return null;
  const accepted = challenge.kind === "ticket" ? t.challenge.paired : t.challenge.accepted;
  return (
    <Toast
      title={game ? accepted : t.challenge.from(challenge)}
      note={variantName(variant)}
      onClose={() => dismiss(id)}
    >
      {game ? (
        <LinkButton tone="primary" href={addresses.game(game)}>
          {t.challenge.goToGame}
        </LinkButton>
      ) : (
        <>
          <Terms
            variant={variant}
            terms={{ ...challenge, rated: isRated(challenge) }}
            side={sideIn(challenge, variant, false)}
            setUp={Boolean(challenge.fen)}
          />
          <Answer challenge={challenge} />
        </>
      )}
    </Toast>
  );
}

export function Invitations() {
  return inbox.value
    .slice(-MOST_SHOWN)
    .map((each) => <Invitation key={each.id} challenge={each} />);
}
