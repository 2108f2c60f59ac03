import { useEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../../api/problem";
import { retry } from "../../api/retry";
import type { Resource } from "../../ui/hooks/resource";

/**
 * The server's answer about the position that `key` names; without a key, nothing is asked.
 * Answers are kept, and a position that is only stepped through within `delayMs` costs no request.
 */
export function useCachedRequest<T>(
  key: string | undefined,
  delayMs: number,
  ask: (signal: AbortSignal) => Promise<T>,
): Resource<T> {
  const [answers] = useState(() => new Map<string, T>());
  const [last, setLast] = useState<{ key: string; problem?: Problem }>();
  const [attempt, setAttempt] = useState(0);
  const latest = useRef(ask);
  latest.current = ask;

  useEffect(() => {
    if (key === undefined || answers.has(key)) return;
    const [asked, controller] = [latest.current, new AbortController()];
    const { signal } = controller;
    setLast(undefined);
    const timer = setTimeout(() => {
      retry(() => asked(signal), 3).then(
        (answer) => {
          if (signal.aborted) return;
          answers.set(key, answer);
          setLast({ key });
        },
        (error: unknown) => signal.aborted || setLast({ key, problem: Problem.from(error) }),
      );
    }, delayMs);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [key, delayMs, answers, attempt]);

  return {
    value: key === undefined ? undefined : answers.get(key),
    problem: last?.key === key ? last?.problem : undefined,
    reload: () => setAttempt(attempt + 1),
  };
}
