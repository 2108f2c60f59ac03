import { Hourglass, Info } from "lucide-preact";
import { useLocation } from "preact-iso";
import { addresses } from "../addresses";
import { challengeApi } from "../api/resources/challenges";
import { me } from "../api/session";
import type { Variant } from "../api/types";
import { BotOffer } from "../bots/BotOffer";
import { useWakeLock } from "../browser/wakeLock";
import { cancelChallenge, currentSearch, storeChallenge } from "../challenge/myChallenges";
import { preferences, savePreferences } from "../newGame/preferences";
import { t } from "../text";
import { Button } from "../ui/buttons/Button";
import { ErrorMessage } from "../ui/feedback/ErrorMessage";
import { InfoMessage } from "../ui/feedback/InfoMessage";
import { Choice } from "../ui/forms/Choice";
import { VariantSelect } from "../ui/forms/VariantSelect";
import { useAction } from "../ui/hooks/action";
import { ClockButtons, hasButton } from "./ClockButtons";
import { PairingDelay } from "./PairingDelay";
import { Panel } from "./Panel";
import { PoolButtons } from "./PoolButtons";
import { isSamePool, neighboursOf, type PoolTerms } from "./pools";
import { summary } from "./summary";
import { usePools } from "./usePools";

const RATED = { either: undefined, rated: true, casual: false };
const MOST_OTHER_POOLS = 6;

function RatedChoice() {
  const labels = { either: t.lobby.either, rated: t.terms.rated, casual: t.terms.casual };
  return (
    <Choice
      legend={t.terms.stakes}
      options={(["either", "casual", "rated"] as const).map((value) => ({
        value,
        label: labels[value],
      }))}
      value={preferences.value.stakes}
      onChange={(stakes) => savePreferences({ stakes })}
    />
  );
}

export function QuickPairing({ variant }: { variant: Variant }) {
  const { route } = useLocation();
  const registered = me.value?.registered;
  const latest = currentSearch.value;
  const ticket = latest?.kind === "ticket" && latest.status === "open" ? latest : undefined;
  const action = useAction(ticket?.id);
  useWakeLock(ticket !== undefined);

  const pools = usePools(ticket);
  const neighbours = ticket ? neighboursOf(ticket, pools) : [];
  const elsewhere = pools
    .filter((pool) => pool.variant !== variant.id || !hasButton(pool.clock))
    .filter((pool) => !neighbours.includes(pool) && !(ticket && isSamePool(pool, ticket)))
    .sort((a, b) => Number(b.variant === variant.id) - Number(a.variant === variant.id))
    .slice(0, MOST_OTHER_POOLS);

  async function enter({ variant, clock }: PoolTerms) {
    const rated = registered ? RATED[preferences.peek().stakes] : undefined;
    const answer = await challengeApi.createTicket({ variant, clock, rated });
    savePreferences({ variant });
    if (answer.game) route(addresses.game(answer.game));
    else storeChallenge(answer);
  }
  const leave = async () => ticket && cancelChallenge(ticket.id);
  const join = (pool: PoolTerms) => action.run(() => enter(pool));

  return (
    <Panel title={t.lobby.quick}>
      <div class="stack pairing__terms">
        <VariantSelect value={variant.id} onChange={(id) => savePreferences({ variant: id })} />
        {!variant.ratable ? null : registered ? (
          <RatedChoice />
        ) : (
          <p class="pairing__guest">
            {t.lobby.guestNote}{" "}
            <a href={addresses.register(addresses.lobby)}>{t.account.register}</a>
          </p>
        )}
      </div>
      {!variant.ratable && <InfoMessage icon={Info}>{t.lobby.noPairing}</InfoMessage>}
      {variant.ratable && (
        <ClockButtons
          pools={pools.filter((pool) => pool.variant === variant.id)}
          own={ticket?.variant === variant.id ? ticket : undefined}
          action={action}
          enter={(clock) => enter({ variant: variant.id, clock })}
          leave={leave}
        />
      )}
      {variant.ratable && <p class="field__note">{t.terms.clockNote}</p>}
      <ErrorMessage problem={action.problem} />
      <div class="stack pairing__state" role="status">
        {ticket && (
          <div class="searching">
            <span class="spinner" />
            <p>
              <strong>{t.lobby.searching}</strong>
              <span>{summary(ticket)}</span>
              <span>{t.lobby.meanwhile}</span>
            </p>
            <Button onClick={() => action.run(leave)}>{t.actions.cancel}</Button>
          </div>
        )}
        {ticket?.paired_from && (
          <PairingDelay key={ticket.paired_from} until={ticket.paired_from} />
        )}
        <PoolButtons title={t.lobby.nearby} pools={neighbours} chosen={variant.id} onJoin={join} />
        {ticket && <BotOffer key={ticket.id} ticket={ticket} />}
      </div>
      <PoolButtons title={t.lobby.elsewhere} pools={elsewhere} chosen={variant.id} onJoin={join} />
      {latest?.status === "expired" && <InfoMessage icon={Hourglass}>{t.lobby.lapsed}</InfoMessage>}
    </Panel>
  );
}
