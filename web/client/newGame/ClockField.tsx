import { t } from "../text";
import { writePace } from "../text/clock";
import { Choice } from "../ui/forms/Choice";
import { NumberField } from "../ui/forms/NumberField";
import { Select } from "../ui/forms/Select";
import { CLOCKS, type CustomClock, type PaceName } from "./clocks";
import { preferences, savePreferences } from "./preferences";

// The upper limits are the server's.
const MINUTES = { min: 0.1, max: 180 };
const SECONDS = { min: 0, max: 180 };
const MOST_DAYS = 14;

/** The player's own clock, which every dialog shares. */
export function CustomClockFields() {
  const { minutes, seconds, bonus } = preferences.value.customClock;
  const change = (part: Partial<CustomClock>) =>
    savePreferences({ customClock: { ...preferences.peek().customClock, ...part } });
  return (
    <div class="custom-clock">
      <NumberField
        label={t.terms.custom.minutes(MINUTES.max)}
        {...MINUTES}
        fractional
        initial={minutes}
        onChange={(minutes) => change({ minutes })}
      />
      <NumberField
        label={t.terms.custom.seconds(SECONDS.max)}
        {...SECONDS}
        initial={seconds}
        onChange={(seconds) => change({ seconds })}
      />
      <Choice
        legend={t.terms.custom.bonus}
        note={t.terms.custom.notes[bonus]}
        options={(["increment", "delay"] as const).map((value) => ({
          value,
          label: t.terms.custom[value],
        }))}
        value={bonus}
        onChange={(bonus) => change({ bonus })}
      />
    </div>
  );
}

function DaysField() {
  return (
    <Select
      label={t.terms.timeForMove}
      note={t.terms.daysNote}
      options={Array.from({ length: MOST_DAYS }, (_, less) => ({
        value: `${less + 1}`,
        label: t.terms.daysPerMove(less + 1),
      }))}
      value={`${preferences.value.days}`}
      onChange={(days) => savePreferences({ days: Number(days) })}
    />
  );
}

interface Props<Name> {
  /** Whether the game may be played by correspondence. */
  withDays?: boolean;
  value: Name;
  onChange: (value: Name) => void;
}

/** The usual clocks, and the fields for any other once that is asked for. */
export function ClockField<Name extends PaceName>({ withDays, value, onChange }: Props<Name>) {
  const options = [
    ...Object.entries(CLOCKS).map(([value, clock]) => ({
      value,
      label: clock ? writePace({ clock }) : t.terms.none,
    })),
    { value: "custom", label: t.terms.custom.name },
    ...(withDays ? [{ value: "days", label: t.terms.days }] : []),
  ];
  return (
    <>
      <div class="clock-field">
        <Choice
          legend={t.terms.clock}
          note={value in CLOCKS ? t.terms.clockNote : undefined}
          options={options}
          value={value}
          onChange={(name) => onChange(name as Name)}
        />
      </div>
      {value === "custom" && <CustomClockFields />}
      {value === "days" && <DaysField />}
    </>
  );
}
