import { Check, ImageUp } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { accountApi, type About } from "../../api/resources/account";
import { Avatar } from "../../players/Avatar";
import { t } from "../../text";
import { Button } from "../../ui/buttons/Button";
import { FileButton } from "../../ui/buttons/FileButton";
import { ErrorMessage } from "../../ui/feedback/ErrorMessage";
import { InfoMessage } from "../../ui/feedback/InfoMessage";
import { Pending } from "../../ui/feedback/Notice";
import { Field } from "../../ui/forms/Field";
import { Form } from "../../ui/forms/Form";
import { Select } from "../../ui/forms/Select";
import { TextArea } from "../../ui/forms/TextArea";
import { useAction } from "../../ui/hooks/action";
import { useResource } from "../../ui/hooks/resource";
import { Section } from "../../ui/layout/Section";
import { loadProfile, myProfile } from "../../user/profile";
import { MAX_ABOUT, MAX_LINE } from "../limits";
import { MutedMessage } from "../MutedMessage";
import { personalWords } from "../words";
import { countries } from "./countries";
import { shrinkPhoto } from "./photo";

async function upload(file: File): Promise<void> {
  myProfile.value = await accountApi.setPhoto(await shrinkPhoto(file));
}

function Photo({ name }: { name: string }) {
  const action = useAction();
  const photo = myProfile.value?.photo;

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
              {action.busy ? personalWords.value.uploading : personalWords.value.uploadPhoto}
            </FileButton>
            {photo && (
              <Button
                tone="quiet"
                onClick={() => action.run(() => accountApi.removePhoto().then(loadProfile))}
              >
                {personalWords.value.removePhoto}
              </Button>
            )}
          </div>
          <p class="field__note">{personalWords.value.photoNote}</p>
        </div>
      </div>
      <ErrorMessage problem={action.problem} />
    </>
  );
}

type Edits = Partial<Omit<About, "photo">>;

/** Only what was edited here is sent, so what another device has saved meanwhile stays. */
function AboutForm({ loaded }: { loaded: About }) {
  const [edits, setEdits] = useState<Edits>({});
  const [saved, setSaved] = useState(false);
  const draft = { ...(myProfile.value ?? loaded), ...edits };
  const { locale } = t;
  const options = useMemo(() => countries(locale), [locale]);
  const edit = (field: keyof Edits) => (value: string) =>
    setEdits((now) => ({ ...now, [field]: value }));

  async function save() {
    myProfile.value = await accountApi.changeAbout(edits);
    const isNewer = ([field, value]: [string, string]) => value !== edits[field as keyof Edits];
    setEdits((now) => Object.fromEntries(Object.entries(now).filter(isNewer)));
    setSaved(true);
  }

  return (
    <Form submitLabel={t.actions.save} onSubmit={save}>
      <div class="columns">
        <Field
          label={personalWords.value.fullName}
          autocomplete="name"
          maxLength={MAX_LINE}
          value={draft.full_name}
          onInput={edit("full_name")}
        />
        <Select
          label={personalWords.value.country}
          options={[{ value: "", label: personalWords.value.noCountry }, ...options]}
          value={draft.country}
          onChange={edit("country")}
        />
        <Field
          label={personalWords.value.city}
          autocomplete="address-level2"
          maxLength={MAX_LINE}
          value={draft.city}
          onInput={edit("city")}
        />
      </div>
      <TextArea
        label={personalWords.value.about}
        maxLength={MAX_ABOUT}
        value={draft.about}
        onInput={edit("about")}
      />
      {saved && Object.keys(edits).length === 0 && (
        <InfoMessage icon={Check}>{t.actions.saved}</InfoMessage>
      )}
    </Form>
  );
}

export function AboutSection({ name }: { name: string }) {
  const loading = useResource(loadProfile);
  return (
    <Section title={personalWords.value.profile} note={personalWords.value.profileNote}>
      <MutedMessage />
      {loading.value ? (
        <>
          <Photo name={name} />
          <AboutForm loaded={loading.value} />
        </>
      ) : (
        <Pending nested {...loading} />
      )}
    </Section>
  );
}
