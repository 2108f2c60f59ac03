import type { ComponentChildren } from "preact";
import { addresses } from "../addresses";
import type { Schema } from "../api/types";
import { nameInText } from "../players/names";
import { moderationWords } from "./words";

function describe({ to, game, club, tournament }: Schema["MessagePlace"]): ComponentChildren {
  if (club) return <a href={addresses.club(club)}>{moderationWords.value.inClub}</a>;
  if (tournament)
    return <a href={addresses.tournament(tournament)}>{moderationWords.value.inTournament}</a>;
  if (game) return <a href={addresses.game(game)}>{moderationWords.value.atTable}</a>;
  return to ? moderationWords.value.inPrivate(nameInText(to)) : moderationWords.value.inGuestBook;
}

/** Where a message was written. */
export function Place({ of }: { of: Schema["MessagePlace"] }) {
  return <p class="note">{describe(of)}</p>;
}
