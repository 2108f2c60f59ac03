import { Baby, MessagesSquare } from "lucide-preact";
import { useState } from "preact/hooks";
import { MutedMessage } from "../account/MutedMessage";
import { MAX_MESSAGE, messageApi } from "../api/resources/messages";
import type { Message } from "../api/types";
import { t } from "../text";
import { Notice, Pending } from "../ui/feedback/Notice";
import { Form } from "../ui/forms/Form";
import { TextArea } from "../ui/forms/TextArea";
import { usePages } from "../ui/hooks/pages";
import { LoadMoreButton } from "../ui/LoadMoreButton";
import { access } from "../user/access";
import { Entry } from "./Entry";

function OpenBook() {
  const book = usePages(messageApi.guestBook);
  const [draft, setDraft] = useState("");
  const replace = (id: string, by: Message[]) =>
    book.edit((all) => all.flatMap((entry) => (entry.id === id ? by : entry)));

  async function sign() {
    await messageApi.signGuestBook(draft);
    setDraft("");
    book.reload();
  }

  return (
    <div class="stack">
      <div class="card section">
        <MutedMessage />
        <Form submitLabel={t.guestBook.publish} onSubmit={sign}>
          <TextArea
            label={t.guestBook.yourEntry}
            note={t.guestBook.entryNote}
            required
            maxLength={MAX_MESSAGE}
            value={draft}
            onInput={setDraft}
          />
        </Form>
      </div>
      {!book.items && <Pending nested {...book} />}
      {book.items?.length === 0 && (
        <Notice
          nested
          icon={MessagesSquare}
          title={t.guestBook.empty}
          advice={t.guestBook.emptyAdvice}
        />
      )}
      <ul class="stack">
        {book.items?.map((entry) => (
          <Entry
            key={entry.id}
            entry={entry}
            onAnswered={(answered) => replace(entry.id, [answered])}
            onDeleted={() => replace(entry.id, [])}
          />
        ))}
      </ul>
      <LoadMoreButton more={book.more} />
    </div>
  );
}

/** The body of the guest book, for its screen and for a dialog over a game. */
export function GuestBook() {
  if (!access.value.child_mode) return <OpenBook />;
  return <Notice nested icon={Baby} title={t.guestBook.closed} advice={t.guestBook.closedAdvice} />;
}
