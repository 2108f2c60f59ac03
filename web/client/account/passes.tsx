// The two ways into an account that its owner can end: sign-ins and personal tokens.
import { useState } from "preact/hooks";
import { accountApi, type Pass, type PersonalToken } from "../api/account";
import { t } from "../text";
import { formatMoment } from "../text/dates";
import { useAction } from "../ui/action";
import { Button } from "../ui/Button";
import { Complaint } from "../ui/Complaint";
import { Confirm } from "../ui/Confirm";
import { CopyField } from "../ui/CopyField";
import { DialogButton } from "../ui/DialogButton";
import { More } from "../ui/More";
import { NameForm } from "../ui/NameForm";
import { Pending } from "../ui/Notice";
import { usePages, type Pages } from "../ui/pages";
import { Row, Section } from "../ui/Section";
import { deviceName } from "./device";
import { MAX_LINE } from "./limits";

const lastUse = (pass: Pass) => t.personal.used(formatMoment(pass.used_at));

const drop = (list: Pages<Pass>, id: string) =>
  list.edit((all) => all.filter((pass) => pass.id !== id));

export function SignInsSection() {
  const list = usePages(accountApi.signIns);
  const action = useAction();
  const end = (id: string) => action.run(() => accountApi.endSignIn(id).then(() => drop(list, id)));
  return (
    <Section title={t.personal.signIns} note={t.personal.signInsNote}>
      {list.items?.map((pass) => (
        <Row
          key={pass.id}
          title={deviceName(pass.name) || t.personal.unknownDevice}
          note={lastUse(pass)}
        >
          {pass.current ? (
            <span class="pill">{t.personal.thisDevice}</span>
          ) : (
            <Button onClick={() => end(pass.id)}>{t.personal.end}</Button>
          )}
        </Row>
      )) ?? <Pending nested {...list} />}
      <Complaint problem={action.problem} />
      <More more={list.more} />
    </Section>
  );
}

export function TokensSection() {
  const list = usePages(accountApi.tokens);
  const [fresh, setFresh] = useState<PersonalToken>();

  async function create(name: string) {
    setFresh(await accountApi.createToken(name));
    list.reload();
  }

  async function revoke(id: string) {
    await accountApi.revokeToken(id);
    if (id === fresh?.id) setFresh(undefined);
    drop(list, id);
  }

  return (
    <Section title={t.personal.tokens} note={t.personal.tokensNote}>
      {list.items?.map((pass) => (
        <Row key={pass.id} title={pass.name} note={lastUse(pass)}>
          <DialogButton
            dialog={(close) => (
              <Confirm
                question={t.personal.revokeQuestion}
                warning={t.personal.revokeWarning(pass.name)}
                confirmLabel={t.personal.revoke}
                onConfirm={() => revoke(pass.id)}
                onClose={close}
              />
            )}
          >
            {t.personal.revoke}
          </DialogButton>
        </Row>
      )) ?? <Pending nested {...list} />}
      <More more={list.more} />
      {fresh && (
        <div key={fresh.id} class="secret secret--framed">
          <p role="status">{t.personal.tokenAdvice}</p>
          <CopyField label={t.personal.newToken} value={fresh.token} />
        </div>
      )}
      <NameForm
        label={t.personal.tokenName}
        maxLength={MAX_LINE}
        submitLabel={t.personal.createToken}
        onSubmit={create}
      />
    </Section>
  );
}
