import { useEffect, useRef } from "preact/hooks";
import { socket } from "../../api/socket/connection";
import type { PushFrame } from "../../api/types";

/** Hears the socket while mounted. `catchUp` is for what a new connection has missed. */
export function useNews(news: (frame: PushFrame) => void, catchUp: () => void): void {
  const latest = useRef({ news, catchUp });
  latest.current = { news, catchUp };

  useEffect(() => {
    // The present connection needs none: the component has only just loaded what it shows.
    let listening = false;
    const stop = socket.listen({
      connected: () => listening && latest.current.catchUp(),
      frame: (frame) => latest.current.news(frame),
    });
    listening = true;
    return stop;
  }, []);
}
