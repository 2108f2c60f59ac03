import type { LucideIcon } from "lucide-preact";

/** The icon, title and note inside a large button or link of the class `play-option`. */
export function OptionCaption({
  icon: Icon,
  title,
  note,
}: {
  icon: LucideIcon;
  title: string;
  note: string;
}) {
  return (
    <>
      <Icon size={28} aria-hidden />
      <span>
        <span class="play-option__title">{title}</span>{" "}
        <span class="play-option__note">{note}</span>
      </span>
    </>
  );
}
