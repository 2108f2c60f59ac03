import { useEffect, useState } from "preact/hooks";
import { gameApi } from "../api/resources/games";
import { myId } from "../api/session";
import { socket } from "../api/socket/connection";
import type { Message } from "../api/types";
import { playSound } from "../sound/sounds";
import { sortMessages } from "./sortMessages";

/** Older messages leave the page, so that a busy table cannot fill it. */
const MOST_SHOWN = 200;

export interface TableChat {
  /** Oldest first. */
  messages: Message[];
  /** How many have come from others since the chat's dialog was last open. */
  unread: number;
  /** In child mode, and between a guest and a stranger. */
  phrasesOnly: boolean;
  open: boolean;
  setOpen: (open: boolean) => void;
  say: (text: string) => Promise<void>;
}

/** The chat at a table, if it has one. The server decides between players' and spectators' room. */
export function useTableChat(game: string | undefined): TableChat {
  const [messages, setMessages] = useState<Message[]>([]);
  const [unread, setUnread] = useState(0);
  const [phrasesOnly, setPhrasesOnly] = useState(false);
  const [open, setOpen] = useState(false);

  useEffect(() => {
    if (!game) return;
    const add = (news: Message[]) =>
      setMessages((known) => sortMessages([...known, ...news]).slice(-MOST_SHOWN));
    return socket.listen({
      connected() {
        // The game goes on without the older messages, and the next connection asks again.
        gameApi.chat(game).then(
          ({ items, phrases_only }) => {
            add([...items].reverse());
            setPhrasesOnly(phrases_only);
          },
          () => undefined,
        );
      },
      frame(frame) {
        if (frame.type === "message_deleted") {
          setMessages((known) => known.filter(({ id }) => id !== frame.message));
        }
        if (frame.type !== "chat" || frame.game !== game) return;
        add([frame]);
        if (frame.user.id === myId.peek()) return;
        setUnread((n) => n + 1);
        playSound("message");
      },
    });
  }, [game]);

  return {
    messages,
    unread: open ? 0 : unread,
    phrasesOnly,
    open,
    setOpen(wanted) {
      setOpen(wanted);
      setUnread(0);
    },
    say: (text) => socket.request({ type: "chat", game: game ?? "", text }),
  };
}
