import { useLocation } from "preact-iso";
import { addresses } from "../addresses";
import { gameApi } from "../api/games";
import type { Variant } from "../api/types";
import { t } from "../text";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { ClockField, SideField } from "./Fields";
import { CLOCKS, LEVELS, prefer, preferences } from "./preferences";

/** Starts a game on the terms last chosen, and gives its address. */
export async function playComputer(variant: Variant): Promise<string> {
  const { level, computerSide: side, computerClock } = preferences.peek();
  const game = await gameApi.createGame({
    variant: variant.id,
    computer: { level },
    side,
    clock: CLOCKS[computerClock],
  });
  return addresses.game(game.id);
}

export function ComputerDialog({ variant, onClose }: { variant: Variant; onClose: () => void }) {
  const { route } = useLocation();
  const { level, computerSide, computerClock } = preferences.value;
  return (
    <Dialog title={t.home.computer} onClose={onClose}>
      <Form submitLabel={t.terms.start} onSubmit={async () => route(await playComputer(variant))}>
        <Choice
          legend={t.terms.level}
          note={t.terms.levelNote}
          options={LEVELS.map((value) => ({ value, label: value }))}
          value={level}
          onChange={(level) => prefer({ level })}
        />
        <SideField
          variant={variant}
          value={computerSide}
          onChange={(computerSide) => prefer({ computerSide })}
        />
        <ClockField value={computerClock} onChange={(computerClock) => prefer({ computerClock })} />
      </Form>
    </Dialog>
  );
}
