import { ChevronRight, ScrollText } from "lucide-preact";
import { useState } from "preact/hooks";
import { addresses } from "../addresses";
import { playerApi } from "../api/players";
import type { Page, PastGame } from "../api/types";
import { findVariant } from "../api/variants";
import { opponentsOf, seatName } from "../game/seats";
import { t } from "../text";
import { formatMoment } from "../text/dates";
import { lookUp } from "../text/lookup";
import { variantName } from "../text/variants";
import { Button } from "../ui/Button";
import { Complaint, Notice, Pending } from "../ui/Notice";
import { useAction, useResource } from "../ui/request";

function Row({ game }: { game: PastGame }) {
  const variant = findVariant(game.variant);
  const facts = [
    variant ? variantName(variant) : game.variant,

    t.history.length(Math.ceil(game.plies / game.seats.length)),
    game.rated ? t.terms.rated : t.terms.casual,
  ];
  return (
    <li>
      <a class="past" href={addresses.game(game.id)}>
        <span class="past__result" data-tone={game.result}>
          {lookUp(t.history.results, game.result)}
        </span>
        <span class="past__text">
          <strong>{opponentsOf(game, game.side).map(seatName).join(", ")}</strong>
          <span class="muted">{facts.join(" · ")}</span>
          <time class="muted" dateTime={game.ended_at}>
            {formatMoment(game.ended_at)}
          </time>
        </span>
        <span class="past__points">
          {typeof game.points === "number" && (
            <>
              {t.history.points(game.points)} <span class="unseen">{t.history.pointsLabel}</span>
            </>
          )}
        </span>
        <ChevronRight class="muted" size={18} aria-hidden />
      </a>
    </li>
  );
}

export function Games({ first }: { first: Page<PastGame> }) {
  const [{ items, next }, setPages] = useState(first);
  const action = useAction();

  async function showMore(cursor: string) {
    const page = await playerApi.history(cursor);
    setPages({ items: [...items, ...page.items], next: page.next });
  }

  return (
    <>
      <ul class="card history">
        {items.map((game) => (
          <Row key={game.id} game={game} />
        ))}
      </ul>
      <Complaint problem={action.problem} />
      {next && (
        <Button busy={action.busy} onClick={() => action.run(() => showMore(next))}>
          {t.history.more}
        </Button>
      )}
    </>
  );
}

/** The viewer's finished games, for a dialog over a game. */
export function HistoryList() {
  const loading = useResource(playerApi.history);
  const page = loading.value;
  if (!page) return <Pending nested {...loading} />;
  if (page.items.length > 0) return <Games first={page} />;
  return <Notice nested icon={ScrollText} title={t.history.empty} advice={t.history.emptyAdvice} />;
}
