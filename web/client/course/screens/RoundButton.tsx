import type { LucideIcon } from "lucide-preact";

interface Props {
  icon: LucideIcon;
  label: string;
  /** Marks the button to press next, which is larger, green and animated. */
  main?: boolean;
  href?: string;
  onClick?: () => void;
}

/** A large round button with an icon that a child can understand without its label. */
export function RoundButton({ icon: Icon, label, main, href, onClick }: Props) {
  const look = {
    class: main ? "round-button round-button--main" : "round-button",
    children: (
      <>
        <span class="round-button__face">
          <Icon size="52%" strokeWidth={2.5} aria-hidden />
        </span>
        {label}
      </>
    ),
  };
  return href ? <a href={href} {...look} /> : <button type="button" onClick={onClick} {...look} />;
}
