import { useLocation } from "preact-iso";
import { useEffect } from "preact/hooks";
import { addresses } from "../addresses";
import { findVariant } from "../api/resources/variants";
import { myGames } from "../api/socket/connection";
import type { Challenge } from "../api/types";
import { nameInText } from "../players/names";
import { playSound } from "../sound/sounds";
import { t } from "../text";
import { variantName } from "../text/variants";
import { LinkButton } from "../ui/buttons/Button";
import { Toast } from "../ui/feedback/Toast";
import { AnswerButtons } from "./AnswerButtons";
import { botGamesLeft, useLeaveBotGames } from "./botGames";
import { invitationText } from "./invitationText";
import { challengeNotices, dismiss, invitationsHeld, seatsOf } from "./myChallenges";
import { termsOf } from "./termLabels";
import { sideIn, TermTags } from "./TermTags";

const MOST_SHOWN = 2;
/** The screens that list the player's correspondence games. */
const LIST_SLOW_GAMES = [addresses.home, addresses.correspondence];

/** Whether the screen at this address already shows what the challenge's notice would say. */
function isShownAt(path: string, { id, game, rematch_of, days_per_move }: Challenge): boolean {
  if (game && days_per_move && LIST_SLOW_GAMES.includes(path)) return true;
  if (game) return path === addresses.game(game);
  return path === (rematch_of ? addresses.game(rematch_of) : addresses.challenge(id));
}

function titleOf(challenge: Challenge): string {
  const { status, kind, to } = challenge;
  if (status === "open") return invitationText(challenge);
  if (status === "accepted") return kind === "ticket" ? t.challenge.paired : t.challenge.accepted;
  // At a table for three, it is not known who declined.
  return to && seatsOf(challenge) === 2
    ? t.challenge.declinedBy(nameInText(to))
    : t.challenge.cancelled;
}

function Invitation({ challenge }: { challenge: Challenge }) {
  const { id, status, game } = challenge;
  const { path } = useLocation();
  const variant = findVariant(challenge.variant);
  const shown = isShownAt(path, challenge);
  // A correspondence game can wait, so only a live one breaks in on a timed game.
  const urgent = game !== null && !challenge.days_per_move;
  const endsBotGame =
    urgent && botGamesLeft(myGames.value ?? [], path, addresses.game(game)).length > 0;

  // An open invitation comes back when the player leaves its screen. Other news is told once.
  useEffect(() => {
    if (shown && status !== "open") dismiss({ id, status });
  }, [shown, id, status]);

  // The player's eyes are on the board, and the person's game will not wait for long.
  useEffect(() => {
    if (endsBotGame && !shown) playSound("notice");
  }, [endsBotGame, shown]);

  if (!variant || shown || path === addresses.challenge(id)) return null;
  if (invitationsHeld.value && !urgent) return null;
  return (
    <Toast
      title={endsBotGame ? t.challenge.personFound : titleOf(challenge)}
      note={endsBotGame ? t.challenge.botGameVoid : variantName(variant)}
      slim={invitationsHeld.value}
      onClose={() => dismiss(challenge)}
    >
      {game && (
        <LinkButton tone="primary" href={addresses.game(game)}>
          {t.challenge.goToGame}
        </LinkButton>
      )}
      {status === "open" && (
        <>
          <TermTags
            variant={variant}
            terms={termsOf(challenge)}
            side={sideIn(challenge, variant, false)}
          />
          <AnswerButtons challenge={challenge} />
        </>
      )}
    </Toast>
  );
}

/** The notices, over any screen, of challenges that need the player's attention. */
export function ChallengeToasts() {
  useLeaveBotGames();
  return challengeNotices.value
    .slice(-MOST_SHOWN)
    .map((each) => <Invitation key={each.id} challenge={each} />);
}
