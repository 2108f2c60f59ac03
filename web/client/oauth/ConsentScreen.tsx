import { Check, ShieldAlert } from "lucide-preact";
import { useLocation } from "preact-iso";
import { useCallback } from "preact/hooks";
import { AuthCard } from "../account/auth/AuthCard";
import { signInWords } from "../account/auth/words";
import { addresses } from "../addresses";
import { oauthApi, type AppRequest } from "../api/resources/oauth";
import { me } from "../api/session";
import { t } from "../text";
import { explain } from "../text/problems";
import { Button, LinkButton } from "../ui/buttons/Button";
import { ErrorMessage } from "../ui/feedback/ErrorMessage";
import { Notice, Pending } from "../ui/feedback/Notice";
import { useAction } from "../ui/hooks/action";
import { useResource } from "../ui/hooks/resource";

const requestIn = (url: string): AppRequest =>
  Object.fromEntries(new URL(url, location.origin).searchParams);

function Question({ url }: { url: string }) {
  const { consent: words, scopes: scopeNames } = signInWords.value;
  const loading = useResource(useCallback(() => oauthApi.consent(requestIn(url)), [url]));
  const action = useAction();
  const user = me.value;

  if (loading.problem && !loading.problem.transient) {
    return <Notice icon={ShieldAlert} title={words.faulty} advice={explain(loading.problem)} />;
  }
  if (!loading.value || !user) return <Pending {...loading} />;
  const { app, scopes, refusal_url } = loading.value;
  const agree = async () => location.assign((await oauthApi.agree(requestIn(url))).url);

  return (
    <AuthCard
      title={words.title(app)}
      note={user.registered ? words.asks(user.name) : words.signInFirst}
    >
      <ul class="scope-list">
        {scopes.map((scope) => (
          <li key={scope}>
            <Check size={18} aria-hidden />
            {scopeNames[scope]}
          </li>
        ))}
      </ul>
      <p class="note">{words.caution}</p>
      <ErrorMessage problem={action.problem} />
      <div class="button-row">
        <Button onClick={() => location.assign(refusal_url)}>{t.actions.decline}</Button>
        {user.registered ? (
          <Button tone="primary" busy={action.busy} onClick={() => action.run(agree)}>
            {words.allow}
          </Button>
        ) : (
          <LinkButton tone="primary" href={addresses.signIn(url)}>
            {t.account.signIn}
          </LinkButton>
        )}
      </div>
    </AuthCard>
  );
}

/** Asks whether another's app may have a token. It leads only to addresses that the server gives. */
export function ConsentScreen() {
  const { url } = useLocation();
  return <Question key={url} url={url} />;
}
