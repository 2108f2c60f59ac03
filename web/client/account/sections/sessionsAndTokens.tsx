// The lists of sign-ins and personal tokens, each of which the account's owner can end.
import { useState } from "preact/hooks";
import { accountApi, type Grant, type PersonalToken } from "../../api/resources/account";
import type { Scope } from "../../api/types";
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
import { signInWords } from "../auth/words";
import { deviceName } from "../deviceName";
import { MAX_LINE } from "../limits";
import { personalWords } from "../words";
import { ScopeSwitches } from "./ScopeSwitches";

const lastUse = (grant: Grant) => personalWords.value.used(formatMoment(grant.used_at));

function describeToken(grant: Grant): string {
  const scopes = grant.scopes?.map((scope) => signInWords.value.scopes[scope]);
  return [lastUse(grant), ...(scopes ?? [personalWords.value.everyScope])].join(" · ");
}

const drop = (list: Pages<Grant>, id: string) =>
  list.edit((all) => all.filter((grant) => grant.id !== id));

export function SignInsSection() {
  const list = usePages(accountApi.signIns);
  const action = useAction();
  const end = (id: string) => action.run(() => accountApi.endSignIn(id).then(() => drop(list, id)));
  return (
    <Section title={personalWords.value.signIns} note={personalWords.value.signInsNote}>
      {list.items?.map((grant) => (
        <Row
          key={grant.id}
          title={deviceName(grant.name) || personalWords.value.unknownDevice}
          note={lastUse(grant)}
        >
          {grant.current ? (
            <span class="pill">{personalWords.value.thisDevice}</span>
          ) : (
            <Button onClick={() => end(grant.id)}>{personalWords.value.end}</Button>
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
  const [scopes, setScopes] = useState<Scope[]>([]);

  async function create(name: string) {
    setCreated(await accountApi.createToken({ name, scopes }));
    list.reload();
  }

  async function revoke(id: string) {
    await accountApi.revokeToken(id);
    if (id === created?.id) setCreated(undefined);
    drop(list, id);
  }

  return (
    <Section title={personalWords.value.tokens} note={personalWords.value.tokensNote}>
      {list.items?.map((grant) => (
        <Row key={grant.id} title={grant.name} note={describeToken(grant)}>
          <ConfirmButton
            confirm={{
              question: personalWords.value.revokeQuestion,
              warning: personalWords.value.revokeWarning(grant.name),
              confirmLabel: personalWords.value.revoke,
              onConfirm: () => revoke(grant.id),
            }}
          >
            {personalWords.value.revoke}
          </ConfirmButton>
        </Row>
      )) ?? <Pending nested {...list} />}
      <LoadMoreButton more={list.more} />
      {created && (
        <div key={created.id} class="secret secret--framed">
          <p role="status">{personalWords.value.tokenAdvice}</p>
          <CopyField label={personalWords.value.newToken} value={created.token} />
        </div>
      )}
      <NameForm
        label={personalWords.value.tokenName}
        maxLength={MAX_LINE}
        submitLabel={personalWords.value.createToken}
        onSubmit={create}
      />
      <ScopeSwitches chosen={scopes} onChange={setScopes} />
    </Section>
  );
}
