import { TreePalm } from "lucide-preact";
import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { addresses } from "../addresses";
import { correspondenceApi } from "../api/resources/correspondence";
import { me } from "../api/session";
import type { Holiday } from "../api/types";
import { t } from "../text";
import { formatMoment } from "../text/dates";
import { LinkButton } from "../ui/buttons/Button";
import { InfoMessage } from "../ui/feedback/InfoMessage";
import { Pending } from "../ui/feedback/Notice";
import { Form } from "../ui/forms/Form";
import { Select } from "../ui/forms/Select";
import { useResource } from "../ui/hooks/resource";
import { DAY_MS } from "./deadline";
import { writeDuration } from "./duration";
import { useNow } from "./now";
import { correspondenceWords } from "./words";

const USUAL_DAYS = 7;

function Allowance({ first }: { first: Holiday }) {
  const words = correspondenceWords.value.holiday;
  const [{ until, days_left, days_per_year }, setHoliday] = useState(first);
  const [chosen, choose] = useState(USUAL_DAYS);
  const now = useNow();
  const days = Math.min(chosen, days_left);
  const ends = until && Date.parse(until) > now ? until : undefined;
  const options = Array.from({ length: days_left }, (_, index) => ({
    value: String(index + 1),
    label: writeDuration((index + 1) * DAY_MS, "long"),
  }));

  async function submit() {
    setHoliday(
      await (ends ? correspondenceApi.endHoliday() : correspondenceApi.beginHoliday(days)),
    );
  }

  // One form does both, so that the keyboard's focus stays on its button.
  return (
    <>
      <p role="status">
        <strong>{words.left({ left: days_left, all: days_per_year })}</strong>
      </p>
      {(ends ?? days_left > 0) && (
        <Form submitLabel={ends ? words.end : words.begin} onSubmit={submit}>
          {ends ? (
            <InfoMessage icon={TreePalm}>
              {`${words.until(formatMoment(ends))} ${words.refund}`}
            </InfoMessage>
          ) : (
            <Select
              label={words.length}
              options={options}
              value={String(days)}
              onChange={(value) => choose(Number(value))}
            />
          )}
        </Form>
      )}
    </>
  );
}

function OwnHoliday() {
  const holiday = useResource(correspondenceApi.holiday);
  return holiday.value ? <Allowance first={holiday.value} /> : <Pending nested {...holiday} />;
}

/** The days of holiday that the player has left, and the way to begin or end one. */
export function HolidayPanel() {
  const words = correspondenceWords.value.holiday;
  const { path } = useLocation();
  return (
    <div class="stack slow-holiday">
      <p class="muted">{words.about}</p>
      {me.value?.registered ? (
        <OwnHoliday key={me.value.id} />
      ) : (
        <>
          <p>{words.forMembers}</p>
          <LinkButton href={addresses.register(path)}>{t.account.register}</LinkButton>
        </>
      )}
    </div>
  );
}
