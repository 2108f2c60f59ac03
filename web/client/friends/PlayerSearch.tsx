import { useEffect, useState } from "preact/hooks";
import { NAME } from "../account/limits";
import { Problem } from "../api/problem";
import { friendApi, MIN_SEARCH } from "../api/resources/friends";
import { myId } from "../api/session";
import type { User } from "../api/types";
import { ErrorMessage } from "../ui/feedback/ErrorMessage";
import { Section } from "../ui/layout/Section";
import { access } from "../user/access";
import type { Friendships } from "./friendships";
import { PlayerRows } from "./PlayerRows";
import { friendWords } from "./words";

/** The server is asked once typing has paused for this long. */
const PAUSE_MS = 250;

interface Found {
  users?: User[];
  problem?: Problem;
}

/** The last answer stays until the next one comes, so that the list does not flicker. */
function useSearch(text: string): Found {
  const [found, setFound] = useState<Found>({});
  useEffect(() => {
    if (Array.from(text).length < MIN_SEARCH) {
      setFound({});
      return;
    }
    let wanted = true;
    const search = () =>
      friendApi.search(text).then(
        ({ items }) => wanted && setFound({ users: items.filter(({ id }) => id !== myId.peek()) }),
        (error: unknown) => wanted && setFound({ problem: Problem.from(error) }),
      );
    const timer = setTimeout(() => void search(), PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text]);
  return found;
}

export function PlayerSearch({ friendships }: { friendships: Friendships }) {
  const words = friendWords.value.search;
  const [text, setText] = useState("");
  const { users, problem } = useSearch(text.trim());
  const advice = access.value.child_mode ? words.childAdvice : words.advice;
  return (
    <Section title={words.title}>
      <div>
        <input
          type="search"
          class="input"
          aria-label={words.label}
          placeholder={words.label}
          maxLength={NAME.maxLength}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <p class="field__note" role="status">
          {users?.length ? words.found(users.length) : `${users ? words.nobody : ""} ${advice}`}
        </p>
      </div>
      <ErrorMessage problem={problem} />
      {users && users.length > 0 && <PlayerRows users={users} friendships={friendships} />}
    </Section>
  );
}
