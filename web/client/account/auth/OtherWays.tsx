import { KeyRound, LogIn } from "lucide-preact";
import type { Provider } from "../../api/resources/signInMethods";
import { Button } from "../../ui/buttons/Button";
import { ErrorMessage } from "../../ui/feedback/ErrorMessage";
import { useAction } from "../../ui/hooks/action";
import { canUsePasskeys } from "./passkeys";
import { leaveToSignIn } from "./providerVisit";
import { signInWords } from "./words";

interface Props {
  providers?: Provider[];
  /** Where to go after coming back from a provider. */
  next?: string;
  /** Without it, no passkey is offered. */
  onPasskey?: () => Promise<void>;
}

/** The buttons for signing in without a password. */
export function OtherWays({ providers = [], next, onPasskey }: Props) {
  const words = signInWords.value;
  const action = useAction();
  const byPasskey = canUsePasskeys() && onPasskey;
  if (!byPasskey && providers.length === 0) return null;
  return (
    <div class="sign-in-ways">
      {byPasskey && (
        <Button icon={KeyRound} onClick={() => action.run(byPasskey)}>
          {words.withPasskey}
        </Button>
      )}
      {providers.map(({ id, name }) => (
        <Button key={id} icon={LogIn} onClick={() => action.run(() => leaveToSignIn(id, next))}>
          {words.withProvider(name)}
        </Button>
      ))}
      <ErrorMessage problem={action.problem} />
    </div>
  );
}
