import type { LucideIcon } from "lucide-preact";

/** What a large button or link of the class `way` shows. */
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
        <span class="way__title">{title}</span> <span class="way__note">{note}</span>
      </span>
    </>
  );
}
