import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";

/** Shows a line of information. `ErrorMessage` is its counterpart for failures. */
export function InfoMessage({
  icon: Icon,
  children,
}: {
  icon: LucideIcon;
  children: ComponentChildren;
}) {
  return (
    <p class="info-message" role="status">
      <Icon size={18} aria-hidden />
      {children}
    </p>
  );
}
