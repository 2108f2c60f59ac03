import type { ComponentChildren } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import { Problem } from "../../api/problem";
import { puzzleApi } from "../../api/resources/coach";
import { playerApi } from "../../api/resources/players";
import { progressApi } from "../../api/resources/progress";
import { t } from "../../text";
import { Choice } from "../../ui/forms/Choice";
import { useResource } from "../../ui/hooks/resource";

/** If a request fails the answer is yes, because a needless question is better than lost games. */
async function guestHasPlayed(): Promise<boolean> {
  const lists = await Promise.allSettled([
    playerApi.unfinishedGames(1),
    playerApi.history({}),
    progressApi.list(),
    puzzleApi.attempts(),
  ]);
  return lists.some((list) => list.status === "rejected" || list.value.items.length > 0);
}

interface GuestQuestion {
  /** The form field with the question. It is absent if the guest has nothing to bring. */
  field: ComponentChildren;
  /** Resolves to whether the guest's games come along, and rejects if the player has not chosen. */
  answer: () => Promise<boolean>;
}

/** Asks whose the guest's games and stars are: on a shared computer they may be another's. */
export function useGuestQuestion(): GuestQuestion {
  const finding = useMemo(() => guestHasPlayed(), []);
  const asked = useResource(useCallback(() => finding, [finding])).value;
  const [bring, setBring] = useState<boolean>();

  return {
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
    async answer() {
      if (!(await finding)) return false;
      if (bring !== undefined) return bring;
      throw new Problem({ status: 422, code: "guest_undecided" });
    },
  };
}
