export const position = {
  title: "Set up a position",
  tag: "From a set-up position",
  palette: "Piece to put down",
  eraser: "Eraser",
  help: "Pick a square to put the piece there, and again to take it away.",
  clear: "Clear the board",
  reset: "Start position",
  turn: "First to move",
  fen: "The position as FEN",
  analyse: "Analyse this position",
  faults: {
    form: () => "A FEN names the side to move, then each side’s pieces, as in W:W21,K22:B5.",
    square: (at: string) => `This board has no playable square “${at}”.`,
    twice: (at: string) => `Square ${at} is named twice.`,
  },
};
