import { useState } from "preact/hooks";
import { adminApi } from "../api/resources/admin";
import { loadSite, site } from "../api/resources/site";
import { t } from "../text";
import { ErrorMessage } from "../ui/feedback/ErrorMessage";
import { Pending } from "../ui/feedback/Notice";
import { Form } from "../ui/forms/Form";
import { Switch } from "../ui/forms/Switch";
import { TextArea } from "../ui/forms/TextArea";
import { useAction } from "../ui/hooks/action";
import { useResource } from "../ui/hooks/resource";
import { Section } from "../ui/layout/Section";
import { adminWords } from "./words";

const MAX_ANNOUNCEMENT = 300;

function AnnouncementForm({ present }: { present: string }) {
  const words = adminWords.value;
  const [text, setText] = useState(present);
  // The box wraps a long text, but an announcement is one line.
  const submit = () =>
    adminApi.changeSite({ announcement: text.replace(/\s+/g, " ").trim() }).then(loadSite);
  return (
    <Form submitLabel={t.actions.save} onSubmit={submit}>
      <TextArea
        label={words.announcement}
        note={words.announcementNote}
        maxLength={MAX_ANNOUNCEMENT}
        value={text}
        onInput={setText}
      />
    </Form>
  );
}

function MaintenanceSwitch() {
  const words = adminWords.value;
  const action = useAction();
  const [wanted, setWanted] = useState(false);

  function change(maintenance: boolean) {
    action.run(async () => {
      setWanted(maintenance);
      await adminApi.changeSite({ maintenance });
      await loadSite();
    });
  }

  return (
    <>
      <Switch
        label={words.maintenance}
        note={words.maintenanceNote}
        on={action.busy ? wanted : !!site.value?.maintenance}
        onChange={change}
      />
      <ErrorMessage problem={action.problem} />
    </>
  );
}

export function SiteSection() {
  const loading = useResource(loadSite);
  return (
    <Section title={t.settings.site}>
      {loading.value ? (
        <>
          <MaintenanceSwitch />
          <AnnouncementForm present={loading.value.announcement ?? ""} />
        </>
      ) : (
        <Pending nested {...loading} />
      )}
    </Section>
  );
}
