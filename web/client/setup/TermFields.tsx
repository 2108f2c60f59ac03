// The terms of each kind of game. A choice is remembered as it is made, and start.ts reads it back.
import { me } from "../api/session";
import type { Variant } from "../api/types";
import { changeSettings, settings } from "../settings/settings";
import { t } from "../text";
import { Choice } from "../ui/Choice";
import { Select } from "../ui/Select";
import { ClockField, LevelField, SideField } from "./Fields";
import { DRAW_RULES, LEVELS, prefer, preferences } from "./preferences";
import { chosenSide, otherSeats } from "./start";

interface Props {
  variant: Variant;
}

function OwnSide({ variant }: Props) {
  return (
    <SideField
      sides={variant.sides}
      value={chosenSide(variant)}
      onChange={(side) =>
        variant.sides.length > 2 ? prefer({ sideOfThree: side }) : changeSettings({ side })
      }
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

interface FriendProps extends Props {
  /** A game from a set-up position is never rated. */
  setUp?: boolean;
  /** Whether computers may take every other seat. */
  anyMix?: boolean;
}

function OtherSeats({ variant, anyMix }: FriendProps) {
  const seats = otherSeats(variant, anyMix);
  const options = [0, ...LEVELS].map((level) => ({
    value: `${level}`,
    label: level > 0 ? t.computer(level) : t.terms.person,
  }));
  const selects = t.terms.otherSeats.map((label, seat) => (
    <Select
      key={label}
      label={label}
      options={options}
      value={`${seats[seat] ?? 0}`}
      onChange={(level) =>
        prefer({ otherSeats: seats.map((old, at) => (at === seat ? Number(level) : old)) })
      }
    />
  ));
  return <div class="other-seats">{selects.slice(anyMix ? 0 : 1)}</div>;
}

export function FriendTerms({ variant, setUp, anyMix }: FriendProps) {
  const { friendClock, rated, drawRules } = preferences.value;
  const registered = me.value?.registered ?? false;
  return (
    <>
      <OwnSide variant={variant} />
      {variant.sides.length > 2 && <OtherSeats variant={variant} anyMix={anyMix} />}
      <ClockField value={friendClock} onChange={(friendClock) => prefer({ friendClock })} />
      {!setUp && variant.ratable && (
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
