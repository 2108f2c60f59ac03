import { useState } from "preact/hooks";
import { methodApi, type Credential, type Provider } from "../../api/resources/signInMethods";
import { site } from "../../api/resources/site";
import { formatShortDay } from "../../text/dates";
import { Dialog } from "../../ui/dialogs/Dialog";
import { DialogButton } from "../../ui/dialogs/DialogButton";
import { Field } from "../../ui/forms/Field";
import { Row } from "../../ui/layout/Section";
import { addPasskey, canUsePasskeys } from "../auth/passkeys";
import { leaveToLink } from "../auth/providerVisit";
import { deviceName } from "../deviceName";
import { MAX_LINE } from "../limits";
import { personalWords } from "../words";
import { loadMethods } from "./methods";
import { OwnerForm } from "./OwnerForm";
import { RemoveButton } from "./RemoveButton";

function PasskeyDialog({ onClose }: { onClose: () => void }) {
  const words = personalWords.value.ways;
  const [name, setName] = useState(deviceName(navigator.userAgent).slice(0, MAX_LINE));
  const submit = (password: string) =>
    addPasskey(name.trim(), password).then(loadMethods).then(onClose);
  return (
    <Dialog title={words.addPasskey} onClose={onClose}>
      <OwnerForm submitLabel={words.addPasskey} onSubmit={submit}>
        <Field
          label={words.passkeyName}
          autocomplete="off"
          required
          maxLength={MAX_LINE}
          value={name}
          onInput={setName}
        />
      </OwnerForm>
    </Dialog>
  );
}

function UnlinkedRow({ provider: { id, name } }: { provider: Provider }) {
  const words = personalWords.value.ways;
  const dialog = (close: () => void) => (
    <Dialog title={name} onClose={close}>
      <p>{words.linkNote}</p>
      <OwnerForm submitLabel={words.link} onSubmit={(password) => leaveToLink(id, password)} />
    </Dialog>
  );
  return (
    <Row title={name} note={words.linkNote}>
      <DialogButton dialog={dialog}>{words.link}</DialogButton>
    </Row>
  );
}

function CredentialRow({ credential }: { credential: Credential }) {
  const words = personalWords.value.ways;
  const { id, name, provider, created_at } = credential;
  const since = provider ? words.linkedOn : words.passkeyAddedOn;
  return (
    <Row title={name} note={since(formatShortDay(created_at))}>
      <RemoveButton
        name={name}
        onRemove={(password) => methodApi.removeCredential(id, password).then(loadMethods)}
      />
    </Row>
  );
}

/** The account's passkeys and links to providers, and the rows that add one. */
export function CredentialRows({ credentials }: { credentials: Credential[] }) {
  const words = personalWords.value.ways;
  const unlinked = site.value?.providers?.filter(({ id }) =>
    credentials.every(({ provider }) => provider !== id),
  );
  return (
    <>
      {credentials.map((credential) => (
        <CredentialRow key={credential.id} credential={credential} />
      ))}
      {canUsePasskeys() && (
        <Row title={words.passkeys} note={words.passkeysNote}>
          <DialogButton dialog={(close) => <PasskeyDialog onClose={close} />}>
            {words.addPasskey}
          </DialogButton>
        </Row>
      )}
      {unlinked?.map((provider) => (
        <UnlinkedRow key={provider.id} provider={provider} />
      ))}
    </>
  );
}
