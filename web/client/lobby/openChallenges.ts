import { useCallback, useEffect, useState } from "preact/hooks";
import { Problem } from "../api/problem";
import { socket } from "../api/socket/connection";
import type { Challenge, PushFrame } from "../api/types";
import type { Resource } from "../ui/hooks/resource";

/** News of the lobby can be lost while the socket stays up, so the whole list is asked for again. */
const RENEW_MS = 20_000;

/** New challenges go to the end, so that none slides under a pointer that aims at another. */
function afterNews(offers: Challenge[] | undefined, frame: PushFrame): Challenge[] | undefined {
  if (frame.type === "lobby") return [...frame.items].reverse();
  if (frame.type !== "challenge" || frame.challenge.kind !== "lobby" || !offers) return offers;
  const { id, status } = frame.challenge;
  if (status !== "open") return offers.filter((each) => each.id !== id);
  return offers.some((each) => each.id === id)
    ? offers.map((each) => (each.id === id ? frame.challenge : each))
    : [...offers, frame.challenge];
}

/** The lobby's open challenges, the oldest first, as they change. */
export function useOpenChallenges(): Resource<Challenge[]> {
  const [value, setOffers] = useState<Challenge[]>();
  const [problem, setProblem] = useState<Problem>();

  const watch = useCallback(() => {
    setProblem(undefined);
    socket
      .request({ type: "watch_lobby" })
      .catch((error: unknown) => setProblem(Problem.from(error)));
  }, []);

  useEffect(() => {
    const renewal = setInterval(watch, RENEW_MS);
    const stop = socket.listen({
      connected: watch,
      frame: (frame) => setOffers((offers) => afterNews(offers, frame)),
    });
    return () => {
      clearInterval(renewal);
      stop();
      // Without a connection there is nothing to stop.
      socket.request({ type: "unwatch_lobby" }).catch(() => undefined);
    };
  }, [watch]);

  return { value, problem, reload: watch };
}
