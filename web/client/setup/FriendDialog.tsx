import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { addresses } from "../addresses";
import { challengeApi } from "../api/challenges";
import { me } from "../api/session";
import type { Variant } from "../api/types";
import { t } from "../text";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Field, Form } from "../ui/Form";
import { ClockField, SideField } from "./Fields";
import { CLOCKS, DRAW_RULES, prefer, preferences } from "./preferences";

export function FriendDialog({ variant, onClose }: { variant: Variant; onClose: () => void }) {
  const { route } = useLocation();
  const [opponent, setOpponent] = useState("");
  const { friendSide, friendClock, drawRules } = preferences.value;
  const registered = me.value?.registered ?? false;
  const rated = registered && preferences.value.rated;
  const to = opponent.trim() || undefined;

  async function create() {
    const challenge = await challengeApi.createChallenge({
      variant: variant.id,
      side: friendSide,
      clock: CLOCKS[friendClock],
      draw_rules: variant.has_draw_rules_choice && drawRules !== "usual" ? drawRules : undefined,
      // Left open, the game is rated if it can be, and a guest may still take the link.
      rated: registered && !rated ? false : undefined,
      to,
    });
    route(addresses.challenge(challenge.id));
  }

  return (
    <Dialog title={t.home.friend} onClose={onClose}>
      <Form submitLabel={to ? t.terms.invite : t.terms.createLink} onSubmit={create}>
        <SideField
          variant={variant}
          value={friendSide}
          onChange={(friendSide) => prefer({ friendSide })}
        />
        <ClockField value={friendClock} onChange={(friendClock) => prefer({ friendClock })} />
        <Choice
          legend={t.terms.stakes}
          note={t.terms.ratedNote}
          options={[
            { value: false, label: t.terms.casual },
            { value: true, label: t.terms.rated, disabled: !registered },
          ]}
          value={rated}
          onChange={(rated) => prefer({ rated })}
        />
        {variant.has_draw_rules_choice && (
          <Choice
            legend={t.terms.drawRules}
            note={t.terms.drawRulesNote}
            options={DRAW_RULES.map((value) => ({ value, label: t.terms.drawRuleNames[value] }))}
            value={drawRules}
            onChange={(drawRules) => prefer({ drawRules })}
          />
        )}
        <Field
          label={t.terms.opponent}
          note={t.terms.opponentNote}
          autocomplete="off"
          value={opponent}
          onInput={setOpponent}
        />
      </Form>
    </Dialog>
  );
}
