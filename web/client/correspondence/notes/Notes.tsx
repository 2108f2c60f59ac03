import { useEffect, useRef } from "preact/hooks";
import { myId } from "../../api/session";
import { isVisible } from "../../browser/visibility";
import { t } from "../../text";
import { Button } from "../../ui/buttons/Button";
import { ErrorMessage } from "../../ui/feedback/ErrorMessage";
import { Pending } from "../../ui/feedback/Notice";
import { TextArea } from "../../ui/forms/TextArea";
import { correspondenceWords } from "../words";
import { editNotes, notesOf, sendDrafts, syncNotes } from "./drafts";

const MAX_LENGTH = 2000;
/** Notes are sent when the typing has paused for this long. */
const PAUSE_MS = 800;

/** The player's private notes on a game. They save themselves. */
export function Notes({ game }: { game: string }) {
  const words = correspondenceWords.value.notes;
  const user = myId.value ?? "";
  const { text, problem, unsent } = notesOf(user, game);
  const timer = useRef<ReturnType<typeof setTimeout>>();
  const sync = () => syncNotes(user, game);

  // A page that goes out of view may never run again, and one that returns may be out of date.
  useEffect(() => {
    const stop = isVisible.subscribe((shown) => (shown ? syncNotes(user, game) : sendDrafts()));
    return () => {
      stop();
      clearTimeout(timer.current);
      sendDrafts();
    };
  }, [user, game]);

  function edit(typed: string) {
    editNotes(user, game, typed);
    clearTimeout(timer.current);
    timer.current = setTimeout(sendDrafts, PAUSE_MS);
  }

  if (text === undefined) return <Pending nested problem={problem} reload={sync} />;
  const failed = unsent ? problem : undefined;
  return (
    <div class="notes">
      <TextArea label={words.label} value={text} maxLength={MAX_LENGTH} onInput={edit} />
      <p class="note notes__state">
        <span role="status">
          {failed ? words.kept : unsent ? words.saving : text && t.actions.saved}
        </span>
        <span>{words.length({ used: text.length, max: MAX_LENGTH })}</span>
      </p>
      <ErrorMessage problem={failed} />
      {failed && <Button onClick={sync}>{t.actions.retry}</Button>}
    </div>
  );
}
