import { useEffect, useState } from "preact/hooks";
import { socket } from "../api/connection";
import { gameApi } from "../api/games";
import type { Message } from "../api/types";

/** Messages come both live and from the server's list, in any order and perhaps twice. */
function merge(known: Message[], news: Message[]): Message[] {
  const byId = new Map([...known, ...news].map((message) => [message.id, message]));
  return [...byId.values()].sort((a, b) => Date.parse(a.sent_at) - Date.parse(b.sent_at));
}

export interface Room {
  /** Oldest first. */
  messages: Message[];
  /** How many have come live since the page opened. */
  arrivals: number;
  say: (text: string) => Promise<void>;
}

/** The chat at a table. The server decides whether that is the players' or the spectators'. */
export function useRoom(game: string): Room {
  const [messages, setMessages] = useState<Message[]>([]);
  const [arrivals, setArrivals] = useState(0);

  useEffect(() => {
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
        if (frame.type !== "chat" || frame.game !== game) return;
        add([frame]);
        setArrivals((n) => n + 1);
      },
    });
  }, [game]);

  return { messages, arrivals, say: (text) => socket.request({ type: "chat", game, text }) };
}
