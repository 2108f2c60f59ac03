// Each variant's rules, as a choice of passages. Most are written as differences from another.
import type { Variant } from "../../api/types";
import { lookUp } from "../../text/lookup";
import * as altai from "./altai";
import * as diagonal from "./diagonal";
import * as draws from "./draws";
import * as hexagonal from "./hexagonal";
import { passagesFor } from "./operators";
import * as outlined from "./outlined";
import { passage, type Passage } from "./passage";
import * as straight from "./straight";
import * as three from "./three";

export const CHAPTERS = [
  "men",
  "capturing",
  "homes",
  "biy",
  "kings",
  "choice",
  "crowning",
  "winning",
] as const;

type Chapter = (typeof CHAPTERS)[number];
/** The chapters that most variants have no use for. */
type Rare = "homes" | "biy";

type Rulebook = Record<Exclude<Chapter, Rare>, Passage[]> &
  Partial<Record<Rare, Passage[]>> & { draws: draws.Draws };

const noMoveLoses = passage("noMoveLoses");
const leaveAfterMove = passage("leaveAfterMove");
const jumpedPiecesBlock = passage("jumpedPiecesBlock");

const russian: Rulebook = {
  men: [diagonal.step, diagonal.captureBothWays],
  capturing: [leaveAfterMove, diagonal.compulsory, diagonal.chain],
  kings: [
    diagonal.flyingKing,
    diagonal.flyingCapture,
    diagonal.landToGoOn,
    diagonal.jumpedPiecesStay,
  ],
  choice: [diagonal.freeChoice],
  crowning: [diagonal.crown, diagonal.crownAndGoOn],
  winning: [noMoveLoses, diagonal.winByBlocking],
  draws: draws.russian,
};

const international: Rulebook = {
  ...russian,
  choice: [diagonal.mostPieces],
  crowning: [diagonal.crown, diagonal.passAsMan],
  draws: draws.international,
};

const english: Rulebook = {
  ...russian,
  men: [diagonal.step, diagonal.captureForward],
  kings: [diagonal.shortKing, diagonal.shortKingCapture],
  crowning: [diagonal.crown, diagonal.crownAndStop],
  draws: draws.english,
};

const spanish: Rulebook = {
  ...english,
  kings: russian.kings,
  choice: [diagonal.mostPieces, diagonal.mostKings],
  draws: draws.spanish,
};

const frisian: Rulebook = {
  ...international,
  men: [diagonal.step, diagonal.captureEightWays],
  kings: [
    passage("kingStepLimit"),
    passage("mustLandToGoOn"),
    diagonal.flyingKing,
    diagonal.flyingCapture,
    diagonal.eightWayKing,
  ],
  choice: [diagonal.highestValue, diagonal.kingOnTie],
  winning: [noMoveLoses, diagonal.winByCapturing],
  draws: draws.frisian,
};

const turkish: Rulebook = {
  men: [straight.turkishStep, straight.captureThreeWays],
  capturing: [straight.compulsory, straight.chain],
  kings: [
    passage("noTurningBack"),
    straight.rookKing,
    straight.kingCapture,
    straight.jumpedPiecesLeave,
  ],
  choice: [straight.mostPieces],
  crowning: [straight.crown, straight.crownAtTheEnd],
  winning: [noMoveLoses, straight.winByCapturing],
  draws: draws.turkish,
};

const ownBoard: Rulebook = {
  men: [outlined.step, outlined.capture],
  capturing: [leaveAfterMove, outlined.compulsory, outlined.chain],
  kings: [
    passage("gapStopsKing"),
    jumpedPiecesBlock,
    outlined.flyingKing,
    outlined.flyingCapture,
    outlined.landToGoOn,
  ],
  choice: [outlined.freeChoice],
  crowning: [passage("onlyFarRowCrowns"), outlined.crown, outlined.crownAndGoOn],
  winning: [noMoveLoses, outlined.winByCapturing],
  draws: draws.plainAsNamed(25, "Ke1 Kg1 Kd2", "Kf10"),
};

const turnedRound = [passage("noMoveWins"), diagonal.winByLosing];

export const RULEBOOKS: Record<string, Rulebook> = {
  russian,
  international,
  english,
  brazilian: { ...international, draws: draws.russian },
  canadian: { ...international, draws: draws.canadian },
  pool: { ...russian, crowning: international.crowning, draws: draws.pool },
  italian: {
    ...english,
    men: [...english.men, diagonal.kingIsSafe],
    choice: [
      passage("testsInOrder"),
      diagonal.mostPieces,
      diagonal.kingOnTie,
      diagonal.mostKings,
      diagonal.kingsFirst,
    ],
    draws: draws.italian,
  },
  spanish,
  portuguese: spanish,
  czech: {
    ...spanish,
    choice: [diagonal.kingBeforeMan, diagonal.freeChoice],
    draws: draws.plain(15),
  },
  frisian,
  frysk: frisian,
  giveaway: { ...russian, winning: turnedRound, draws: draws.plain(15) },
  diagonal: russian,
  antidraughts: { ...international, winning: turnedRound, draws: draws.plain(25) },
  breakthrough: {
    ...international,
    kings: [],
    crowning: [diagonal.passAsMan],
    winning: [noMoveLoses, diagonal.winByCrowning],
    draws: draws.none,
  },
  turkish,
  armenian: {
    ...turkish,
    men: [straight.armenianStep, straight.captureThreeWays],
    kings: turkish.kings.map((each) => (each === straight.rookKing ? straight.queenKing : each)),
    draws: draws.plain(25),
  },
  dameo: {
    ...turkish,
    men: [straight.dameoStep, straight.lineStep, straight.captureFourWays],
    capturing: [leaveAfterMove, ...turkish.capturing],
    kings: [straight.queenKing, straight.kingCapture, straight.jumpedPiecesStay],
    crowning: [straight.crown, straight.passAsMan],
    draws: draws.dameo,
  },
  altai: {
    men: [altai.step, altai.capture],
    capturing: [leaveAfterMove, altai.compulsory, altai.chain],
    homes: [passage("homes"), passage("captureInside"), altai.drop, altai.closedHome],
    biy: [passage("biyOnBoard"), altai.biyStep, altai.biyChoice, altai.biyDrop],
    kings: [passage("batyrGoesOn"), altai.batyr],
    choice: [altai.freeChoice],
    crowning: [altai.crown],
    winning: [noMoveLoses, altai.winByBiy],
    draws: draws.altai,
  },
  trio: {
    men: [three.step, three.redStep, three.blackStep, three.capture],
    capturing: [leaveAfterMove, three.compulsory, three.chain],
    kings: [jumpedPiecesBlock, three.flyingKing, three.flyingCapture, three.landToGoOn],
    choice: [three.freeChoice],
    crowning: [three.crown, three.redCrown, three.passAsMan],
    winning: [passage("goingOut"), passage("drawOfThree"), three.lastLeft],
    draws: draws.three,
  },
  hexdame: {
    men: [hexagonal.step, hexagonal.capture],
    capturing: [leaveAfterMove, hexagonal.compulsory, hexagonal.chain],
    kings: [jumpedPiecesBlock, hexagonal.flyingKing, hexagonal.flyingCapture, hexagonal.landToGoOn],
    choice: [hexagonal.mostPieces],
    crowning: [hexagonal.crown, hexagonal.passAsMan],
    winning: [noMoveLoses, hexagonal.winByCapturing],
    draws: draws.plainAsNamed(25, "Ka1 Kb1 Kc1", "Kh9"),
  },
  hourglass: ownBoard,
  lakes: { ...ownBoard, kings: [...ownBoard.kings, outlined.lakeShelters] },
  diamond: ownBoard,
};

function forOperatorsBoard(variant: Variant): Rulebook {
  const own = passagesFor(variant);
  return {
    men: [own.step, own.capture],
    capturing: [leaveAfterMove, own.compulsory, own.chain],
    kings: [
      passage("gapStopsKing"),
      passage("mustLandToGoOn"),
      jumpedPiecesBlock,
      own.flyingKing,
      own.flyingCapture,
    ],
    choice: [passage("freeChoice")],
    crowning: [passage("onlyFarRowCrowns"), passage("crownAndGoOn"), own.crown],
    winning: [noMoveLoses, ...(own.win.show ? [own.win] : [])],
    draws: { clauses: draws.plain(25).clauses },
  };
}

/** Undefined for a variant that is newer than the client. */
export function rulebookOf(variant: Variant): Rulebook | undefined {
  return variant.built_in ? lookUp(RULEBOOKS, variant.id) : forOperatorsBoard(variant);
}
