import { addresses } from "../addresses";
import type { Game } from "../api/types";
import { t } from "../text";
import { LinkButton } from "../ui/buttons/Button";
import { nextGame } from "./deadline";

interface Props {
  /** The games in which it is the player's move, the most urgent first. */
  waiting: Game[];
  /** The id of the game on the screen. */
  after?: string;
  tone?: "primary" | "plain";
}

/** Leads to the next game that waits for the player, if there is one, and counts them. */
export function NextGameButton({ waiting, after, tone = "primary" }: Props) {
  const next = nextGame(waiting, after);
  if (!next) return null;
  const count = waiting.filter(({ id }) => id !== after).length;
  return (
    <LinkButton tone={tone} href={addresses.game(next.id)}>
      {t.slowGame.next}
      <span class="next-count" aria-hidden>
        {count}
      </span>
      <span class="visually-hidden">{t.slowGame.waiting(count)}</span>
    </LinkButton>
  );
}
