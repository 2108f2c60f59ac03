// Every word that the client shows. Sentences are whole, and those with a gap are functions,
// because other languages order and inflect the parts differently.
import type { Challenge, Move, Side, TimeControl, Variant } from "../api/types";
import { endOf, startOf, type Piece } from "../board/position";
import { lookUp } from "./lookup";

const named = (side: Side) => lookUp({ white: "White", black: "Black" }, side) ?? side;

const count = (n: number, one: string, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;
const list = (items: string[]) => new Intl.ListFormat("en-GB").format(items);

export const en = {
  locale: "en-GB",
  brand: "Damka",
  pageTitle: (screen: string) => `${screen} · Damka`,
  side: named,
  variantName: (variant: Variant) => variant.name,
  variantSummary: (variant: Variant) => variant.summary,
  computer: (level: number) => `Computer, level ${level}`,
  unknownPlayer: "Unknown player",

  actions: {
    accept: "Accept",
    close: "Close",
    decline: "Decline",
    home: "Back to the start",
    retry: "Try again",
  },

  shell: {
    navigation: "Main",
    play: "Play",
    history: "History",
    profileOf: (name: string) => `Profile of ${name}`,
    darkTheme: "Switch to the dark theme",
    lightTheme: "Switch to the light theme",
    loading: "Loading…",
    offline: "Connection lost. Reconnecting…",
    failed: "That did not load",
    notFound: "Nothing here",
    notFoundAdvice: "Check the address, or start a new game.",
  },

  home: {
    title: "Play draughts",
    startPosition: (variant: string) => `The start position of ${variant}`,
    computer: "Play the computer",
    computerOptions: "Change level, side and clock",
    friend: "Play a friend",
    friendNote: "Send a link. No account needed.",
    resume: "Return to your game",
    resumeNote: (variant: string, opponent: string) => `${variant} against ${opponent}`,
    variants: (n: number) => `${n} ways to play`,
    otherVariants: "Choose another variant",
    boardSize: (width: number, height: number) => `${width}×${height}`,
  },

  terms: {
    side: "Your side",
    randomSide: "Random",
    playingAs: (side: Side) => `You play ${named(side)}`,
    sideByLot: "Random side",
    level: "Level",
    levelOf: (level: number) => `Level ${level}`,
    levelNote: "Level 1 is for beginners. Level 10 is the strongest.",
    clock: "Clock",
    clockNote: "Minutes for the game, plus seconds added for each move.",
    noClock: "No clock",
    none: "None",
    timeControl: ({ initial_s, increment_s }: TimeControl) =>
      `${Number((initial_s / 60).toFixed(2))}+${increment_s}`,
    stakes: "Stakes",
    rated: "Rated",
    casual: "Casual",
    ratedNote: "A rated game needs an account on both sides.",
    drawRules: "Draw rules",
    drawRuleNames: { usual: "Usual here", house: "House", federation: "Federation" },
    drawRulesOf: { house: "House draw rules", federation: "Federation draw rules" },
    drawRulesNote: "They differ in how long an ending may last before it is drawn.",
    opponent: "Invite a player by name (optional)",
    opponentNote: "Leave it empty, and anyone with the link can join.",
    start: "Start the game",
    createLink: "Create the link",
    invite: "Send the invitation",
  },

  challenge: {
    title: "Challenge",
    waiting: "Waiting for your opponent",
    waitingFor: (name: string) => `Waiting for ${name}`,
    share: "Send this link to a friend. The game starts as soon as they accept.",
    invited: (name: string) =>
      `${name} sees your invitation if online. You can also send this link.`,
    link: "Link to this challenge",
    copy: "Copy",
    copied: "Copied",
    cancel: "Cancel the challenge",
    from: ({ creator, rematch_of }: Challenge) =>
      `${creator.name} invites you to play${rematch_of ? " again" : ""}`,
    accept: "Accept and play",
    signInToAccept: "Sign in to accept",
    forAnother: (name: string) => `This invitation is for ${name}. If that is you, sign in.`,
    cancelled: "This challenge is off",
    cancelledAdvice: "It was cancelled or declined. You can make a new one.",
    expired: "This challenge has expired",
    expiredAdvice: "Nobody accepted it in time. You can make a new one.",
    invitations: "Invitations",
    accepted: "Your challenge was accepted",
    goToGame: "Go to the game",
  },

  board: {
    label: "Board",
    help: "Arrow keys move over the board. Enter picks a piece and then its square. Escape puts it back.",
    piece: ({ side, kind }: Piece) => `${side} ${kind}`,
    empty: "empty",
    canMove: "can move",
    mustCapture: "must capture",
    target: "move here",
    flip: "Flip the board",
  },

  moves: {
    label: "Moves",
    none: "No moves yet",
    announcements: "Moves as they are played",
    first: "First position",
    previous: "Previous move",
    next: "Next move",
    latest: "Latest position",
    spoken: (side: Side, move: Move) =>
      `${named(side)}: ${startOf(move)} to ${endOf(move)}` +
      (move.captures.length > 0 ? `, takes ${list(move.captures)}` : "") +
      (move.crowns ? ", crowned" : ""),
  },

  game: {
    title: (players: string[]) => players.join(" v "),
    about: "About this game",
    guestsAreUnrated: "Games with a guest earn no points.",
    you: (side: Side) => `${named(side)} · you`,
    clockOf: (side: Side) => `${named(side)}’s clock`,
    captured: (men: number, kings: number) =>
      `Captured ${count(men, "man", "men")} and ${count(kings, "king")}`,
    yourMove: "Your move",
    toMove: (side: Side) => `${named(side)} to move`,
    thinking: "The computer is thinking",
    watching: "You are watching this game.",
    sending: "Your move will be sent as soon as the connection is back.",
    reviewing: "You are looking at an earlier position.",
    mustCapture: "You must capture",
    mustCaptureAdvice: "Capturing is compulsory. Take with a ringed piece.",
    notThisPiece: "That piece cannot move now. The ringed ones can.",
    keepJumping: "The capture goes on. Choose the next square.",
    whichRoute: "Several captures end there. Choose the next square on your way.",
    clocksWait: "The clocks start when both sides have moved.",
    drawIn: (moves: number) => `Draw in ${count(moves, "move")}`,
    drawCauses: {
      no_progress: "unless someone makes progress",
      ending: "by the rule for this ending",
      repetition: "if the position repeats",
    },
    offerDraw: "Offer a draw",
    drawOffered: "Draw offered",
    drawDeclined: "Your offer of a draw was declined.",
    drawOffer: (side: Side) => `${named(side)} offers a draw.`,
    giveUp: "Give up",
    giveUpQuestion: "Give up this game?",
    giveUpWarning: "It will count as a loss.",
    giveUpEarly: "The game has barely begun, so it will not count.",
    keepPlaying: "Keep playing",
    playAgain: "Play again",
    download: "Download PDN",
  },

  outcome: {
    won: "You won",
    lost: "You lost",
    winner: (side: Side) => `${named(side)} won`,
    draw: "Draw",
    calledOff: "Game called off",
    calledOffReason: "It ended before it had properly begun, so it does not count.",
    expiredReason: "The first moves were not made in time, so it does not count.",
    /** `side` is the one that the reason is about: the one that resigned, or has no move. */
    decided: {
      no_pieces: (side: Side) => `${named(side)} has no pieces left.`,
      no_moves: (side: Side) => `${named(side)} has no move left.`,
      first_king: (side: Side) => `${named(side)} crowned the first king.`,
      resignation: (side: Side) => `${named(side)} gave up.`,
      timeout: (side: Side) => `${named(side)} ran out of time.`,
      abandonment: (side: Side) => `${named(side)} left the game.`,
    },
    drawn: {
      repetition: "The same position kept coming back.",
      no_progress: "Neither side made progress.",
      ending: "Neither side won this ending in the moves allowed.",
      agreement: "The players agreed to a draw.",
      timeout: "Time ran out in a position that could not be won.",
    },
  },

  chat: {
    title: "Chat",
    spectators: "Spectators’ chat",
    unread: (n: number) => `Chat, ${count(n, "new message")}`,
    empty: "No messages yet. Say hello.",
    message: "Message",
    send: "Send",
  },

  account: {
    signIn: "Sign in",
    signInNote: "Welcome back.",
    register: "Create an account",
    registerNote:
      "Play rated games and keep your history. The games you played as a guest come with you.",
    signOut: "Sign out",
    name: "Name",
    nameNote: "3 to 40 characters. Other players will see it.",
    password: "Password",
    passwordNote: "At least 5 characters.",
    newHere: "New here?",
    haveAccount: "Already have an account?",
  },

  profile: {
    since: (date: string) => `Playing since ${date}`,
    guest: "A guest",
    ratings: "Ratings",
    variant: "Variant",
    rating: "Rating",
    games: "Games",
    rank: "Rank",
    place: (rank: number) => `#${rank}`,
    noRatings: "No rated games yet",
    noRatingsAdvice: "Each variant gets a rating after the first rated game in it.",
  },

  history: {
    title: "History",
    results: { win: "Win", loss: "Loss", draw: "Draw" },
    length: (moves: number) => count(moves, "move"),
    points: (points: number) => `${points < 0 ? "−" : "+"}${Math.abs(points)}`,
    pointsLabel: "rating points",
    downloadAll: "Download all as PDN",
    more: "Show older games",
    empty: "No finished games yet",
    emptyAdvice: "Every game that you finish is kept here, ready to replay.",
    play: "Play a game",
    guestNote: "You are a guest, so only this browser knows these games.",
  },

  /** By the API's `code`. */
  problems: {
    unreachable: "The server cannot be reached. Check your connection and try again.",
    unexpected: "Something went wrong on this page. Reload it and try again.",
    capture_required: "Capturing is compulsory. Take with a ringed piece.",
    must_capture_most: "You must take as many pieces as you can. Use a ringed piece.",
    capture_unfinished: "A capture must be played to its end. Follow the marked squares.",
  },
};
