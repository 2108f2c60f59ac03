import { MessageCircle } from "lucide-preact";
import { t } from "../text";
import { Button } from "../ui/buttons/Button";
import { Dialog } from "../ui/dialogs/Dialog";
import { ChatBox } from "./ChatBox";
import type { TableChat } from "./tableChat";

interface Props {
  chat: TableChat;
  spectator: boolean;
}

/** The chat as a panel beside the board, on a wide screen. */
export function ChatPanel({ chat, spectator }: Props) {
  const title = spectator ? t.chat.spectators : t.chat.title;
  return (
    <section class="card aside-panel">
      <h2>{title}</h2>
      <ChatBox chat={chat} title={title} />
    </section>
  );
}

/** The chat behind a button that counts what has not been read. */
export function ChatButton({ chat, spectator }: Props) {
  const title = spectator ? t.chat.spectators : t.chat.title;
  return (
    <>
      <Button icon={MessageCircle} onClick={() => chat.setOpen(true)}>
        {t.chat.title}
        {chat.unread > 0 && (
          <>
            <span class="badge" aria-hidden>
              {chat.unread}
            </span>
            <span class="visually-hidden">{t.chat.unread(chat.unread)}</span>
          </>
        )}
      </Button>
      {chat.open && (
        <Dialog title={title} onClose={() => chat.setOpen(false)}>
          <ChatBox chat={chat} title={title} />
        </Dialog>
      )}
    </>
  );
}
