import { Flag, Handshake, Lightbulb, Redo2, Undo2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { gameApi } from "../../api/games";
import type { Game, Presence, Side } from "../../api/types";
import { t } from "../../text";
import { Button } from "../../ui/Button";
import { Complaint } from "../../ui/Notice";
import { useAction } from "../../ui/request";
import { kindOf } from "../seats";
import type { Table } from "../table";
import type { Open } from "../tools/Overlay";
import { Offer } from "./Offer";

/** The server lets a win be claimed from an opponent who has been away this long. */
const CLAIM_AFTER_S = 60;

interface Props {
  table: Table;
  side: Side;
  /** The opponent's, if it is a person and known. */
  presence: Presence | undefined;
  /** Whether the player has made a move that could be taken back. */
  hasMoved: boolean;
  open: Open;
  children: ComponentChildren;
}

/** What a player can do besides moving. */
export function InPlay({ table, side, presence, hasMoved, open, children }: Props) {
  const game = table.game.value;
  const kind = kindOf(game);
  const action = useAction(game.seq);
  // A hint takes its time, and must not hold up the other buttons.
  const hinting = useAction(game.revision);
  const [offeredAt, setOfferedAt] = useState<number>();
  // What was said of a request stops mattering once the board has changed.
  const [sent, setSent] = useState<{ revision: number; hint?: true }>();
  const problem = sent?.revision === game.revision && (sent.hint ? hinting : action).problem;
  const offered = game.draw_offers.includes(side);
  const offerer = offered ? undefined : game.draw_offers[0];
  const settled = !table.pending.value;
  const absent = game.clock && presence && !presence.online ? presence : undefined;

  function send(request: (id: string) => Promise<Game>, then?: (answer: Game) => void) {
    setSent({ revision: game.revision });
    action.run(async () => {
      const answer = await request(game.id);
      table.update(answer);
      then?.(answer);
    });
  }

  function offerDraw() {
    if (kind === "one_screen") open({ name: "draw" });
    else send(gameApi.agreeToDraw, ({ revision }) => setOfferedAt(revision));
  }

  function hint() {
    setSent({ revision: game.revision, hint: true });
    hinting.run(async () => table.suggest(await gameApi.hint(game.id)));
  }

  return (
    <div class="controls">
      {problem && <Complaint problem={problem} />}
      <div aria-live="polite">
        {offerer && (
          <Offer text={t.game.drawOffer(offerer)}>
            <Button tone="primary" onClick={() => send(gameApi.agreeToDraw)}>
              {t.actions.accept}
            </Button>
            <Button onClick={() => send(gameApi.declineDraw)}>{t.actions.decline}</Button>
          </Offer>
        )}
        {!offerer && !offered && offeredAt === game.revision && (
          <Offer text={t.game.drawDeclined} />
        )}
        {absent && absent.absent_s < CLAIM_AFTER_S && <Offer text={t.game.opponentAway} />}
        {absent && absent.absent_s >= CLAIM_AFTER_S && (
          <Offer text={t.game.opponentGone}>
            <Button tone="primary" onClick={() => send(gameApi.claim)}>
              {t.game.claim}
            </Button>
          </Offer>
        )}
      </div>
      <div class="controls__buttons">
        {kind !== "people" && (
          <div class="controls__row controls__row--tiles">
            <Button
              icon={Undo2}
              disabled={!hasMoved || !settled}
              onClick={() => send(gameApi.undo)}
            >
              {t.game.moveBack}
            </Button>
            <Button
              icon={Redo2}
              disabled={game.redoable_plies === 0 || !settled}
              onClick={() => send(gameApi.redo)}
            >
              {t.game.moveForward}
            </Button>
            {kind === "computer" && (
              <Button
                icon={Lightbulb}
                disabled={game.turn !== side || !settled}
                busy={hinting.busy}
                onClick={hint}
              >
                {t.game.hint}
              </Button>
            )}
          </div>
        )}
        <div class="controls__row">
          <Button icon={Handshake} disabled={offered} onClick={offerDraw}>
            {offered ? t.game.drawOffered : t.game.offerDraw}
          </Button>
          <Button icon={Flag} onClick={() => open({ name: "giveUp" })}>
            {t.game.giveUp}
          </Button>
        </div>
        {children}
      </div>
    </div>
  );
}
