import { ScrollText } from "lucide-preact";
import { addresses } from "../addresses";
import { moderationApi, type ModerationAction } from "../api/resources/moderation";
import { Byline } from "../players/Byline";
import { nameInText } from "../players/names";
import { lookUp } from "../text/lookup";
import { ModerationList } from "./ModerationList";
import { writeSpan } from "./span";
import { moderationWords } from "./words";

/** Where the subject of an action is. One that was deleted or hidden has no page. */
const PAGES: Record<string, (id: string) => string> = {
  edit_club: addresses.club,
  edit_tournament: addresses.tournament,
  end_tournament: addresses.tournament,
  edit_league: addresses.league,
};

function summary({ action, minutes, note }: ModerationAction): string {
  const done = lookUp(moderationWords.value.done, action) ?? action;
  if (action === "set_role")
    return `${done} · ${lookUp(moderationWords.value.roles, note) ?? note}`;
  if (action !== "mute" && action !== "ban") return done;
  return `${done} · ${minutes ? writeSpan(minutes) : moderationWords.value.forGood}`;
}

function Summary({ entry }: { entry: ModerationAction }) {
  const page = entry.subject && lookUp(PAGES, entry.action)?.(entry.subject);
  return <strong>{page ? <a href={page}>{summary(entry)}</a> : summary(entry)}</strong>;
}

/** The record of who did what, the newest first. */
export function ActionLog() {
  return (
    <ModerationList
      load={moderationApi.record}
      empty={{
        icon: ScrollText,
        title: moderationWords.value.noRulings,
        advice: moderationWords.value.noRulingsAdvice,
      }}
    >
      {(entry) => (
        <li key={entry.id} class="card entry">
          <Byline user={entry.user} time={entry.created_at} />
          {entry.message_text && (
            <blockquote class="quote written" dir="auto">
              {entry.message_text}
            </blockquote>
          )}
          <div>
            <p>
              <Summary entry={entry} />
            </p>
            {entry.note && entry.action !== "set_role" && (
              <p class="written" dir="auto">
                {entry.note}
              </p>
            )}
            <p class="note">{moderationWords.value.by(nameInText(entry.moderator))}</p>
          </div>
        </li>
      )}
    </ModerationList>
  );
}
