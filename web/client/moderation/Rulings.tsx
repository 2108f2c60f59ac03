import { ScrollText } from "lucide-preact";
import { Byline } from "../account/Byline";
import { moderationApi, type Ruling } from "../api/moderation";
import { t } from "../text";
import { lookUp } from "../text/lookup";
import { More } from "../ui/More";
import { Notice, Pending } from "../ui/Notice";
import { usePages } from "../ui/pages";

function summary({ action, minutes }: Ruling): string {
  const done = lookUp(t.moderation.done, action) ?? action;
  if (action !== "mute" && action !== "ban") return done;
  return `${done} · ${minutes ? t.moderation.span(minutes) : t.moderation.forGood}`;
}

/** The record of who did what, the newest first. */
export function Rulings() {
  const record = usePages(moderationApi.record);
  if (!record.items) return <Pending nested {...record} />;
  if (record.items.length === 0) {
    return (
      <Notice
        nested
        icon={ScrollText}
        title={t.moderation.noRulings}
        advice={t.moderation.noRulingsAdvice}
      />
    );
  }
  return (
    <>
      <ul class="stack">
        {record.items.map((ruling) => (
          <li key={ruling.id} class="card entry">
            <Byline user={ruling.user} time={ruling.created_at} />
            <div>
              <p>
                <strong>{summary(ruling)}</strong>
              </p>
              {ruling.note && (
                <p class="written" dir="auto">
                  {ruling.note}
                </p>
              )}
              <p class="entry__note">{t.moderation.by(ruling.moderator.name)}</p>
            </div>
          </li>
        ))}
      </ul>
      <More more={record.more} />
    </>
  );
}
