import { t } from "../text";

/** The body of the guest book, for its screen and for a dialog over a game. */
export function GuestBook() {
  return <p>{t.guestBook.title}</p>;
}
