import { useLocation } from "preact-iso";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { localAddress } from "../addresses";
import { container } from "../browser/serviceWorker";
import { t } from "../text";
import { pageTitle } from "../ui/hooks/title";
import type { OpenOrder } from "./push/recipient";
import { rememberSeen, unreadCount } from "./unread";

/** Puts the unread count in the tab's title, and goes where a click on a push leads. */
export function TabNotices(): null {
  const { path, route } = useLocation();
  const count = unreadCount(path);
  const title = count > 0 ? t.countedTitle({ count, title: pageTitle.value }) : pageTitle.value;

  useLayoutEffect(() => {
    document.title = title;
  }, [title]);

  useLayoutEffect(() => rememberSeen(path));

  useEffect(() => {
    function open({ data }: MessageEvent<OpenOrder>) {
      if (data.open !== path) route(localAddress(data.open));
    }
    container?.addEventListener("message", open);
    return () => container?.removeEventListener("message", open);
  }, [path, route]);

  return null;
}
