import { t } from "../text";
import { useTitle } from "../ui/hooks/title";
import { GuestBook } from "./GuestBook";

export function GuestBookScreen() {
  useTitle(t.guestBook.title);
  return (
    <div class="page">
      <h1>{t.guestBook.title}</h1>
      <GuestBook />
    </div>
  );
}
