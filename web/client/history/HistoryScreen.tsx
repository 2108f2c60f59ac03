import { ChevronRight, Download, ScrollText } from "lucide-preact";
import { useState } from "preact/hooks";
import { addresses } from "../addresses";
import { playerApi } from "../api/players";
import { me } from "../api/session";
import type { Page, PastGame } from "../api/types";
import { findVariant } from "../api/variants";
import { opponentsOf, seatName } from "../game/seats";
import { t } from "../text";
import { variantName } from "../text/variants";
import { lookUp } from "../text/lookup";
import { formatMoment } from "../text/dates";
import { Button, LinkButton } from "../ui/Button";
import { Complaint, Notice, Pending } from "../ui/Notice";
import { useAction, useResource } from "../ui/request";
import { useTitle } from "../ui/title";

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

function Games({ first }: { first: Page<PastGame> }) {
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

function History() {
  const loading = useResource(playerApi.history);
  const [page, user] = [loading.value, me.value];
  if (!page || !user) return <Pending {...loading} />;

  const empty = page.items.length === 0;
  return (
    <div class="page">
      <div class="page__head">
        <h1>{t.history.title}</h1>
        {!empty && (
          <LinkButton
            icon={Download}
            href={playerApi.pdnAddress(user.name)}
            download="damka-games.pdn"
          >
            {t.history.downloadAll}
          </LinkButton>
        )}
      </div>
      {!empty && !user.registered && (
        <p class="muted">
          {t.history.guestNote}{" "}
          <a href={addresses.register(addresses.history)}>{t.account.register}</a>
        </p>
      )}
      {empty ? (
        <div class="card">
          <Notice nested icon={ScrollText} title={t.history.empty} advice={t.history.emptyAdvice}>
            <LinkButton tone="primary" href={addresses.home}>
              {t.history.play}
            </LinkButton>
          </Notice>
        </div>
      ) : (
        <Games first={page} />
      )}
    </div>
  );
}

export function HistoryScreen() {
  useTitle(t.history.title);
  // Signing in from another tab makes it somebody else's history.
  return <History key={me.value?.id} />;
}
