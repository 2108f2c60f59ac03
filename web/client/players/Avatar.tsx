interface Props {
  name: string;
  /** The path that a profile gives. */
  photo?: string | null;
}

/** A player's photo, or else their initial. Its size follows the font's. */
export function Avatar({ name, photo }: Props) {
  if (photo) return <img class="avatar" src={photo} alt="" />;
  // The initial is a code point, because a name may begin with a character of two code units.
  const initial = String.fromCodePoint(name.codePointAt(0) ?? 32).toLocaleUpperCase();
  return (
    <span class="avatar" aria-hidden="true">
      {initial}
    </span>
  );
}
