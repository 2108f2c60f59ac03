import { SendHorizontal, Smile } from "lucide-preact";
import { useState } from "preact/hooks";
import { access } from "../account/access";
import { MutedRemark } from "../account/MutedRemark";
import { MAX_MESSAGE } from "../api/messages";
import { isTouch } from "../browser/media";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Complaint } from "../ui/Notice";
import { PhrasePicker } from "../ui/PhrasePicker";
import { useAction } from "../ui/request";

/** Grown-ups get the set phrases too, as nothing else reaches a child. */
export function Composer({ onSend }: { onSend: (text: string) => Promise<void> }) {
  const [draft, setDraft] = useState("");
  const [phrases, setPhrases] = useState(false);
  const action = useAction();
  const child = access.value.child_mode;

  function send(event: Event) {
    event.preventDefault();
    if (!draft.trim()) return;
    action.run(async () => {
      await onSend(draft.trim());
      // Whatever was typed while the message travelled is the start of the next one.
      setDraft((now) => (now.startsWith(draft) ? now.slice(draft.length) : now));
    });
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing && !isTouch.value)
      send(event);
  }

  return (
    <div class="composer">
      <MutedRemark />
      <Complaint problem={action.problem} />
      {(child || phrases) && <PhrasePicker onPick={(text) => action.run(() => onSend(text))} />}
      {!child && (
        <form class="input-row" onSubmit={send}>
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
            value={draft}
            onInput={(event) => setDraft(event.currentTarget.value)}
            onKeyDown={onKeyDown}
          />
          <Button
            submit
            tone="primary"
            icon={SendHorizontal}
            label={t.actions.send}
            busy={action.busy}
          />
        </form>
      )}
    </div>
  );
}
