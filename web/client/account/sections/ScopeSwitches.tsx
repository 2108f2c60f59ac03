import type { Scope } from "../../api/types";
import { Folded } from "../../ui/forms/Folded";
import { Switch } from "../../ui/forms/Switch";
import { signInWords } from "../auth/words";
import { personalWords } from "../words";

const SCOPES: Scope[] = ["play", "chat", "profile", "clubs", "classes", "study"];

interface Props {
  chosen: Scope[];
  onChange: (chosen: Scope[]) => void;
}

/** Chooses what a new token is limited to. */
export function ScopeSwitches({ chosen, onChange }: Props) {
  const words = personalWords.value;
  const set = (scope: Scope, on: boolean) =>
    onChange(SCOPES.filter((each) => (each === scope ? on : chosen.includes(each))));
  return (
    <Folded title={words.limitToken}>
      <p class="note">{words.limitTokenNote}</p>
      {SCOPES.map((scope) => (
        <Switch
          key={scope}
          label={signInWords.value.scopes[scope]}
          on={chosen.includes(scope)}
          onChange={(on) => set(scope, on)}
        />
      ))}
    </Folded>
  );
}
