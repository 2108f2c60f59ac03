// The terms of each kind of game. A choice is remembered as it is made, and start.ts reads it back.
import { me } from "../api/session";
import type { TimeControl, Variant } from "../api/types";
import { t } from "../text";
import { Choice } from "../ui/forms/Choice";
import { Folded } from "../ui/forms/Folded";
import { Select } from "../ui/forms/Select";
import { changeSettings, settings } from "../user/settings";
import { ClockField } from "./ClockField";
import { LevelField, SideField } from "./Fields";
import { handicap, oddsChoice } from "./odds";
import { OddsFields } from "./OddsFields";
import { clockOf, DRAW_RULES, LEVELS, preferences, savePreferences } from "./preferences";
import { chosenPace, chosenSide, otherSeats } from "./start";

interface Props {
  variant: Variant;
}

function OwnSide({ variant }: Props) {
  return (
    <SideField
      sides={variant.sides}
      value={chosenSide(variant)}
      onChange={(side) =>
        variant.sides.length > 2 ? savePreferences({ sideOfThree: side }) : changeSettings({ side })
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
        onChange={(computerClock) => savePreferences({ computerClock })}
      />
    </>
  );
}

export function OneScreenTerms() {
  return (
    <ClockField
      value={preferences.value.oneScreenClock}
      onChange={(oneScreenClock) => savePreferences({ oneScreenClock })}
    />
  );
}

interface FriendProps extends Props {
  /** A game from a set-up position is never rated, and has no odds. */
  setUp?: boolean;
  /** Whether computers may take every other seat. */
  allowAllComputers?: boolean;
  withoutOdds?: boolean;
}

function OtherSeats({ variant, allowAllComputers }: FriendProps) {
  const seats = otherSeats(variant, allowAllComputers);
  const options = [0, ...LEVELS].map((level) => ({
    value: `${level}`,
    label: level > 0 ? t.computer(level) : t.terms.person,
  }));
  const selects = Object.values(t.terms.otherSeats).map((label, seat) => (
    <Select
      key={label}
      label={label}
      options={options}
      value={`${seats[seat] ?? 0}`}
      onChange={(level) =>
        savePreferences({ otherSeats: seats.map((old, at) => (at === seat ? Number(level) : old)) })
      }
    />
  ));
  return <div class="other-seats">{selects.slice(allowAllComputers ? 0 : 1)}</div>;
}

function RareTerms({ variant, withoutOdds, clock }: FriendProps & { clock: TimeControl | null }) {
  const { drawRules } = preferences.value;
  const hasOdds = !withoutOdds && variant.sides.length === 2;
  const hasDrawRules = variant.has_draw_rules_choice;
  if (!hasOdds && !hasDrawRules) return null;
  return (
    <Folded title={t.terms.more} startsOpen={drawRules !== "usual"}>
      {hasOdds && <OddsFields clock={clock} />}
      {hasDrawRules && (
        <Choice
          legend={t.terms.drawRules}
          note={t.terms.drawRulesNote}
          options={DRAW_RULES.map((value) => ({ value, label: t.terms.drawRuleNames[value] }))}
          value={drawRules}
          onChange={(drawRules) => savePreferences({ drawRules })}
        />
      )}
    </Folded>
  );
}

export function FriendTerms({
  variant,
  setUp,
  allowAllComputers,
  withoutOdds = setUp,
}: FriendProps) {
  const pace = chosenPace(variant);
  const clock = clockOf(pace);
  const even = !handicap(oddsChoice.value, clock);
  const mayBeRated = even && (me.value?.registered ?? false);
  return (
    <>
      <OwnSide variant={variant} />
      {variant.sides.length > 2 && (
        <OtherSeats variant={variant} allowAllComputers={allowAllComputers} />
      )}
      <ClockField
        withDays={variant.sides.length === 2}
        value={pace}
        onChange={(friendClock) => savePreferences({ friendClock })}
      />
      {!setUp && variant.ratable && (
        <Choice
          legend={t.terms.stakes}
          note={t.terms.ratedNote}
          options={[
            { value: false, label: t.terms.casual },
            { value: true, label: t.terms.rated, disabled: !mayBeRated },
          ]}
          value={mayBeRated && preferences.value.rated}
          onChange={(rated) => savePreferences({ rated })}
        />
      )}
      <RareTerms variant={variant} withoutOdds={withoutOdds} clock={clock} />
    </>
  );
}

export function BotTerms({ variant }: Props) {
  const { botClock, practice } = preferences.value;
  const clock = clockOf(botClock);
  const even = !handicap(oddsChoice.value, clock);
  return (
    <>
      <OwnSide variant={variant} />
      <ClockField value={botClock} onChange={(botClock) => savePreferences({ botClock })} />
      {variant.ratable && (
        <Choice
          legend={t.terms.stakes}
          note={t.terms.practiceNote}
          options={[
            { value: false, label: t.terms.casual },
            { value: true, label: t.terms.practice, disabled: !even },
          ]}
          value={even && practice}
          onChange={(practice) => savePreferences({ practice })}
        />
      )}
      <RareTerms variant={variant} clock={clock} />
    </>
  );
}
