import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";

/** A line of news that is no fault: the calm counterpart of `Complaint`. */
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
