import { UserPlus } from "lucide-preact";
import { adminApi, type Appointment } from "../api/resources/admin";
import { moderationWords } from "../moderation/words";
import { nameInText } from "../players/names";
import { DialogButton } from "../ui/dialogs/DialogButton";
import { Pending } from "../ui/feedback/Notice";
import { usePages } from "../ui/hooks/pages";
import { Row, Section } from "../ui/layout/Section";
import { LoadMoreButton } from "../ui/LoadMoreButton";
import { AppointmentDialog } from "./AppointmentDialog";
import { adminWords } from "./words";

function describe({ role, second_factor }: Appointment): string {
  const name = moderationWords.value.roles[role];
  return role === "player" || second_factor ? name : `${name} · ${adminWords.value.noSecondFactor}`;
}

/** Those who have a role or a title. */
export function Appointments() {
  const words = adminWords.value;
  const list = usePages(adminApi.appointments);
  const dialogFor = (present?: Appointment) => (close: () => void) => (
    <AppointmentDialog present={present} onDone={list.reload} onClose={close} />
  );
  return (
    <Section title={words.appointments}>
      {list.items?.map((each) => (
        <Row key={each.user.id} title={nameInText(each.user)} note={describe(each)}>
          <DialogButton dialog={dialogFor(each)}>{words.change}</DialogButton>
        </Row>
      )) ?? <Pending nested {...list} />}
      <LoadMoreButton more={list.more} />
      <div class="actions">
        <DialogButton icon={UserPlus} dialog={dialogFor()}>
          {words.appoint}
        </DialogButton>
      </div>
    </Section>
  );
}
