import { isHouseBot, shortName } from "./names";

interface Props {
  name: string;
  /** The path that a profile gives. */
  photo?: string | null;
}

const FACES = import.meta.glob<string>("./faces/*.svg", { import: "default", eager: true });

const faceOf = (name: string) =>
  isHouseBot({ name }) ? FACES[`./faces/${shortName({ name }).toLowerCase()}.svg`] : undefined;

/** A house bot's face, a player's photo, or else their initial. Its size follows the font's. */
export function Avatar({ name, photo }: Props) {
  const picture = faceOf(name) ?? photo;
  if (picture) return <img class="avatar" src={picture} alt="" />;
  // The initial is a code point, because a name may begin with a character of two code units.
  // Its capital follows no language, so that a player looks the same to everybody.
  const initial = String.fromCodePoint(name.codePointAt(0) ?? 32).toUpperCase();
  return (
    <span class="avatar" aria-hidden="true">
      {initial}
    </span>
  );
}
