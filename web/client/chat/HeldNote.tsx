import { Hourglass } from "lucide-preact";
import type { Message } from "../api/types";
import { t } from "../text";

/** Tells an author that nobody else sees their message yet. */
export function HeldNote({ message }: { message: Message }) {
  if (!message.held) return null;
  return (
    <span class="held-note">
      <Hourglass size={14} aria-hidden />
      {t.chat.held}
    </span>
  );
}
