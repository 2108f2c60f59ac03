// The words of the rule pages. They load with those pages, and not with the rest of the catalogue.
import type { Side, Square } from "../../../api/types";
import type { Role } from "../../roles";
import { count, named } from "../grammar";

const moves = (n: number) => count(n, "move");

export const rules = {
  title: (variant: string) => `${variant}: the rules`,
  eyebrow: "The rules",
  play: "Play this variant",
  key: "In the diagrams a green arrow is a legal move, and a dotted red line is a forbidden one. A cross marks a piece that is taken, and a crown the square where a new king ends its move.",
  learnByPlaying:
    "The full rules of this variant are not written up yet, but the board knows them. It marks the pieces that can move and where they can go, and explains any move that it refuses. A game against the computer at level 1 is a safe place to try.",

  chapters: {
    special: "What is special",
    start: "The start",
    homes: "Fortresses and reserves",
    biy: "The biy",
    men: "How men move and capture",
    capturing: "When you must capture",
    kings: "Kings",
    choice: "Choosing between captures",
    crowning: "Crowning",
    winning: "Winning",
    draws: "Draws",
    playing: "How to play",
  },

  fortified: {
    key: "In the diagrams a green arrow is a legal move, and a dotted red line is a forbidden one. A cross marks a piece that is taken, and a crown the square where a shatra becomes a batyr.",
    chapters: {
      men: "How shatras move and capture",
      kings: "Batyrs",
      crowning: "Becoming a batyr",
    },
  },

  start: {
    label: "The start position",
    size: (width: number, height: number) => `The board is ${width}×${height}.`,
    squares: (n: number, shade?: "dark" | "light") =>
      shade ? `Play is on its ${n} ${shade} squares.` : `Play is on all ${n} squares.`,
    army: (n: number) => `Each side has ${n} pieces.`,
    first: (side: Side) => `${named(side)} moves first, and then the sides take turns.`,
    numbered: "Squares are known by their numbers.",
    lettered: "Squares are known by a letter and a number.",
  },

  figure: {
    piece: ({ side, kind }: Role, square: Square) => `${side} ${kind} on ${square}`,
    legal: (list: string) => `Legal: ${list}.`,
    refused: (move: string) => `Forbidden: ${move}.`,
  },

  operatorsBoard:
    "This board was drawn by the operator of this site, and no federation plays on it. Pieces move as in Russian draughts. The rules for its gaps and its draws are our own, and its games are not rated.",

  about: {
    russian:
      "A quick, sharp game. Men capture backward as well as forward, kings fly, and you may choose any capture. A man that touches the far row in mid-capture carries on as a king.",
    international:
      "The game of the world championships. You must always take as many pieces as you can, so a sacrifice can steer the opponent across the whole of the large board.",
    english:
      "Also known as American checkers. Men never go backward, even to capture, and a king moves only one square. Black starts.",
    brazilian:
      "International rules on the small board: you must take as many pieces as you can, and a man is crowned only where it stops. Draws are counted as in Russian draughts.",
    canadian:
      "International rules on the largest board of all. With thirty men each, games are long and captures can be enormous.",
    pool: "An American game, close to Russian draughts: kings fly and any capture may be chosen. But Black starts, and a man that only passes through the far row is not crowned.",
    italian:
      "Kings move one square, as in English checkers, but no man can capture one. Four tests decide which capture must be made. The board is mirrored, with a playable corner on your right.",
    spanish:
      "Men capture only forward, yet kings fly, so the first king is worth a great deal. Play is on the light squares, with a playable corner on your right.",
    portuguese:
      "The Spanish game, played on the dark squares. Men capture only forward, kings fly, and you must take the most pieces, and then the most kings.",
    czech:
      "Men capture only forward and kings fly. You may choose any capture, with one exception: if a king can capture, a man may not.",
    frisian:
      "Pieces move diagonally, but capture along ranks and files too, so danger comes from eight directions. The most valuable capture is compulsory, and a king may not keep moving while men stand still.",
    frysk:
      "Frisian draughts with only the back row of five men each. The game is short, and every man counts from the first move.",
    giveaway:
      "Russian draughts turned round: you win by having no move left. Capturing is still compulsory, and that is how you feed your pieces to the opponent.",
    diagonal:
      "Russian draughts from another start. The long diagonal a1–h8 is empty, with White below it and Black above. Men still head for the far row, and some start close to it.",
    antidraughts:
      "International draughts turned round: you win by having no move left. The opponent must take as many pieces as possible, so one move can rid you of many.",
    breakthrough:
      "International draughts as a race: whoever first crowns a man wins on the spot. No king ever moves, and no game is drawn by rule.",
    turkish:
      "Nothing moves diagonally. Men go forward and sideways, kings move like rooks, and a captured piece leaves at once, which can open the way to the next.",
    armenian:
      "Turkish draughts with more freedom: pieces may also move diagonally, though they capture only along ranks and files.",
    dameo:
      "A modern game by Christian Freeling. A whole line of men can advance in one move, so play develops fast. Pieces move diagonally too, but capture only along ranks and files.",
    altai:
      "Shatra, the game of the Altai, in its original form. Men are called shatras and kings batyrs. Each side also has a biy, its chief, drawn here as a sun: capture it and you win. Reserves wait in a walled fortress, and join the battle one at a time.",
    trio: "No standard game for three exists, so these rules are our own. White, Red and Black start in three corners of HexDame’s board and move in that order. Any piece may capture from either opponent, and the last player left wins. Games are not rated.",
    hexdame:
      "Christian Freeling’s game of 1979: International draughts on a hexagon of hexagons. Each side starts in a corner, and lines run in six directions, so men are hard to block and easy to reach.",
    hourglass:
      "The board narrows to a waist with two dark squares in a row. Every man has to pass through it, so whoever holds it decides when the armies meet. The board and the game are our own: pieces move as in Russian draughts.",
    lakes:
      "Two lakes split the middle of the board into three narrow passages. No piece can enter a lake or fly over it, so a man can hide from a king behind one. The board and the game are our own: pieces move as in Russian draughts.",
    diamond:
      "The corners are cut away. The armies meet where the board is widest, and then close in on a far row with only two squares that crown. The board and the game are our own: pieces move as in Russian draughts.",
  },

  passages: {
    diagonalStep:
      "A man steps one square diagonally forward, to an empty square. It never steps back.",
    turkishStep: "A man steps one square forward or sideways. It never steps back or diagonally.",
    armenianStep:
      "A man steps one square forward, sideways or diagonally forward. It never steps back.",
    dameoStep: "A man steps one square forward or diagonally forward, but not sideways or back.",
    lineStep:
      "In the same directions, a man may pass over an unbroken line of its own men to the empty square at its head. A king breaks the line.",

    captureBothWays:
      "A man captures by jumping a neighbouring enemy piece to the empty square behind it, forward or backward.",
    captureForward:
      "A man captures by jumping a neighbouring enemy piece to the empty square behind it, and only forward.",
    captureEightWays:
      "A man jumps a neighbouring enemy in any of eight directions. Along a rank or file only the dark squares count, so its neighbour there is two squares away.",
    captureThreeWays:
      "A man captures by jumping a neighbouring enemy piece to the empty square behind it: forward or sideways, never backward or diagonally.",
    captureFourWays:
      "A man captures by jumping a neighbouring enemy piece to the empty square behind it: forward, sideways or backward, but never diagonally.",
    kingIsSafe: "A man cannot capture a king. Only another king can.",

    compulsory: "If you can capture, you must. No other move is allowed.",
    chain:
      "If the piece can jump again from where it lands, it must go on. The whole chain is one move.",
    leaveAfterMove:
      "Captured pieces leave the board when the move is over, and none can be jumped twice. The capturing piece may cross an empty square more than once, even the one that it started from.",

    shortKing: "A king steps one square diagonally, forward or backward.",
    shortKingCapture: "It captures by the same short jump as a man, but in all four directions.",
    flyingKing: "A king flies: it moves any distance along a free diagonal, forward or backward.",
    flyingCapture:
      "It jumps a single enemy piece at any distance, and lands on any free square behind it.",
    eightWayKing:
      "It captures in the same way along ranks and files, though it cannot simply move along them.",
    landToGoOn:
      "If it can capture again from some of those squares, it has to land on one of them.",
    mustLandToGoOn:
      "A king that can capture again from some of its landing squares has to choose one of them.",
    kingStepLimit:
      "While you still have a man, you may not move the same king more than three times in a row without capturing. A capture, or a move of another piece, starts the count afresh.",
    rookKing: "A king moves any distance along a free rank or file, like a rook in chess.",
    queenKing: "A king moves any distance in any of eight directions, like a queen in chess.",
    straightKingCapture:
      "It captures only along ranks and files: it jumps a single enemy piece at any distance, and lands on any free square behind it.",
    noTurningBack:
      "Between two jumps a king may go straight on or turn aside, but may not turn straight back.",
    jumpedPiecesStay:
      "A jumped piece blocks the way until the move is over. Here the first victim saves the last black man.",
    jumpedPiecesLeave:
      "Each piece leaves the board as soon as it is jumped. Here the king crosses its first victim’s square to take a fourth man.",

    freeChoice:
      "Among several captures you may choose any, even one that takes fewer pieces. Once begun, it must be finished.",
    mostPieces:
      "You must choose a capture that takes the most pieces. A king counts as one, like a man.",
    highestValue:
      "You must take the highest value. A man is worth 100 and a king 199, so a king comes before one man, but after two.",
    testsInOrder: "Four tests are applied in order, and each only settles a tie in the one before.",
    kingOnTie: "Between captures that are equal so far, a king’s comes before a man’s.",
    kingBeforeMan:
      "If a king can capture, you must capture with a king, even if a man would take more.",
    mostKings:
      "Between captures that are equal so far, you must choose one that takes the most kings.",
    kingsFirst:
      "If they are still equal, you must choose the one that meets kings earliest on its way.",

    crown: "A man that ends its move on the far row becomes a king.",
    crownAndGoOn:
      "A man that reaches the far row by a jump is crowned at once. If it can capture further as a king, it does so in the same move.",
    passAsMan:
      "A man that reaches the far row by a jump, and can jump on as a man, must do so. It is crowned only if its move ends on that row.",
    crownAndStop:
      "A man that reaches the far row by a jump is crowned and stops there. It can act as a king from its next move.",
    crownAtTheEnd:
      "A man that reaches the far row by a jump goes on capturing as a man, and is crowned when its move ends. This is our choice, as the sources disagree.",

    hexagonStep:
      "A man steps to an empty neighbour ahead of it: straight on, or to the left or right of that. It never steps back.",
    captureSixWays:
      "A man captures by jumping a neighbouring enemy piece to the empty square behind it, in any of the six directions.",
    hexagonKing:
      "A king flies: it moves any distance along a free line, in any of the six directions.",
    crownOnFarEdges:
      "A man that ends its move on either of the two far edges becomes a king. They have nine squares between them.",
    passFarEdgeAsMan:
      "A man that reaches a far edge by a jump, and can jump on as a man, must do so. It is crowned only if its move ends on such an edge.",
    jumpedPiecesBlock: "A jumped piece blocks a king’s way until the move is over.",
    gapStopsKing:
      "A line ends where the squares end. No piece lands on a gap in the board, or passes over it.",
    lakeShelters:
      "The black man is on the king’s diagonal, but the lake lies between them, so it is safe.",
    onlyFarRowCrowns:
      "Only the very top row crowns White’s men, and only the very bottom row Black’s. The other edges do not.",

    stepToFarCorner:
      "A man steps to an empty neighbour in one of the three directions that lead toward the opposite corner. It never steps back.",
    redStep: "Red starts at the upper left, and so its men head for the lower right.",
    blackStep:
      "Black starts at the upper right, and heads for the lower left. During a game the board is turned so that your own corner is at the bottom.",
    mixedChain:
      "If the piece can jump again from where it lands, it must go on. The whole chain is one move, and may take pieces of both opponents.",
    redCrown:
      "Each side has its own far edges: the two that meet in the corner opposite its start. These are Red’s.",
    goingOut:
      "A player whose turn comes with no legal move is out, and so is one who gives up or runs out of time. Their pieces leave the board at once, and the other two play on. Whoever is out may keep watching.",
    drawOfThree:
      "A draw by agreement needs everybody who is still in. Those players share any draw, and one who is already out has lost.",
    lastLeft: "The last player left wins. Here White takes the last piece of each opponent.",

    shatraStep:
      "A shatra steps one square forward, diagonally forward or sideways. It never steps back.",
    shatraCapture:
      "It captures by jumping a neighbouring enemy piece to the empty square behind it, in any of eight directions.",
    shatraCompulsory:
      "If a shatra or a batyr can capture, some piece must. The biy may be the one.",
    homes:
      "Your home is the fortress of nine squares and the gate in front of it. Your half of the field is the three rows between the gate and the middle line. A shatra at its own home is a reserve.",
    captureInside:
      "A reserve captures like any shatra. A piece that is already inside its home may capture there even while it is closed: this is our choice.",
    reserveDrop:
      "A reserve does not step. As a move, the one nearest the field may be dropped on any free square of your half: White’s with the lowest number, Black’s with the highest. By our choice, a drop counts as advancing.",
    closedHome:
      "While you have a reserve, your pieces outside may not step or jump into your home. Only the biy may, and only onto the gate. A reserve that is capturing does not close the home to itself.",
    biyOnBoard:
      "To stop the biy in mid-capture, press Stop here or choose it again where it stands. To drop it on a square that it could also reach by one jump, choose it twice and then the square.",
    biyStep:
      "The biy steps one square in any direction, and captures by the same short jump as a shatra.",
    biyChoice:
      "It may stop after any jump. If no other piece can capture, it may also make any other move of its own instead, but no other piece may move.",
    biyDrop:
      "From either home, a biy or a batyr may also be dropped on any free square of the half next to that home.",
    batyr:
      "A batyr moves any distance in eight directions. It jumps a single enemy piece at any distance, and lands on any free square behind it.",
    batyrGoesOn:
      "A batyr that can capture again from some of its landing squares has to choose one of them. A jumped piece blocks its way until the move is over.",
    shatraCrown:
      "A shatra that ends its move on the last row of the enemy fortress becomes a batyr.",
    winByBiy: "Capturing the biy ends the move and wins, whatever else is on the board.",

    noMoveLoses:
      "A player who has no legal move loses, whether all their pieces are taken or those left are blocked.",
    noMoveWins:
      "A player who has no legal move wins, whether all their pieces are taken or those left are blocked.",
    winByBlocking: "After this move Black’s last man can neither step nor jump, so White has won.",
    winByCapturing: "White takes Black’s last piece, and wins.",
    winByLosing: "Black is to move and has to take White’s last man, so White wins.",
    winByCrowning: "The first player to crown a man wins at once. Either step does it here.",
  },

  drawing: {
    lead: "Players may agree a draw at any time. The game is also drawn, with no need to claim it:",
    federation:
      "Those are the house rules. A challenge may choose the federation’s instead, which draw the game:",
    counting:
      "A limit counts moves by each side, and starts afresh if its condition lapses. A last move that wins still wins. During a game you are shown the nearest limit.",
    ours: "(Our choice, where the rule books are silent.)",
    onlyAgreed:
      "Men only go forward, so the game always ends in a win, unless the players agree a draw.",
    example: (n: number) =>
      `If nothing is captured from here, the game is drawn after ${moves(n)}.`,
    underHouseRules: "That is under the house rules.",
  },

  draws: {
    repetition: (n: number) =>
      `when a position occurs for the ${n === 3 ? "third" : "fourth"} time with the same side to move.`,
    idle: (n: number) => `after ${moves(n)} in which nothing is captured and no man advances.`,
    idleShatras: (n: number) =>
      `after ${moves(n)} in which nothing is captured and no shatra advances.`,
    noCaptureOrCrowning: (n: number) =>
      `after ${moves(n)} in which nothing is captured or crowned.`,
    threeKingsOrMore: (n: number) =>
      `after ${moves(n)} of three or more kings against a lone king. By our choice, that holds whether or not men are with them.`,
    threeAgainstLongDiagonal: (n: number) =>
      `after ${moves(n)} of any three pieces against a lone king that stands on the long diagonal.`,
    twoOrThreePieces: (n: number) =>
      `after ${moves(n)} without a capture or a crowning, when each side has a king and two or three pieces are on the board.`,
    fourOrFivePieces: (n: number) => `after ${n} such moves with four or five pieces on the board.`,
    sixOrSevenPieces: (n: number) => `after ${n} such moves with six or seven.`,
    upToThreePieces: (n: number) =>
      `after ${moves(n)} of a lone king against any three pieces, against two that include a king, or against one.`,
    fiveAgainstTwoKings: (n: number) =>
      `after ${moves(n)} of five kings, or four and a man, against two kings.`,
    threeWithKing: (n: number) =>
      `after ${moves(n)} of a lone king against three pieces that include a king.`,
    oneOrTwoWithKing: (n: number) =>
      `after ${moves(n)} of a lone king against one or two pieces that include a king.`,
    threeKings: (n: number) => `after ${moves(n)} of three kings against a lone king.`,
    threeKingsOnLongDiagonal: (n: number) =>
      `after ${moves(n)} of three kings against a lone king, counted from when one of the three first stands on the long diagonal.`,
    twoKings: (n: number) => `after ${moves(n)} of two kings against a lone king.`,
    kingAgainstKing: (n: number) => `after ${moves(n)} of one king against one king.`,
    biyAgainstBiy: (n: number) => `after ${moves(n)} of one biy against the other.`,
    onePieceEach: () => "as soon as each side has one piece, unless the side to move can capture.",
  },
};
