import { useState } from "preact/hooks";
import { useAction, type Action } from "../ui/hooks/action";

interface Draft extends Omit<Action, "run"> {
  text: string;
  edit: (text: string) => void;
  submit: (event: Event) => void;
  /** Sends a set phrase, and leaves what has been typed. */
  say: (phrase: string) => void;
}

/** A message being written, at a table or in private. It stays if it is refused. */
export function useDraft(send: (text: string) => Promise<void>): Draft {
  const [text, edit] = useState("");
  const { run, ...action } = useAction();

  function submit(event: Event) {
    event.preventDefault();
    if (!text.trim()) return;
    run(async () => {
      await send(text.trim());
      // Whatever was typed while the message travelled is the start of the next one.
      edit((now) => (now.startsWith(text) ? now.slice(text.length) : now));
    });
  }

  return { ...action, text, edit, submit, say: (phrase) => run(() => send(phrase)) };
}
