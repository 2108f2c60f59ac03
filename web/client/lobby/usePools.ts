import { useState } from "preact/hooks";
import type { Challenge, Pool } from "../api/types";
import { useTopic } from "../ui/hooks/topic";
import { withoutOwn } from "./pools";

/** The pools in which somebody other than the player waits. */
export function usePools(ticket: Challenge | undefined): Pool[] {
  // The counts are seconds old, so any ticket that was open since they came may be among them.
  const [counted] = useState(() => new Map<string, Challenge>());
  const pools = useTopic("pools", () => counted.clear()).value?.pools;
  if (ticket) counted.set(ticket.id, ticket);
  return withoutOwn(pools ?? [], [...counted.values()]);
}
