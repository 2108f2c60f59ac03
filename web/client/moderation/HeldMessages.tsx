import { ShieldCheck } from "lucide-preact";
import { moderationApi } from "../api/resources/moderation";
import type { Message } from "../api/types";
import { Byline } from "../players/Byline";
import { Button } from "../ui/buttons/Button";
import { ErrorMessage } from "../ui/feedback/ErrorMessage";
import { useAction } from "../ui/hooks/action";
import { ModerationList } from "./ModerationList";
import { Place } from "./Place";
import { moderationWords } from "./words";

function HeldMessage({ message, onDecided }: { message: Message; onDecided: () => void }) {
  const request = useAction();
  const decide = (action: string) =>
    request.run(() => moderationApi.act({ action, message: message.id }).then(onDecided));
  return (
    <li class="card entry">
      <Byline user={message.user} time={message.sent_at} />
      <Place of={message} />
      <blockquote class="quote written" dir="auto">
        {message.text}
      </blockquote>
      <ErrorMessage problem={request.problem} />
      <div class="actions">
        <Button tone="primary" onClick={() => decide("approve_message")}>
          {moderationWords.value.approve}
        </Button>
        <Button onClick={() => decide("remove_message")}>
          {moderationWords.value.measures.remove_message}
        </Button>
      </div>
    </li>
  );
}

/** The messages that the filter has held for a moderator, the newest first. */
export function HeldMessages() {
  return (
    <ModerationList
      load={moderationApi.held}
      empty={{
        icon: ShieldCheck,
        title: moderationWords.value.noHeld,
        advice: moderationWords.value.noHeldAdvice,
      }}
    >
      {(message, drop) => <HeldMessage key={message.id} message={message} onDecided={drop} />}
    </ModerationList>
  );
}
