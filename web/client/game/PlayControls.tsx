import { Flag, Handshake } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { gameApi } from "../api/games";
import type { Game, Side } from "../api/types";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Complaint } from "../ui/Notice";
import { useAction } from "../ui/request";
import type { Table } from "./table";

/** The server voids a game that ends before this many plies. */
const COUNTS_FROM_PLY = 3;

interface Props {
  table: Table;
  side: Side;
  children: ComponentChildren;
}

/** What a player can do besides moving. */
export function PlayControls({ table, side, children }: Props) {
  const game = table.game.value;
  const action = useAction();
  const [asking, setAsking] = useState(false);
  const [offeredAt, setOfferedAt] = useState<number>();
  // What was said of a request stops mattering once the board has changed.
  const [sentAt, setSentAt] = useState<number>();
  const offered = game.draw_offers.includes(side);
  const offerer = offered ? undefined : game.draw_offers[0];

  function send(request: (id: string) => Promise<Game>, then?: (answer: Game) => void) {
    setSentAt(game.revision);
    action.run(async () => {
      const answer = await request(game.id);
      table.update(answer);
      then?.(answer);
    });
  }

  const offerDraw = () => send(gameApi.agreeToDraw, ({ revision }) => setOfferedAt(revision));

  function giveUp() {
    setAsking(false);
    send(gameApi.resign);
  }

  return (
    <div class="controls">
      {sentAt === game.revision && <Complaint problem={action.problem} />}
      <div class="controls__news" aria-live="polite">
        {offerer && <p class="controls__offer">{t.game.drawOffer(offerer)}</p>}
        {!offerer && !offered && offeredAt === game.revision && <p>{t.game.drawDeclined}</p>}
      </div>
      <div class="controls__row">
        {/* The keys keep a click meant for one pair of buttons from landing on the other. */}
        {offerer ? (
          <>
            <Button
              key="accept"
              tone="primary"
              icon={Handshake}
              onClick={() => send(gameApi.agreeToDraw)}
            >
              {t.actions.accept}
            </Button>
            <Button key="decline" onClick={() => send(gameApi.declineDraw)}>
              {t.actions.decline}
            </Button>
          </>
        ) : (
          <>
            <Button key="offer" icon={Handshake} disabled={offered} onClick={offerDraw}>
              {offered ? t.game.drawOffered : t.game.offerDraw}
            </Button>
            <Button key="resign" icon={Flag} onClick={() => setAsking(true)}>
              {t.game.giveUp}
            </Button>
          </>
        )}
        {children}
      </div>
      {asking && (
        <Dialog title={t.game.giveUpQuestion} onClose={() => setAsking(false)}>
          <p>{game.moves.length < COUNTS_FROM_PLY ? t.game.giveUpEarly : t.game.giveUpWarning}</p>
          <div class="button-row">
            <Button onClick={() => setAsking(false)}>{t.game.keepPlaying}</Button>
            <Button tone="danger" icon={Flag} onClick={giveUp}>
              {t.game.giveUp}
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
