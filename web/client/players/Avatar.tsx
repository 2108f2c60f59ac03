interface Props {
  name: string;
  /** The path that a profile gives. */
  photo?: string | null;
}

/** A player's photo, or else their initial. Its size follows the font's. */
export function Avatar({ name, photo }: Props) {
  if (photo) return <img class="avatar" src={photo} alt="" />;
  // A code point, not a code unit: a name may begin outside the basic plane.
  const initial = String.fromCodePoint(name.codePointAt(0) ?? 32).toLocaleUpperCase();
  return (
    <span class="avatar" aria-hidden="true">
      {initial}
    </span>
  );
}
