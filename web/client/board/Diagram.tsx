import { useMemo } from "preact/hooks";
import type { Side, Variant } from "../api/types";
import { Cells } from "./Cells";
import { frameOf } from "./frame";
import { layOut } from "./geometry";
import { Labels } from "./Labels";
import { readFen } from "./position";
import { Standing } from "./Standing";

interface Props {
  variant: Variant;
  fen?: string;
  bottom?: Side;
  coordinates?: boolean;
  /** Without one, the picture is decoration. */
  label?: string;
}

/** A still picture of a position; by default, of the variant's start. */
export function Diagram({
  variant,
  fen = variant.start,
  bottom = "white",
  coordinates,
  label,
}: Props) {
  const geometry = useMemo(() => layOut(variant.board, bottom), [variant, bottom]);
  return (
    <svg class="board" {...frameOf(geometry)} role="img" aria-label={label} aria-hidden={!label}>
      <Cells geometry={geometry} />
      {coordinates && <Labels geometry={geometry} />}
      <Standing geometry={geometry} position={readFen(fen)} />
    </svg>
  );
}
