import { Infinity as Endless, SlidersHorizontal } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { Pool, TimeControl } from "../api/types";
import { CustomClockFields } from "../newGame/ClockField";
import { CLOCKS, isSameClock, type PresetName } from "../newGame/clocks";
import { clockOf } from "../newGame/preferences";
import { t } from "../text";
import { writeTimeControl } from "../text/clock";
import { Dialog } from "../ui/dialogs/Dialog";
import { Form } from "../ui/forms/Form";
import type { Action } from "../ui/hooks/action";

const PRESETS: PresetName[] = ["bullet", "blitz", "quick", "rapid", "classical", "none"];

export const hasButton = (clock: TimeControl | null) =>
  PRESETS.some((name) => isSameClock(CLOCKS[name], clock));

interface ButtonProps {
  pressed: boolean;
  waiting: number | undefined;
  onClick: () => void;
  children: ComponentChildren;
}

function ClockButton({ pressed, waiting, onClick, children }: ButtonProps) {
  const id = useId();
  // The count describes the button, so that its name does not change as others come and go.
  return (
    <button
      type="button"
      class="clock-button"
      aria-pressed={pressed}
      aria-describedby={waiting ? id : undefined}
      onClick={onClick}
    >
      {children}
      {waiting && (
        <span id={id} class="clock-button__waiting" aria-hidden="true">
          {t.lobby.waiting(waiting)}
        </span>
      )}
    </button>
  );
}

interface Props {
  /** The chosen variant's pools in which somebody waits. */
  pools: Pool[];
  /** The player's search, if it is in the chosen variant. */
  own: Pick<Pool, "clock"> | undefined;
  action: Action;
  enter: (clock: TimeControl | null) => Promise<void>;
  leave: () => Promise<unknown>;
}

/** One click on a clock enters quick pairing, and another leaves it. */
export function ClockButtons({ pools, own, action, enter, leave }: Props) {
  const [customizing, setCustomizing] = useState(false);
  const close = () => setCustomizing(false);
  return (
    <div class="pairing__clocks">
      {PRESETS.map((name) => {
        const clock = CLOCKS[name];
        const pressed = own !== undefined && isSameClock(own.clock, clock);
        return (
          <ClockButton
            key={name}
            pressed={pressed}
            waiting={pools.find((pool) => isSameClock(pool.clock, clock))?.waiting}
            onClick={() => action.run(pressed ? leave : () => enter(clock))}
          >
            <span class="clock-button__clock">
              {clock ? writeTimeControl(clock) : <Endless size={32} aria-hidden />}
            </span>{" "}
            {t.lobby.paces[name]}
          </ClockButton>
        );
      })}
      <button
        type="button"
        class="clock-button pairing__custom"
        onClick={() => setCustomizing(true)}
      >
        <SlidersHorizontal size={18} aria-hidden />
        {t.lobby.customClock}
      </button>
      {customizing && (
        <Dialog title={t.lobby.customClock} onClose={close}>
          <Form submitLabel={t.lobby.search} onSubmit={() => enter(clockOf("custom")).then(close)}>
            <CustomClockFields />
          </Form>
        </Dialog>
      )}
    </div>
  );
}
