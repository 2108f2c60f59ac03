// The terms of each kind of game. A choice is remembered as it is made, and start.ts reads it back.
import { me } from "../api/session";
import type { Variant } from "../api/types";
import { changeSettings, settings } from "../settings/settings";
import { t } from "../text";
import { Choice } from "../ui/Choice";
import { ClockField, LevelField, SideField } from "./Fields";
import { DRAW_RULES, prefer, preferences } from "./preferences";
import { sideIn } from "./start";

interface Props {
  variant: Variant;
}

function OwnSide({ variant }: Props) {
  return (
    <SideField
      sides={variant.sides}
      value={sideIn(variant)}
      onChange={(side) => changeSettings({ side })}
    />
  );
}

export function ComputerTerms({ variant }: Props) {
  return (
    <>
      <LevelField
        value={settings.value.computer_level}
        onChange={(computer_level) => changeSettings({ computer_level })}
      />
      <OwnSide variant={variant} />
      <ClockField
        value={preferences.value.computerClock}
        onChange={(computerClock) => prefer({ computerClock })}
      />
    </>
  );
}

export function OneScreenTerms() {
  return (
    <ClockField
      value={preferences.value.oneScreenClock}
      onChange={(oneScreenClock) => prefer({ oneScreenClock })}
    />
  );
}

/** A game from a position that was `setUp` is never rated. */
export function FriendTerms({ variant, setUp }: Props & { setUp?: boolean }) {
  const { friendClock, rated, drawRules } = preferences.value;
  const registered = me.value?.registered ?? false;
  return (
    <>
      <OwnSide variant={variant} />
      <ClockField value={friendClock} onChange={(friendClock) => prefer({ friendClock })} />
      {!setUp && (
        <Choice
          legend={t.terms.stakes}
          note={t.terms.ratedNote}
          options={[
            { value: false, label: t.terms.casual },
            { value: true, label: t.terms.rated, disabled: !registered },
          ]}
          value={registered && rated}
          onChange={(rated) => prefer({ rated })}
        />
      )}
      {variant.has_draw_rules_choice && (
        <Choice
          legend={t.terms.drawRules}
          note={t.terms.drawRulesNote}
          options={DRAW_RULES.map((value) => ({ value, label: t.terms.drawRuleNames[value] }))}
          value={drawRules}
          onChange={(drawRules) => prefer({ drawRules })}
        />
      )}
    </>
  );
}
