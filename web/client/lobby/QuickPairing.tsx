import { Hourglass, Infinity as Endless, Info } from "lucide-preact";
import { useLocation } from "preact-iso";
import { addresses } from "../addresses";
import { challengeApi } from "../api/challenges";
import { me } from "../api/session";
import type { Challenge, TimeControl, Variant } from "../api/types";
import { file, search } from "../challenge/inbox";
import { CLOCKS, prefer, preferences, type ClockName } from "../setup/preferences";
import { t } from "../text";
import { useAction } from "../ui/action";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Complaint } from "../ui/Complaint";
import { Remark } from "../ui/Remark";
import { VariantSelect } from "../ui/VariantSelect";
import { Panel } from "./Panel";
import { summary } from "./summary";

const RATED = { either: undefined, rated: true, casual: false };

const isFor = (ticket: Challenge | undefined, variant: Variant, clock: TimeControl | undefined) =>
  ticket?.variant === variant.id &&
  ticket.clock?.initial_s === clock?.initial_s &&
  ticket.clock?.increment_s === clock?.increment_s;

function Stakes() {
  const labels = { either: t.lobby.either, rated: t.terms.rated, casual: t.terms.casual };
  return (
    <Choice
      legend={t.terms.stakes}
      options={(["either", "casual", "rated"] as const).map((value) => ({
        value,
        label: labels[value],
      }))}
      value={preferences.value.stakes}
      onChange={(stakes) => prefer({ stakes })}
    />
  );
}

/** One click on a clock enters quick pairing, and another leaves it. */
export function QuickPairing({ variant }: { variant: Variant }) {
  const { route } = useLocation();
  const registered = me.value?.registered;
  const latest = search.value;
  const ticket = latest?.kind === "ticket" && latest.status === "open" ? latest : undefined;
  const action = useAction(ticket?.id);

  async function enter(clock: TimeControl | undefined) {
    const rated = registered ? RATED[preferences.peek().stakes] : undefined;
    const answer = await challengeApi.createTicket({ variant: variant.id, clock, rated });
    if (answer.game) route(addresses.game(answer.game));
    else file(answer);
  }
  const leave = async () => ticket && file(await challengeApi.cancelChallenge(ticket.id));

  return (
    <Panel title={t.lobby.quick}>
      <div class="pairing__terms">
        <VariantSelect value={variant.id} onChange={(id) => prefer({ variant: id })} />
        {!variant.ratable ? null : registered ? (
          <Stakes />
        ) : (
          <p class="pairing__guest">
            {t.lobby.guestNote}{" "}
            <a href={addresses.register(addresses.lobby)}>{t.account.register}</a>
          </p>
        )}
      </div>
      {!variant.ratable && <Remark icon={Info}>{t.lobby.noPairing}</Remark>}
      {variant.ratable && (
        <div class="pairing__clocks">
          {(["bullet", "blitz", "quick", "rapid", "classical", "none"] satisfies ClockName[]).map(
            (name) => {
              const clock = CLOCKS[name];
              const waiting = isFor(ticket, variant, clock);
              return (
                <button
                  key={name}
                  type="button"
                  class="pace"
                  aria-pressed={waiting}
                  onClick={() => action.run(waiting ? leave : () => enter(clock))}
                >
                  <span class="pace__clock">
                    {clock ? t.terms.timeControl(clock) : <Endless size={32} aria-hidden />}
                  </span>{" "}
                  {t.lobby.paces[name]}
                </button>
              );
            },
          )}
        </div>
      )}
      {variant.ratable && <p class="field__note">{t.terms.clockNote}</p>}
      <Complaint problem={action.problem} />
      <div class="pairing__state" role="status">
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
      </div>
      {latest?.status === "expired" && <Remark icon={Hourglass}>{t.lobby.lapsed}</Remark>}
    </Panel>
  );
}
