import { Armchair, Bot, UserRound, type LucideIcon } from "lucide-preact";
import type { Challenge } from "../api/types";
import { nameInText } from "../players/names";
import { t } from "../text";

/** Whether a seat is still kept for the player who was invited. */
export const isReserved = ({ to, players }: Challenge) =>
  to !== null && !players.some(({ id }) => id === to.id);

function Seat({ icon: Icon, words, taken }: { icon: LucideIcon; words: string; taken: boolean }) {
  return (
    <li data-taken={taken}>
      <Icon size={20} aria-hidden />
      <bdi>{words}</bdi>
    </li>
  );
}

/** Who sits at a table that is filling up, and which seats are empty. */
export function Seats({ challenge }: { challenge: Challenge }) {
  const { players, computers, open_seats, to } = challenge;
  const empty = Array.from({ length: open_seats }, (_, seat) =>
    seat === 0 && to && isReserved(challenge)
      ? t.challenge.keptFor(nameInText(to))
      : t.challenge.freeSeat,
  );
  return (
    <div aria-live="polite">
      <ul class="seats" aria-label={t.challenge.seats}>
        {players.map((user) => (
          <Seat key={user.id} icon={UserRound} words={nameInText(user)} taken />
        ))}
        {computers.map(({ level }, seat) => (
          <Seat key={`computer ${seat}`} icon={Bot} words={t.computer(level)} taken />
        ))}
        {empty.map((words, seat) => (
          <Seat key={`empty ${seat}`} icon={Armchair} words={words} taken={false} />
        ))}
      </ul>
    </div>
  );
}
