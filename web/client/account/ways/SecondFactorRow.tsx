import { useState } from "preact/hooks";
import { methodApi, type SecondFactorSecret } from "../../api/resources/signInMethods";
import { Dialog } from "../../ui/dialogs/Dialog";
import { DialogButton } from "../../ui/dialogs/DialogButton";
import { CopyField } from "../../ui/forms/CopyField";
import { Form } from "../../ui/forms/Form";
import { Row } from "../../ui/layout/Section";
import { QrCode } from "../../ui/QrCode";
import { CodeField } from "../auth/secondFactor";
import { personalWords } from "../words";
import { updateMethods } from "./methods";
import { OwnerForm } from "./OwnerForm";

function SetUpDialog({ onAdded, onClose }: { onAdded: () => void; onClose: () => void }) {
  const words = personalWords.value.ways;
  const [offer, setOffer] = useState<SecondFactorSecret>();
  const [code, setCode] = useState("");

  async function finish(ticket: string) {
    await methodApi.addSecondFactor({ ticket, code });
    onClose();
    updateMethods({ second_factor: true });
    onAdded();
  }

  return (
    <Dialog title={words.secondFactor} onClose={onClose}>
      {offer ? (
        <>
          <div class="stack secret authenticator-key">
            <p>{words.scan}</p>
            <QrCode text={offer.uri} label={words.qrCode} />
            <CopyField label={words.secret} value={offer.secret} />
          </div>
          <Form submitLabel={words.turnOn} onSubmit={() => finish(offer.ticket)}>
            <CodeField takesFocus value={code} onInput={setCode} />
          </Form>
        </>
      ) : (
        <>
          <p>{words.secondFactorAdvice}</p>
          <OwnerForm
            submitLabel={words.setUp}
            onSubmit={(password) => methodApi.beginSecondFactor(password).then(setOffer)}
          />
        </>
      )}
    </Dialog>
  );
}

function RemovalDialog({ onClose }: { onClose: () => void }) {
  const words = personalWords.value.ways;
  const [code, setCode] = useState("");

  async function submit(password: string) {
    await methodApi.removeSecondFactor({ password, code });
    onClose();
    updateMethods({ second_factor: false });
  }

  return (
    <Dialog title={words.secondFactor} onClose={onClose}>
      <OwnerForm tone="danger" submitLabel={words.remove} onSubmit={submit}>
        <CodeField value={code} onInput={setCode} />
      </OwnerForm>
    </Dialog>
  );
}

export function SecondFactorRow({ on, onAdded }: { on: boolean; onAdded: () => void }) {
  const words = personalWords.value.ways;
  const dialog = (close: () => void) =>
    on ? <RemovalDialog onClose={close} /> : <SetUpDialog onAdded={onAdded} onClose={close} />;
  return (
    <Row title={words.secondFactor} note={on ? words.secondFactorOn : words.secondFactorOff}>
      <DialogButton dialog={dialog}>{on ? words.remove : words.setUp}</DialogButton>
    </Row>
  );
}
