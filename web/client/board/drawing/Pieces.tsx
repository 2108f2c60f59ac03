import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { prefersReducedMotion } from "../../browser/media";
import type { Entry } from "../input/entry";
import { placesOf, type Geometry, type Point } from "../model/geometry";
import { endOf, startOf, type Piece } from "../model/position";
import type { Square } from "../model/types";
import { PieceShape } from "./PieceArt";
import { travelMs, type Playback } from "./playback";
import { StillPieces } from "./StillPieces";

const translate = ({ x, y }: Point) => `translate(${x}px, ${y}px)`;

interface MovingProps {
  geometry: Geometry;
  piece: Piece;
  /** The piece travels along these squares and rests on the last. */
  route: Square[];
  held?: ReadonlySignal<Point | null>;
}

function Moving({ geometry, piece, route, held }: MovingProps) {
  const element = useRef<SVGGElement>(null);
  const stops = route.join(" ");

  useLayoutEffect(() => {
    const squares = stops.split(" ");
    if (squares.length < 2 || prefersReducedMotion.peek()) return;
    const keyframes = placesOf(geometry, squares).map((place) => ({
      transform: translate(place),
      easing: "ease-in-out",
    }));
    const animation = element.current?.animate(keyframes, travelMs(squares));
    return () => animation?.cancel();
  }, [geometry, stops]);

  const point = held?.value ?? geometry.squares.get(endOf({ path: route }));
  if (!point) return null;
  return (
    <g ref={element} style={{ transform: translate(point) }}>
      <g class={held?.value ? "lift lift--up" : "lift"}>
        <PieceShape piece={piece} />
      </g>
    </g>
  );
}

interface Props {
  geometry: Geometry;
  playback: Playback;
  entry: Entry | null;
  dropped: boolean;
  /** The pieces that the entry has jumped so far. */
  jumped: Square[];
  held: ReadonlySignal<Point | null>;
}

/** SVG paints in order, so whatever moves comes last. */
export function Pieces({ geometry, playback, entry, dropped, jumped, held }: Props) {
  const { position, last, ply } = playback.scene;
  const inHand = entry && position.get(startOf(entry));
  const arrival = playback.route && last && { ...last, route: playback.route };
  const elsewhere = [...jumped, entry && startOf(entry), arrival && endOf(arrival.move)];
  const still = [...position.keys()].filter((square) => !elsewhere.includes(square));

  return (
    <>
      <StillPieces geometry={geometry} position={position} squares={still} />
      <g class="jumped">
        <StillPieces geometry={geometry} position={position} squares={jumped} />
      </g>
      {arrival?.mover && (
        <g key={ply} class="arrival">
          <g class="victims" style={{ animationDelay: `${travelMs(arrival.route)}ms` }}>
            <StillPieces
              geometry={geometry}
              position={arrival.before.position}
              squares={arrival.move.captures}
            />
          </g>
          {!(entry && startOf(entry) === endOf(arrival.move)) && (
            <Moving geometry={geometry} piece={arrival.mover} route={arrival.route} />
          )}
        </g>
      )}
      {inHand && (
        <Moving
          geometry={geometry}
          piece={inHand}
          route={entry.path.slice(dropped ? -1 : -2)}
          held={held}
        />
      )}
    </>
  );
}
