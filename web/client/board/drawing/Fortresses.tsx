import { t } from "../../text";
import type { Geometry } from "../model/geometry";

/** The path of a fortress's wall around its centre, open toward the gate below. */
const WALL = "M-.5 1.5H-1.5V-1.5H1.5V1.5H.5";
/** The path of a tower on each side of a gate's centre. */
const TOWERS = "M-1.2-.5h.7v1h-.7ZM.5-.5h.7v1h-.7Z";

/** The walls and gates of a board that has them, and the line between the halves of its field. */
export function Fortresses({ geometry: { places, box } }: { geometry: Geometry }) {
  const gates = places.filter(({ zone }) => zone === "gate");
  if (gates.length === 0) return null;
  const middle = box.y + box.height / 2;
  const xs = places.map(({ x }) => x);
  return (
    <g class="homes">
      <path
        class="homes__divide"
        d={`M${Math.min(...xs) - 0.5} ${middle}H${Math.max(...xs) + 0.5}`}
      />
      {gates.map(({ x, y }) => (
        <g key={y} transform={`translate(${x} ${y}) scale(1 ${y < middle ? 1 : -1})`}>
          <path class="homes__towers" d={TOWERS} />
          <path class="homes__wall" d={WALL} transform="translate(0 -2)" />
          <path class="homes__wall homes__wall--top" d={WALL} transform="translate(0 -2)" />
        </g>
      ))}
    </g>
  );
}

/** From a gate's centre to where the names stand, in cells. */
const NAMES = [
  { zone: "gate", across: 1.35, back: 0 },
  { zone: "fortress", across: 1.75, back: 1 },
] as const;

/** Names each fortress and gate. It belongs among the coordinates, and is drawn to their `scale`. */
export function FortressLabels({
  geometry: { places, box },
  scale,
}: {
  geometry: Geometry;
  scale: number;
}) {
  const middle = box.y + box.height / 2;
  return places
    .filter(({ zone }) => zone === "gate")
    .flatMap(({ x, y }) =>
      NAMES.map(({ zone, across, back }) => (
        <text
          key={`${zone} ${y}`}
          class="homes__name"
          x={(x + across) * scale}
          y={(y + Math.sign(y - middle) * back) * scale}
          dy="0.35em"
        >
          {t.board.zones[zone]}
        </text>
      )),
    );
}
