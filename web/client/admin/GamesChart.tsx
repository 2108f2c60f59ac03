import type { Schema } from "../api/types";
import { t } from "../text";
import { formatShortDay } from "../text/dates";
import { adminWords } from "./words";

/** A bare date would be read as midnight in UTC, which is the day before in the Americas. */
const writeDay = (day: string) => formatShortDay(`${day}T12:00`);

/** A bar for each day. To a screen reader it is a list of the days and their numbers. */
export function GamesChart({ days }: { days: Schema["GamesOfDay"][] }) {
  const words = adminWords.value;
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return null;
  const most = Math.max(...days.map(({ games }) => games));
  return (
    <div class="day-chart">
      <h3>{words.gamesByDay}</h3>
      <p class="note">{words.gamesByDayNote({ today: last.games, most })}</p>
      <ol dir="ltr" aria-label={words.gamesByDay}>
        {days.map(({ day, games }) => {
          const reading = `${writeDay(day)} · ${t.profile.played(games)}`;
          return (
            <li key={day} title={reading}>
              <span class="day-chart__bar" style={{ height: `${(100 * games) / (most || 1)}%` }} />
              <span class="visually-hidden">{reading}</span>
            </li>
          );
        })}
      </ol>
      <p class="note day-chart__ends" dir="ltr" aria-hidden>
        <bdi>{writeDay(first.day)}</bdi>
        <bdi>{writeDay(last.day)}</bdi>
      </p>
    </div>
  );
}
