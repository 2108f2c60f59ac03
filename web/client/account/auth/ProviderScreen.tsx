import { useLocation } from "preact-iso";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { addresses, localAddress } from "../../addresses";
import { Problem } from "../../api/problem";
import { methodApi, signInApi, type ProviderAnswer } from "../../api/resources/signInMethods";
import { me } from "../../api/session";
import { t } from "../../text";
import { Button } from "../../ui/buttons/Button";
import { ErrorMessage } from "../../ui/feedback/ErrorMessage";
import { Pending } from "../../ui/feedback/Notice";
import { Form } from "../../ui/forms/Form";
import { useAction } from "../../ui/hooks/action";
import { useResource } from "../../ui/hooks/resource";
import { NameField } from "../credentialFields";
import { AuthCard, type CardProps } from "./AuthCard";
import { useGuestQuestion } from "./guestQuestion";
import { forgetVisit, recallVisit, type Visit } from "./providerVisit";
import { useSecondFactor } from "./secondFactor";
import { signInWords } from "./words";

interface Props {
  visit: Visit;
  answer: ProviderAnswer;
}

function Card({ visit, ...card }: Omit<CardProps, "title"> & { visit?: Visit }) {
  const next = localAddress(visit?.next);
  const back = me.value?.registered ? (
    <a href={addresses.account}>{t.shell.account}</a>
  ) : (
    <a href={addresses.signIn(visit?.next)}>{t.account.backToSignIn}</a>
  );
  const title = visit?.linking ? signInWords.value.linking : t.account.signInTitle;
  return <AuthCard title={title} next={next} footer={back} {...card} />;
}

/** A spinner, or why the answer was refused. Only a passing failure is worth another try. */
function Progress({ problem, reload }: { problem?: Problem; reload: () => void }) {
  if (!problem) return <Pending nested reload={reload} />;
  return (
    <>
      <ErrorMessage problem={problem} />
      {problem.transient && <Button onClick={reload}>{t.actions.retry}</Button>}
    </>
  );
}

function Linking({ visit, answer: { ticket, code, state } }: Props) {
  const linking = useResource(
    useCallback(async () => {
      await methodApi.link(visit.provider, { ticket, code, state });
      forgetVisit();
      return true;
    }, [visit, ticket, code, state]),
  );
  return (
    <Card visit={visit} done={linking.value}>
      <Progress {...linking} />
    </Card>
  );
}

function SigningIn({ visit, answer }: Props) {
  const words = signInWords.value;
  const guest = useGuestQuestion();
  const factor = useSecondFactor();
  const [name, setName] = useState<string>();
  const [done, setDone] = useState(false);
  const unasked = useAction();
  const tried = useRef(false);

  async function send(second_factor_code?: string) {
    const body = { ...answer, name: name?.trim(), second_factor_code };
    try {
      await guest.signIn((bring) => signInApi.byProvider(visit.provider, body, bring));
    } catch (error) {
      if (!(error instanceof Problem && error.code === "name_required")) throw error;
      const { suggestion } = error.params;
      setName(typeof suggestion === "string" ? suggestion : "");
      return;
    }
    forgetVisit();
    setDone(true);
  }
  const submit = () => factor.send(send);

  // With nothing to ask about a guest, the answer goes at once.
  useEffect(() => {
    if (guest.asked !== false || tried.current) return;
    tried.current = true;
    unasked.run(submit);
  });

  const isNew = name !== undefined;
  return (
    <Card visit={visit} done={done} note={isNew ? words.chooseName : undefined}>
      {guest.asked || isNew || factor.field ? (
        <Form submitLabel={isNew ? t.account.register : t.account.signIn} onSubmit={submit}>
          {guest.field}
          {isNew && <NameField isNew value={name} onInput={setName} />}
          {factor.field}
        </Form>
      ) : (
        <Progress problem={unasked.problem} reload={() => unasked.run(submit)} />
      )}
    </Card>
  );
}

/** Where a provider sends the user back to. */
export function ProviderScreen({ provider }: { provider: string }) {
  const { query } = useLocation();
  // Both are gone by the time that the screen leads on.
  const [{ visit, code, state }] = useState(() => ({
    visit: recallVisit(provider),
    code: query.error ? undefined : query.code,
    state: query.state,
  }));
  if (!visit || !code || !state) {
    // A signed-in user with no visit has reloaded the page of one that is over.
    return (
      <Card visit={visit} done={!visit && me.value?.registered}>
        <ErrorMessage problem={Problem.local(visit ? "provider_refused" : "ticket_not_found")} />
      </Card>
    );
  }
  const Step = visit.linking ? Linking : SigningIn;
  return <Step visit={visit} answer={{ ticket: visit.ticket, code, state }} />;
}
