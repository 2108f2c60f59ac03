import { Shuffle } from "lucide-preact";
import type { Side, SideChoice } from "../api/types";
import { colourOf } from "../board/appearance";
import { PieceIcon } from "../board/drawing/PieceArt";
import { t } from "../text";
import { Choice } from "../ui/forms/Choice";
import { LEVELS } from "./preferences";

interface Props<T> {
  /** Replaces the default legend. */
  legend?: string;
  value: T;
  onChange: (value: T) => void;
}

export function SideField({ sides, ...props }: Props<SideChoice> & { sides: Side[] }) {
  const named = sides.map((side) => ({
    value: side,
    label: (
      <>
        <PieceIcon piece={{ side, kind: "man" }} sides={sides.length} />
        {t.side(colourOf(side, sides.length))}
      </>
    ),
  }));
  const random = (
    <>
      <Shuffle size={18} aria-hidden />
      {t.terms.randomSide}
    </>
  );
  return (
    <div class="side-field" data-crowded={sides.length > 2}>
      <Choice
        legend={t.terms.side}
        options={[...named, { value: "random", label: random }]}
        {...props}
      />
    </div>
  );
}

export function LevelField(props: Props<number>) {
  const options = LEVELS.map((value) => ({ value, label: value }));
  return (
    <div class="level-field">
      <Choice legend={t.terms.level} note={t.terms.levelNote} options={options} {...props} />
    </div>
  );
}
