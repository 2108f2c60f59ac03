import { MessageCircle, SendHorizontal } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { myId } from "../api/session";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Complaint } from "../ui/Notice";
import { useAction } from "../ui/request";
import { useRoom, type Room } from "./room";

const MAX_LENGTH = 500;

function Conversation({ room, title }: { room: Room; title: string }) {
  const [draft, setDraft] = useState("");
  const action = useAction();
  const log = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    // After a frame, because in a dialog that is only now opening there is nothing to scroll yet.
    const frame = requestAnimationFrame(() => log.current?.scrollTo(0, log.current.scrollHeight));
    return () => cancelAnimationFrame(frame);
  }, [room.messages.length]);

  function send(event: Event) {
    event.preventDefault();
    if (!draft.trim()) return;
    action.run(async () => {
      await room.say(draft.trim());
      // Whatever was typed while the message travelled is the start of the next one.
      setDraft((now) => (now.startsWith(draft) ? now.slice(draft.length) : now));
    });
  }

  return (
    <div class="chat">
      <div ref={log} class="chat__log" role="log" aria-label={title} tabindex={0}>
        {room.messages.length === 0 && <p class="chat__empty">{t.chat.empty}</p>}
        {room.messages.map(({ id, user, text }) => (
          <p key={id} class="message" data-mine={user.id === myId.value}>
            <bdi class="message__author">{user.name}</bdi> <bdi>{text}</bdi>
          </p>
        ))}
      </div>
      <Complaint problem={action.problem} />
      <form class="chat__form" onSubmit={send}>
        <input
          class="input"
          aria-label={t.chat.message}
          placeholder={t.chat.message}
          maxLength={MAX_LENGTH}
          autocomplete="off"
          enterkeyhint="send"
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <Button submit icon={SendHorizontal} label={t.chat.send} />
      </form>
    </div>
  );
}

interface Props {
  game: string;
  spectator: boolean;
}

/** The chat where there is room for it beside the board. */
export function ChatPanel({ game, spectator }: Props) {
  const title = spectator ? t.chat.spectators : t.chat.title;
  return (
    <section class="card chat-panel">
      <h2>{title}</h2>
      <Conversation room={useRoom(game)} title={title} />
    </section>
  );
}

/** The chat behind a button that counts what has not been read. */
export function ChatButton({ game, spectator }: Props) {
  const title = spectator ? t.chat.spectators : t.chat.title;
  const room = useRoom(game);
  const [open, setOpen] = useState(false);
  const [read, setRead] = useState(0);
  const unread = open ? 0 : room.arrivals - read;

  function close() {
    setOpen(false);
    setRead(room.arrivals);
  }

  return (
    <>
      <Button
        icon={MessageCircle}
        label={unread > 0 ? t.chat.unread(unread) : title}
        onClick={() => setOpen(true)}
      >
        {unread > 0 && <span class="badge">{unread}</span>}
      </Button>
      {open && (
        <Dialog title={title} onClose={close}>
          <Conversation room={room} title={title} />
        </Dialog>
      )}
    </>
  );
}
