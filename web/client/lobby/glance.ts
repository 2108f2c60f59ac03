import { useEffect, useState } from "preact/hooks";
import { poll } from "../api/poll";
import { Problem } from "../api/problem";
import type { Page } from "../api/types";
import { isVisible } from "../browser/visibility";
import type { Resource } from "../ui/hooks/resource";

const PAUSE_MS = 4000;
/** The server's largest page. */
const MOST = 100;

interface Glance<T> extends Resource<T> {
  /** Undefined when the whole list is shown, or as much of it as can be. */
  more?: () => Promise<void>;
}

/**
 * The head of a list of which the socket tells nothing, fetched again while the page is in view.
 * The last answer stays through a failure. Pass a stable `load`.
 */
export function useGlance<T extends Page<unknown>>(
  load: (limit: number) => Promise<T>,
  step: number,
): Glance<T> {
  const [state, setState] = useState<{ value?: T; problem?: Problem }>({});
  const [wish, setWish] = useState({ limit: step });
  const visible = isVisible.value;

  useEffect(() => {
    if (!visible) return;
    const look = () =>
      load(wish.limit).then(
        (value) => ({ value, problem: undefined }),
        (error: unknown) => ({ problem: Problem.from(error) }),
      );
    return poll(look, PAUSE_MS, (news) => setState((shown) => ({ ...shown, ...news })));
  }, [load, wish, visible]);

  function widen() {
    setWish({ limit: Math.min(MOST, 3 * wish.limit) });
    return Promise.resolve();
  }
  return {
    ...state,
    reload: () => setWish({ ...wish }),
    more: state.value?.next && wish.limit < MOST ? widen : undefined,
  };
}
