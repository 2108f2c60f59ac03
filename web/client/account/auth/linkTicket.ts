import { useEffect, useState } from "preact/hooks";

const read = () => location.hash.slice(1);

/** The ticket of an emailed link. It follows the `#`, so that it reaches no server's log. */
export function useLinkTicket(): string {
  const [ticket, setTicket] = useState(read);
  // A link that is opened in a tab at the same address loads no new page.
  useEffect(() => {
    const follow = () => setTicket(read());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return ticket;
}
