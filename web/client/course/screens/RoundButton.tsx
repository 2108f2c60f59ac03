import type { LucideIcon } from "lucide-preact";

interface Props {
  icon: LucideIcon;
  label: string;
  /** The one to press next: larger, green and beckoning. */
  main?: boolean;
  href?: string;
  onClick?: () => void;
}

/** A big round button whose picture says enough. */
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
