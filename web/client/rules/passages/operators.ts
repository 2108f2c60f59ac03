// The passages of an operator's board. Its shape is not known beforehand, so each position is
// looked for on it, from the middle outward. A rule that finds no room goes without a picture.
import type { Square, Variant } from "../../api/types";
import { distance, layOut, type NamedPlace } from "../../board/model/geometry";
import type { Example } from "./example";
import { asNamed, passage, type Passage } from "./passage";

type Way = readonly [across: number, down: number];

const FORWARD: Way[] = [
  [1, -1],
  [-1, -1],
];
const WAYS: Way[] = [...FORWARD, [1, 1], [-1, 1]];

const touches = (one: NamedPlace, other: NamedPlace) => distance(one, other) < 1.5;
const isInLine = (one: NamedPlace, other: NamedPlace) =>
  Math.abs(one.x - other.x) === Math.abs(one.y - other.y);
const back = ([across, down]: Way): Way => [-across, -down];

export function passagesFor({ board }: Variant) {
  const centre = { x: board.width / 2, y: board.height / 2 };
  const squares = [...layOut(board, "white").squares.values()].sort(
    (one, other) => distance(one, centre) - distance(other, centre),
  );
  const crowns = ({ y }: NamedPlace) => y < 1;
  const at = ({ x, y }: NamedPlace, [across, down]: Way, steps = 1) =>
    squares.find((square) => square.x === x + across * steps && square.y === y + down * steps);
  const around = (from: NamedPlace, ways: Way[]) => ways.flatMap((way) => at(from, way) ?? []);
  const written = (sign: string, ...path: NamedPlace[]) => path.map(({ name }) => name).join(sign);

  /** A black man that keeps its side in the game, and is out of the way. */
  const onlooker = (isInWay: (square: NamedPlace) => boolean): Square | undefined =>
    squares.findLast((square) => square.y < board.height - 1 && !isInWay(square))?.name;

  /** A man's jump that does not crown it. */
  function jump(from: NamedPlace, way: Way) {
    const [over, to] = [at(from, way), at(from, way, 2)];
    return over && to && !crowns(from) && !crowns(to) ? { over, to } : undefined;
  }

  function find(
    say: Passage["say"],
    attempt: (from: NamedPlace, way: Way) => Example | undefined,
  ): Passage {
    for (const from of squares) {
      for (const way of FORWARD) {
        const example = attempt(from, way);
        if (example) return asNamed(say, example);
      }
    }
    return passage(say);
  }

  function steps(from: NamedPlace, crowning: boolean): Example | undefined {
    const ahead = around(from, FORWARD);
    const black = onlooker((square) => touches(square, from));
    if (!black || ahead[0] === undefined || crowns(ahead[0]) !== crowning) return undefined;
    const legal = ahead.map((to) => written("-", from, to) + (crowning ? "=K" : ""));
    return { white: from.name, black, legal: legal.join(" ") };
  }

  function single(from: NamedPlace, way: Way): Example | undefined {
    const hop = jump(from, way);
    return hop && { white: from.name, black: hop.over.name, legal: written(":", from, hop.to) };
  }

  return {
    step: find("diagonalStep", (from, way) => {
      const [example, behind] = [steps(from, false), at(from, back(way))];
      return (
        example &&
        behind && { ...example, refused: [written("-", from, behind), "man_cannot_move_backward"] }
      );
    }),

    capture: find("captureBothWays", (from, way) => {
      const hops = [way, back(way)].flatMap((each) => jump(from, each) ?? []);
      if (hops.length === 0) return undefined;
      const legal = hops.map(({ to }) => written(":", from, to)).join(" ");
      return { white: from.name, black: hops.map(({ over }) => over.name).join(" "), legal };
    }),

    compulsory: find("compulsory", (from, way) => {
      const [example, victim] = [single(from, way), at(from, way)];
      if (!example || !victim) return undefined;
      const idler = squares.find(
        (square) => !touches(square, victim) && !touches(square, from) && !crowns(square),
      );
      const [ahead] = idler ? around(idler, FORWARD) : [];
      if (!idler || !ahead) return undefined;
      return {
        ...example,
        white: `${from.name} ${idler.name}`,
        refused: [written("-", idler, ahead), "capture_required"],
      };
    }),

    chain: find("chain", (from, way) => {
      const first = jump(from, way);
      const [across, down] = way;
      const onward: Way[] = [[-across, down], way, [across, -down]];
      const [second] = first ? onward.flatMap((each) => jump(first.to, each) ?? []) : [];
      if (!first || !second) return undefined;
      const legal = written(":", from, first.to, second.to);
      return { white: from.name, black: written(" ", first.over, second.over), legal };
    }),

    flyingKing: find("flyingKing", (from) => {
      const black = onlooker((square) => isInLine(square, from));
      const legal = around(from, WAYS).map((to) => `${written("-", from, to)}+`);
      return black ? { white: `K${from.name}`, black, legal: legal.join(" ") } : undefined;
    }),

    flyingCapture: find("flyingCapture", (from, way) => {
      const [gap, victim, to] = [1, 2, 3].map((far) => at(from, way, far));
      if (!gap || !victim || !to) return undefined;
      return { white: `K${from.name}`, black: victim.name, legal: `${written(":", from, to)}+` };
    }),

    crown: find("crown", (from) => steps(from, true)),

    win: find("winByCapturing", (from, way) => {
      const example = single(from, way);
      return example && { ...example, winner: "white" };
    }),
  };
}
