import type { Challenge } from "../../../api/types";
import { count } from "../grammar";

export const challenge = {
  title: "Challenge",
  waiting: "Waiting for your opponent",
  waitingFor: (name: string) => `Waiting for ${name}`,
  waitingForMore: (n: number) => `Waiting for ${count(n, "more player")}`,
  shareWithMore: "Send this link to friends. The game starts as soon as every seat is taken.",
  share: "Send this link to a friend. The game starts as soon as they accept.",
  invited: (name: string) => `${name} sees your invitation if online. You can also send this link.`,
  casualWithGuest: "If a guest accepts, the game is casual.",
  link: "Link to this challenge",
  qrCode: "The link as a QR code, for a phone’s camera",
  onlyHere:
    "This link works only on this computer. To let other devices on your network in, start Damka with",
  cancel: "Cancel the challenge",
  seats: "Seats",
  freeSeat: "Free seat",
  keptFor: (name: string) => `Kept for ${name}`,
  seatsLeft: (n: number) => `${count(n, "seat")} left`,
  takeSeat: "Take a seat",
  giveUpSeat: "Give up the seat",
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
  declinedBy: (name: string) => `${name} declined your invitation`,
  paired: "An opponent has been found",
  goToGame: "Go to the game",
};
