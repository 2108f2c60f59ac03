import { useState } from "preact/hooks";
import { courtesyApi } from "../../api/resources/games";
import type { Game, Side } from "../../api/types";
import { t } from "../../text";
import { Button } from "../../ui/buttons/Button";
import { Offer } from "./Offer";

interface Takeback {
  state: "none" | "asking" | "asked" | "declined";
  ask: () => void;
  agree: () => void;
  /** Declines the opponent's request, or withdraws the player's own. */
  refuse: () => void;
}

type Send = (request: (id: string) => Promise<Game>, then?: () => void) => void;

/** A takeback by agreement. A request that goes while the position stays has been declined. */
export function useTakeback(
  { takeback_asked_by, revision }: Game,
  side: Side,
  send: Send,
): Takeback {
  const [request, setRequest] = useState<{ revision: number; withdrawn?: true }>();
  const own = takeback_asked_by === side;
  if (own && request?.revision !== revision) setRequest({ revision });
  const declined = request?.revision === revision && !request.withdrawn;

  return {
    state: own ? "asking" : takeback_asked_by ? "asked" : declined ? "declined" : "none",
    // A bot may decline before the request has shown.
    ask: () => send(courtesyApi.agreeToTakeback, () => setRequest({ revision })),
    agree: () => send(courtesyApi.agreeToTakeback),
    refuse() {
      if (own) setRequest({ revision, withdrawn: true });
      send(courtesyApi.declineTakeback);
    },
  };
}

export function TakebackNotice({ state, agree, refuse }: Takeback) {
  const words = t.game.takeback;
  switch (state) {
    case "asking":
      return (
        <Offer text={words.asking}>
          <Button onClick={refuse}>{t.game.withdraw}</Button>
        </Offer>
      );
    case "asked":
      return (
        <Offer text={words.asked}>
          <Button tone="primary" onClick={agree}>
            {t.actions.accept}
          </Button>
          <Button onClick={refuse}>{t.actions.decline}</Button>
        </Offer>
      );
    case "declined":
      return <Offer text={words.declined} />;
    case "none":
      return null;
  }
}
