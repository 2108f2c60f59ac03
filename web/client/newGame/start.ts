// Each way to start a game takes the terms last chosen, and gives the address to go to.
import { addresses } from "../addresses";
import { challengeApi } from "../api/resources/challenges";
import { me } from "../api/session";
import type { NewChallenge, NewGame, SideChoice, Variant } from "../api/types";
import { colourOf } from "../board/appearance";
import { sideToMove } from "../board/model/position";
import { createGame } from "../local/games/createGame";
import { t } from "../text";
import { writePace } from "../text/clock";
import { settings } from "../user/settings";
import type { PaceName } from "./clocks";
import { oddsChoice, sideAndOdds } from "./odds";
import { clockOf, preferences } from "./preferences";

/** What a dialog that starts a game is given. */
export interface StartDialogProps {
  variant: Variant;
  /** A position to start from. */
  fen?: string;
  onClose: () => void;
}

function drawRulesIn(variant: Variant): string | undefined {
  const { drawRules } = preferences.peek();
  return variant.has_draw_rules_choice && drawRules !== "usual" ? drawRules : undefined;
}

/** The side last chosen, if the variant has it. */
export function chosenSide({ sides }: Variant): SideChoice {
  const chosen = sides.length > 2 ? preferences.value.sideOfThree : settings.value.side;
  return sides.find((side) => side === chosen) ?? "random";
}

/**
 * The other seats of a challenge for three, as last chosen. Without `allowAllComputers`, one is a
 * person's.
 */
export function otherSeats({ sides }: Variant, allowAllComputers = false): number[] {
  if (sides.length === 2) return [0];
  return preferences.value.otherSeats.map((level, seat) =>
    seat > 0 || allowAllComputers ? level : 0,
  );
}

/** The pace last chosen for a game against a person. Three cannot play by correspondence. */
export function chosenPace({ sides }: Variant): PaceName {
  const { friendClock } = preferences.value;
  return friendClock === "days" && sides.length > 2 ? "none" : friendClock;
}

function sideLabel(variant: Variant): string {
  const side = chosenSide(variant);
  return side === "random" ? t.terms.sideByLot : t.side(colourOf(side, variant.sides.length));
}

/** What `playComputer` will start, in a line. */
export function computerTerms(variant: Variant): string {
  return [
    t.terms.levelOf(settings.value.computer_level),
    sideLabel(variant),
    writePace({ clock: clockOf(preferences.value.computerClock) }),
  ].join(" · ");
}

/** What `challengeBot` will start, in a line. */
export function botTerms(variant: Variant): string {
  const { botClock, practice } = preferences.value;
  return [
    sideLabel(variant),
    writePace({ clock: clockOf(botClock) }),
    practice ? t.terms.practice : t.terms.casual,
  ].join(" · ");
}

const startGame = async (terms: NewGame) => addresses.game((await createGame(terms)).id);

export function playComputer(variant: Variant, fen?: string): Promise<string> {
  return startGame({
    variant: variant.id,
    fen,
    computer: { level: settings.peek().computer_level },
    side: chosenSide(variant),
    clock: clockOf(preferences.peek().computerClock),
  });
}

/** Starts an untimed game against the computer, as the side that has the move. */
export function playOn(variant: Variant, fen?: string): Promise<string> {
  const computer = { level: settings.peek().computer_level };
  const side = sideToMove(fen ?? variant.start);
  return startGame({ variant: variant.id, fen, computer, side });
}

export function playAtOneScreen(variant: Variant, fen?: string): Promise<string> {
  return startGame({
    variant: variant.id,
    fen,
    one_screen: true,
    clock: clockOf(preferences.peek().oneScreenClock),
  });
}

function termsAtPace(variant: Variant, pace: PaceName): NewChallenge {
  const clock = clockOf(pace);
  return {
    variant: variant.id,
    clock,
    days_per_move: pace === "days" ? preferences.peek().days : undefined,
    draw_rules: drawRulesIn(variant),
    ...sideAndOdds(oddsChoice.peek(), variant, chosenSide(variant), clock),
  };
}

/** The terms last chosen for a game against a person. */
export function challengeTerms(variant: Variant, allowAllComputers?: boolean): NewChallenge {
  const computers = otherSeats(variant, allowAllComputers).flatMap((level) =>
    level > 0 ? { level } : [],
  );
  return {
    ...termsAtPace(variant, chosenPace(variant)),
    computers,
    // Left open, the game is rated if it can be, and a guest may still take the link.
    rated: me.peek()?.registered && !preferences.peek().rated ? false : undefined,
  };
}

/** A challenge that a house bot or the computer takes up is a game at once. */
export async function sendChallenge(terms: NewChallenge): Promise<string> {
  const { id, game } = await challengeApi.createChallenge(terms);
  return game ? addresses.game(game) : addresses.challenge(id);
}

/** Creates a challenge with a link, or an invitation `to` the player of that name. */
export function challengeFriend(
  variant: Variant,
  to?: string,
  fen?: string,
  allowAllComputers?: boolean,
): Promise<string> {
  return sendChallenge({ ...challengeTerms(variant, allowAllComputers), to, fen });
}

export function challengeBot(variant: Variant, to: string): Promise<string> {
  const { botClock, practice } = preferences.peek();
  return sendChallenge({
    ...termsAtPace(variant, botClock),
    to,
    rated: practice ? undefined : false,
  });
}
