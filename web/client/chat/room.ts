import { useEffect, useState } from "preact/hooks";
import { socket } from "../api/connection";
import { gameApi } from "../api/games";
import { myId } from "../api/session";
import type { Message } from "../api/types";
import { ring } from "../sound/sounds";

/** Older messages leave the page, so that a busy table cannot fill it. */
const MOST_SHOWN = 200;

/** Messages come both live and from the server's list, in any order and perhaps twice. */
function merge(known: Message[], news: Message[]): Message[] {
  const byId = new Map([...known, ...news].map((message) => [message.id, message]));
  const all = [...byId.values()].sort((a, b) => Date.parse(a.sent_at) - Date.parse(b.sent_at));
  return all.slice(-MOST_SHOWN);
}

export interface Room {
  /** Oldest first. */
  messages: Message[];
  /** How many have come from others since the chat's dialog was last open. */
  unread: number;
  open: boolean;
  setOpen: (open: boolean) => void;
  say: (text: string) => Promise<void>;
}

/** The chat at a table, if it has one. The server decides between players' and spectators' room. */
export function useRoom(game: string | undefined): Room {
  const [messages, setMessages] = useState<Message[]>([]);
  const [unread, setUnread] = useState(0);
  const [open, setOpen] = useState(false);

  useEffect(() => {
    if (!game) return;
    const add = (news: Message[]) => setMessages((known) => merge(known, news));
    return socket.listen({
      connected() {
        // The game goes on without the older messages, and the next connection asks again.
        gameApi.chat(game).then(
          ({ items }) => add(items.toReversed()),
          () => undefined,
        );
      },
      news(frame) {
        if (frame.type === "message_deleted") {
          setMessages((known) => known.filter(({ id }) => id !== frame.message));
        }
        if (frame.type !== "chat" || frame.game !== game) return;
        add([frame]);
        if (frame.user.id === myId.peek()) return;
        setUnread((n) => n + 1);
        ring("message");
      },
    });
  }, [game]);

  return {
    messages,
    unread: open ? 0 : unread,
    open,
    setOpen(wanted) {
      setOpen(wanted);
      setUnread(0);
    },
    say: (text) => socket.request({ type: "chat", game: game ?? "", text }),
  };
}
