import type { ComponentChildren } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import { Problem } from "../../api/problem";
import { puzzleApi } from "../../api/resources/coach";
import { playerApi } from "../../api/resources/players";
import { progressApi } from "../../api/resources/progress";
import { me } from "../../api/session";
import { localGames } from "../../local/games/store";
import { unsentResults } from "../../local/results";
import { leaveGuest } from "../../local/userChange";
import { t } from "../../text";
import { Choice } from "../../ui/forms/Choice";
import { useResource } from "../../ui/hooks/resource";

/** If a request fails the answer is yes, because a needless question is better than lost games. */
async function guestHasPlayed(): Promise<boolean> {
  if (me.peek()?.registered) return false;
  if (localGames.peek().length > 0 || unsentResults.peek().length > 0) return true;
  const lists = await Promise.allSettled([
    playerApi.unfinishedGames(1),
    playerApi.history({}),
    progressApi.list(),
    puzzleApi.attempts(),
  ]);
  return lists.some((list) => list.status === "rejected" || list.value.items.length > 0);
}

interface GuestQuestion {
  /** Whether there is anything to ask. It is undefined until that is known. */
  asked: boolean | undefined;
  /** The form field with the question. It is absent if the guest has nothing to bring. */
  field: ComponentChildren;
  /** Sends the request with the answer, and rejects if the player has not chosen. */
  signIn: (request: (bringGuest: boolean) => Promise<void>) => Promise<void>;
}

/** Asks whose the guest's games and stars are: on a shared computer they may be another's. */
export function useGuestQuestion(): GuestQuestion {
  const finding = useMemo(() => guestHasPlayed(), []);
  const asked = useResource(useCallback(() => finding, [finding])).value;
  const [bring, setBring] = useState<boolean>();

  return {
    asked,
    field: asked && (
      <Choice
        legend={t.account.guestQuestion}
        note={t.account.guestNote}
        options={[
          { value: true, label: t.account.bringGuest },
          { value: false, label: t.account.leaveGuest },
        ]}
        value={bring}
        onChange={setBring}
      />
    ),
    async signIn(request) {
      // Somebody who is signed in already leaves no guest behind.
      if (me.peek()?.registered) return request(false);
      const answer = (await finding) && bring;
      if (answer === undefined) throw new Problem({ status: 422, code: "guest_undecided" });
      await leaveGuest(() => request(answer), answer);
    },
  };
}
