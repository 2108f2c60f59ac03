import { Reply, ShieldCheck } from "lucide-preact";
import { useState } from "preact/hooks";
import { MAX_MESSAGE, messageApi } from "../api/resources/messages";
import { moderationApi } from "../api/resources/moderation";
import { myId } from "../api/session";
import type { Message } from "../api/types";
import { DeleteMessageButton } from "../chat/DeleteMessageButton";
import { HeldNote } from "../chat/HeldNote";
import { ReportButton } from "../moderation/ReportButton";
import { Byline } from "../players/Byline";
import { nameInText } from "../players/names";
import { t } from "../text";
import { formatMoment } from "../text/dates";
import { Button } from "../ui/buttons/Button";
import { Dialog } from "../ui/dialogs/Dialog";
import { DialogButton } from "../ui/dialogs/DialogButton";
import { ErrorMessage } from "../ui/feedback/ErrorMessage";
import { Form } from "../ui/forms/Form";
import { TextArea } from "../ui/forms/TextArea";
import { useAction } from "../ui/hooks/action";
import { access } from "../user/access";

interface Props {
  entry: Message;
  onAnswered: (entry: Message) => void;
}

function ReplyDialog({ entry, onAnswered, onClose }: Props & { onClose: () => void }) {
  const [text, setText] = useState(entry.reply?.text ?? "");
  return (
    <Dialog title={t.guestBook.replyTo(nameInText(entry.user))} onClose={onClose}>
      <blockquote class="quote written" dir="auto">
        {entry.text}
      </blockquote>
      <Form
        submitLabel={t.guestBook.publish}
        onSubmit={() => messageApi.reply(entry.id, text).then(onAnswered).then(onClose)}
      >
        <TextArea
          label={t.guestBook.yourReply}
          required
          maxLength={MAX_MESSAGE}
          value={text}
          onInput={setText}
        />
      </Form>
    </Dialog>
  );
}

function RemoveReply({ entry, onAnswered }: Props) {
  const request = useAction();
  const remove = () =>
    messageApi.deleteReply(entry.id).then(() => onAnswered({ ...entry, reply: undefined }));
  return (
    <div class="actions">
      <Button tone="quiet" onClick={() => request.run(remove)}>
        {t.guestBook.removeReply}
      </Button>
      <ErrorMessage problem={request.problem} />
    </div>
  );
}

export function Entry({ entry, onAnswered, onDeleted }: Props & { onDeleted: () => void }) {
  const { id, user, reply } = entry;
  const { moderator } = access.value;
  const mine = user.id === myId.value;
  const remove = (): Promise<unknown> =>
    mine ? messageApi.delete(id) : moderationApi.act({ action: "remove_message", message: id });
  return (
    <li class="card entry">
      <Byline user={user} time={entry.sent_at}>
        {moderator && (
          <DialogButton
            tone="quiet"
            icon={Reply}
            label={reply ? t.guestBook.editReply : t.guestBook.reply}
            dialog={(close) => (
              <ReplyDialog entry={entry} onAnswered={onAnswered} onClose={close} />
            )}
          />
        )}
        {mine || moderator ? (
          <DeleteMessageButton onDelete={() => remove().then(onDeleted)} />
        ) : (
          <ReportButton user={user} message={id} />
        )}
      </Byline>
      <p class="written" dir="auto">
        {entry.text}
      </p>
      <HeldNote message={entry} />
      {reply && (
        <div class="stack entry__reply">
          <p class="entry__replier">
            <ShieldCheck size={16} aria-hidden />
            {t.guestBook.answeredBy(nameInText(reply.user))}
            <time dateTime={reply.sent_at}>{formatMoment(reply.sent_at)}</time>
          </p>
          <p class="written" dir="auto">
            {reply.text}
          </p>
          {moderator && <RemoveReply entry={entry} onAnswered={onAnswered} />}
        </div>
      )}
    </li>
  );
}
