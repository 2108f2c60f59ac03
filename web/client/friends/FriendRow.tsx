import { ChevronDown, Eye, Mail, Swords } from "lucide-preact";
import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { addresses } from "../addresses";
import type { Friend } from "../api/resources/friends";
import type { Variant } from "../api/types";
import { ChallengeButton } from "../challenge/ChallengeButton";
import { challengeFriend } from "../newGame/start";
import { nameInText } from "../players/names";
import { PlayerLink } from "../players/PlayerLink";
import { t } from "../text";
import { Button, LinkButton } from "../ui/buttons/Button";
import { ErrorMessage } from "../ui/feedback/ErrorMessage";
import { useAction } from "../ui/hooks/action";
import { statusOf } from "./friendships";
import { RelationButtons } from "./RelationButtons";
import { Score } from "./Score";
import { friendWords } from "./words";

/**
 * A friend, whom one tap challenges in this variant or watches. The rest unfolds beneath. A game
 * with a bot has terms of its own, so there the tap opens their dialog.
 */
export function FriendRow({ friend, variant }: { friend: Friend; variant: Variant }) {
  const words = friendWords.value;
  const { name, game } = friend;
  const named = nameInText(friend);
  const { route } = useLocation();
  const action = useAction();
  const [open, setOpen] = useState(false);
  const status = statusOf(friend);
  const challenge = async () => route(await challengeFriend(variant, name));

  return (
    <li class="friend" data-status={status}>
      <div class="friend__name">
        <PlayerLink user={friend} />
        <span class="friend__status">{words.status[status]}</span>
      </div>
      {game && <LinkButton icon={Eye} label={words.watch(named)} href={addresses.game(game)} />}
      {friend.bot ? (
        <ChallengeButton bare user={friend} variant={variant} />
      ) : (
        <Button
          tone={status === "online" ? "primary" : "plain"}
          icon={Swords}
          label={t.profile.challengeTo(named)}
          busy={action.busy}
          onClick={() => action.run(challenge)}
        />
      )}
      <button
        type="button"
        class="button button--quiet button--icon"
        aria-expanded={open}
        aria-label={words.more(named)}
        title={words.more(named)}
        onClick={() => setOpen(!open)}
      >
        <ChevronDown size={18} aria-hidden />
      </button>
      <ErrorMessage problem={action.problem} />
      {open && (
        <div class="stack friend__more">
          <Score name={name} />
          <div class="actions">
            <LinkButton icon={Mail} href={addresses.conversation(name)}>
              {t.profile.message}
            </LinkButton>
            <RelationButtons user={friend} relation="friends" />
          </div>
        </div>
      )}
    </li>
  );
}
