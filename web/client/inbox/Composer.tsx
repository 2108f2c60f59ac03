import { SendHorizontal, Smile } from "lucide-preact";
import { useState } from "preact/hooks";
import { MutedMessage } from "../account/MutedMessage";
import { MAX_MESSAGE } from "../api/resources/messages";
import { isTouch } from "../browser/media";
import { useDraft } from "../chat/draft";
import { PhrasePicker } from "../chat/PhrasePicker";
import { t } from "../text";
import { Button } from "../ui/buttons/Button";
import { ErrorMessage } from "../ui/feedback/ErrorMessage";
import { access } from "../user/access";

/**
 * The form for a private message. Adults get the set phrases too, since a child receives nothing
 * else.
 */
export function Composer({ onSend }: { onSend: (text: string) => Promise<void> }) {
  const draft = useDraft(onSend);
  const [phrases, setPhrases] = useState(false);
  const child = access.value.child_mode;

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing && !isTouch.value)
      draft.submit(event);
  }

  return (
    <div class="stack composer">
      <MutedMessage />
      <ErrorMessage problem={draft.problem} />
      {(child || phrases) && <PhrasePicker onPick={draft.say} />}
      {!child && (
        <form class="input-row" onSubmit={draft.submit}>
          <Button
            tone="quiet"
            icon={Smile}
            label={t.inbox.phrases}
            onClick={() => setPhrases(!phrases)}
          />
          <textarea
            class="input"
            rows={1}
            dir="auto"
            aria-label={t.inbox.message}
            placeholder={t.inbox.message}
            maxLength={MAX_MESSAGE}
            value={draft.text}
            onInput={(event) => draft.edit(event.currentTarget.value)}
            onKeyDown={onKeyDown}
          />
          <Button
            submit
            tone="primary"
            icon={SendHorizontal}
            label={t.actions.send}
            busy={draft.busy}
          />
        </form>
      )}
    </div>
  );
}
