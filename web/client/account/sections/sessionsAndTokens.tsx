// The lists of sign-ins and personal tokens, each of which the account's owner can end.
import { useState } from "preact/hooks";
import { accountApi, type Grant, type PersonalToken } from "../../api/resources/account";
import { t } from "../../text";
import { formatMoment } from "../../text/dates";
import { Button } from "../../ui/buttons/Button";
import { ConfirmButton } from "../../ui/dialogs/ConfirmButton";
import { ErrorMessage } from "../../ui/feedback/ErrorMessage";
import { Pending } from "../../ui/feedback/Notice";
import { CopyField } from "../../ui/forms/CopyField";
import { NameForm } from "../../ui/forms/NameForm";
import { useAction } from "../../ui/hooks/action";
import { usePages, type Pages } from "../../ui/hooks/pages";
import { Row, Section } from "../../ui/layout/Section";
import { LoadMoreButton } from "../../ui/LoadMoreButton";
import { MAX_LINE } from "../limits";
import { deviceName } from "./deviceName";

const lastUse = (grant: Grant) => t.personal.used(formatMoment(grant.used_at));

const drop = (list: Pages<Grant>, id: string) =>
  list.edit((all) => all.filter((grant) => grant.id !== id));

export function SignInsSection() {
  const list = usePages(accountApi.signIns);
  const action = useAction();
  const end = (id: string) => action.run(() => accountApi.endSignIn(id).then(() => drop(list, id)));
  return (
    <Section title={t.personal.signIns} note={t.personal.signInsNote}>
      {list.items?.map((grant) => (
        <Row
          key={grant.id}
          title={deviceName(grant.name) || t.personal.unknownDevice}
          note={lastUse(grant)}
        >
          {grant.current ? (
            <span class="pill">{t.personal.thisDevice}</span>
          ) : (
            <Button onClick={() => end(grant.id)}>{t.personal.end}</Button>
          )}
        </Row>
      )) ?? <Pending nested {...list} />}
      <ErrorMessage problem={action.problem} />
      <LoadMoreButton more={list.more} />
    </Section>
  );
}

export function TokensSection() {
  const list = usePages(accountApi.tokens);
  const [created, setCreated] = useState<PersonalToken>();

  async function create(name: string) {
    setCreated(await accountApi.createToken(name));
    list.reload();
  }

  async function revoke(id: string) {
    await accountApi.revokeToken(id);
    if (id === created?.id) setCreated(undefined);
    drop(list, id);
  }

  return (
    <Section title={t.personal.tokens} note={t.personal.tokensNote}>
      {list.items?.map((grant) => (
        <Row key={grant.id} title={grant.name} note={lastUse(grant)}>
          <ConfirmButton
            confirm={{
              question: t.personal.revokeQuestion,
              warning: t.personal.revokeWarning(grant.name),
              confirmLabel: t.personal.revoke,
              onConfirm: () => revoke(grant.id),
            }}
          >
            {t.personal.revoke}
          </ConfirmButton>
        </Row>
      )) ?? <Pending nested {...list} />}
      <LoadMoreButton more={list.more} />
      {created && (
        <div key={created.id} class="secret secret--framed">
          <p role="status">{t.personal.tokenAdvice}</p>
          <CopyField label={t.personal.newToken} value={created.token} />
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
