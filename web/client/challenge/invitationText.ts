import { nameInText } from "../players/names";
import type { Challenge } from "../api/types";
import { t, type Catalogue } from "../text";

export const invitationText = ({ creator, rematch_of }: Challenge, words: Catalogue = t) =>
  words.challenge.from({ name: nameInText(creator, words), rematch: Boolean(rematch_of) });
