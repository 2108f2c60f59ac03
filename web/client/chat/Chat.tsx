import { MessageCircle } from "lucide-preact";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Conversation } from "./Conversation";
import type { Room } from "./room";

interface Props {
  room: Room;
  spectator: boolean;
}

/** The chat where there is room for it beside the board. */
export function ChatPanel({ room, spectator }: Props) {
  const title = spectator ? t.chat.spectators : t.chat.title;
  return (
    <section class="card aside-panel">
      <h2>{title}</h2>
      <Conversation room={room} title={title} />
    </section>
  );
}

/** The chat behind a button that counts what has not been read. */
export function ChatButton({ room, spectator }: Props) {
  const title = spectator ? t.chat.spectators : t.chat.title;
  return (
    <>
      <Button icon={MessageCircle} onClick={() => room.setOpen(true)}>
        {t.chat.title}
        {room.unread > 0 && (
          <>
            <span class="badge" aria-hidden>
              {room.unread}
            </span>
            <span class="unseen">{t.chat.unread(room.unread)}</span>
          </>
        )}
      </Button>
      {room.open && (
        <Dialog title={title} onClose={() => room.setOpen(false)}>
          <Conversation room={room} title={title} />
        </Dialog>
      )}
    </>
  );
}
