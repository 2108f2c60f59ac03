import { ShieldCheck } from "lucide-preact";
import { useState } from "preact/hooks";
import { moderationApi, type Restriction } from "../api/resources/moderation";
import { Byline } from "../players/Byline";
import { formatMoment, isForGood } from "../text/dates";
import { Button } from "../ui/buttons/Button";
import { ErrorMessage } from "../ui/feedback/ErrorMessage";
import { useAction } from "../ui/hooks/action";
import { ModerationList } from "./ModerationList";
import { moderationWords } from "./words";

const KINDS = [
  { end: "banned_until", given: "ban", lift: "unban" },
  { end: "muted_until", given: "mute", lift: "unmute" },
] as const;

type Kind = (typeof KINDS)[number];

const writeEnd = (end: string) =>
  isForGood(end) ? moderationWords.value.forGood : moderationWords.value.until(formatMoment(end));

function Restricted({ entry, onFreed }: { entry: Restriction; onFreed: () => void }) {
  const request = useAction();
  const [kinds, setKinds] = useState(KINDS.filter((kind) => entry[kind.end]));

  async function lift(kind: Kind) {
    await moderationApi.act({ action: kind.lift, user: entry.user.name });
    if (kinds.length === 1) onFreed();
    else setKinds(kinds.filter((other) => other !== kind));
  }

  return (
    <li class="card entry">
      <Byline user={entry.user} />
      <div>
        {kinds.map(({ given, end }) => (
          <p
            key={given}
          >{`${moderationWords.value.done[given]} · ${writeEnd(entry[end] ?? "")}`}</p>
        ))}
      </div>
      <ErrorMessage problem={request.problem} />
      <div class="actions">
        {kinds.map((kind) => (
          <Button key={kind.lift} onClick={() => request.run(() => lift(kind))}>
            {moderationWords.value.measures[kind.lift]}
          </Button>
        ))}
      </div>
    </li>
  );
}

/** Who is muted or banned now. */
export function Restrictions() {
  return (
    <ModerationList
      load={moderationApi.restrictions}
      empty={{
        icon: ShieldCheck,
        title: moderationWords.value.noRestricted,
        advice: moderationWords.value.noRestrictedAdvice,
      }}
    >
      {(entry, drop) => <Restricted key={entry.user.id} entry={entry} onFreed={drop} />}
    </ModerationList>
  );
}
