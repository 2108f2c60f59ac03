import { Check, ImageUp } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { accountApi, type About } from "../api/account";
import { t } from "../text";
import { useAction } from "../ui/action";
import { Button } from "../ui/Button";
import { Complaint } from "../ui/Complaint";
import { Field } from "../ui/Field";
import { FileButton } from "../ui/FileButton";
import { Form } from "../ui/Form";
import { Pending } from "../ui/Notice";
import { Remark } from "../ui/Remark";
import { useResource } from "../ui/resource";
import { Section } from "../ui/Section";
import { Select } from "../ui/Select";
import { TextArea } from "../ui/TextArea";
import { loadAbout, myAbout } from "./about";
import { Avatar } from "./Avatar";
import { countries } from "./countries";
import { MAX_ABOUT, MAX_LINE } from "./limits";
import { MutedRemark } from "./MutedRemark";
import { shrinkPhoto } from "./photo";

async function upload(file: File): Promise<void> {
  myAbout.value = await accountApi.setPhoto(await shrinkPhoto(file));
}

function Photo({ name }: { name: string }) {
  const action = useAction();
  const photo = myAbout.value?.photo;

  return (
    <>
      <div class="photo">
        <Avatar name={name} photo={photo} />
        <div>
          <div class="photo__buttons">
            <FileButton
              icon={ImageUp}
              busy={action.busy}
              accept="image/jpeg,image/png,image/webp"
              onPick={(file) => action.run(() => upload(file))}
            >
              {action.busy ? t.personal.uploading : t.personal.uploadPhoto}
            </FileButton>
            {photo && (
              <Button
                tone="quiet"
                onClick={() => action.run(() => accountApi.removePhoto().then(loadAbout))}
              >
                {t.personal.removePhoto}
              </Button>
            )}
          </div>
          <p class="field__note">{t.personal.photoNote}</p>
        </div>
      </div>
      <Complaint problem={action.problem} />
    </>
  );
}

type Edits = Partial<Omit<About, "photo">>;

/** Only what was edited here is sent, so what another device has saved meanwhile stays. */
function AboutForm({ told }: { told: About }) {
  const [edits, setEdits] = useState<Edits>({});
  const [saved, setSaved] = useState(false);
  const draft = { ...(myAbout.value ?? told), ...edits };
  const { locale } = t;
  const options = useMemo(() => countries(locale), [locale]);
  const edit = (field: keyof Edits) => (value: string) =>
    setEdits((now) => ({ ...now, [field]: value }));

  async function save() {
    myAbout.value = await accountApi.changeAbout(edits);
    const isNewer = ([field, value]: [string, string]) => value !== edits[field as keyof Edits];
    setEdits((now) => Object.fromEntries(Object.entries(now).filter(isNewer)));
    setSaved(true);
  }

  return (
    <Form submitLabel={t.actions.save} onSubmit={save}>
      <div class="columns">
        <Field
          label={t.personal.fullName}
          autocomplete="name"
          maxLength={MAX_LINE}
          value={draft.full_name}
          onInput={edit("full_name")}
        />
        <Select
          label={t.personal.country}
          options={[{ value: "", label: t.personal.noCountry }, ...options]}
          value={draft.country}
          onChange={edit("country")}
        />
        <Field
          label={t.personal.city}
          autocomplete="address-level2"
          maxLength={MAX_LINE}
          value={draft.city}
          onInput={edit("city")}
        />
      </div>
      <TextArea
        label={t.personal.about}
        maxLength={MAX_ABOUT}
        value={draft.about}
        onInput={edit("about")}
      />
      {saved && Object.keys(edits).length === 0 && <Remark icon={Check}>{t.actions.saved}</Remark>}
    </Form>
  );
}

export function AboutSection({ name }: { name: string }) {
  const loading = useResource(loadAbout);
  return (
    <Section title={t.personal.profile} note={t.personal.profileNote}>
      <MutedRemark />
      {loading.value ? (
        <>
          <Photo name={name} />
          <AboutForm told={loading.value} />
        </>
      ) : (
        <Pending nested {...loading} />
      )}
    </Section>
  );
}
