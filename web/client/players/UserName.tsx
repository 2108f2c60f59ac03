import type { Seat } from "../api/types";
import { t } from "../text";
import { shortName, type Named } from "./names";
import { seatName } from "./seats";

interface Props {
  user: Named;
  /** Keeps a person's name to one line. */
  truncated?: boolean;
}

/** A user's name, after their title, and with a badge if they are a bot. In a sentence, use `nameInText`. */
export function UserName({ user, truncated }: Props) {
  const name = (
    <bdi class={truncated || user.bot ? "truncated" : undefined}>
      {user.title && <span class="user-title">{`${user.title} `}</span>}
      {shortName(user)}
    </bdi>
  );
  if (!user.bot) return name;
  // A long name is cut short before its badge is.
  return (
    <span class="bot-name">
      {name} <span class="bot-badge">{t.bot.badge}</span>
    </span>
  );
}

/** Whoever sits in a seat: a user, or a level of the computer. */
export function SeatName({ seat }: { seat: Seat }) {
  if (seat.user) return <UserName user={seat.user} truncated />;
  return <bdi class="truncated">{seatName(seat)}</bdi>;
}
