import { useLocation } from "preact-iso";
import { useEffect } from "preact/hooks";
import { addresses } from "../addresses";
import { findVariant } from "../api/resources/variants";
import type { Challenge } from "../api/types";
import { useGameFromAfar } from "../game/state/remote";
import { t } from "../text";
import { variantName } from "../text/variants";
import { LinkButton } from "../ui/buttons/Button";
import { Toast } from "../ui/feedback/Toast";
import { AnswerButtons } from "./AnswerButtons";
import { challengeNotices, dismiss, invitationsHeld } from "./myChallenges";
import { isRated } from "./rated";
import { sideIn, TermTags } from "./TermTags";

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

  if (invitationsHeld.value && !game) return null;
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
          <TermTags
            variant={variant}
            terms={{ ...challenge, rated: isRated(challenge) }}
            side={sideIn(challenge, variant, false)}
            setUp={Boolean(challenge.fen)}
          />
          <AnswerButtons challenge={challenge} />
        </>
      )}
    </Toast>
  );
}

export function Invitations() {
  return challengeNotices.value
    .slice(-MOST_SHOWN)
    .map((each) => <Invitation key={each.id} challenge={each} />);
}
