import { BellOff } from "lucide-preact";
import { useState } from "preact/hooks";
import { isVisible } from "../../browser/visibility";
import { ErrorMessage } from "../../ui/feedback/ErrorMessage";
import { InfoMessage } from "../../ui/feedback/InfoMessage";
import { Switch } from "../../ui/forms/Switch";
import { useAction } from "../../ui/hooks/action";
import { Row } from "../../ui/layout/Section";
import { notificationWords } from "../words";
import { pushObstacle, pushOn, pushProblem, turnPushOff, turnPushOn } from "./subscription";

/**
 * Turns pushes to this browser on and off, or says why it cannot have them. With `onlyIfOffered`
 * it shows only to a player who has yet to turn them on, and can.
 */
export function PushSwitch({ onlyIfOffered }: { onlyIfOffered?: boolean }) {
  const words = notificationWords.value.push;
  const action = useAction();
  const [wanted, setWanted] = useState(false);
  // Reading the visibility has the permission looked at again after a trip to the settings.
  const obstacle = isVisible.value ? pushObstacle() : undefined;
  const [offered] = useState(!obstacle && !pushOn.value);
  if (onlyIfOffered && !offered) return null;

  function change(on: boolean) {
    if (action.busy) return;
    setWanted(on);
    action.run(on ? turnPushOn : turnPushOff);
  }

  return (
    <div class="push-switch" aria-busy={action.busy}>
      {obstacle ? (
        <>
          <Row title={words.label} />
          <InfoMessage icon={BellOff}>{words[obstacle]}</InfoMessage>
        </>
      ) : (
        <>
          <Switch
            label={words.label}
            note={action.busy && wanted ? words.working : words.note}
            on={action.busy ? wanted : pushOn.value}
            onChange={change}
          />
          <ErrorMessage problem={action.problem ?? pushProblem.value} />
        </>
      )}
    </div>
  );
}
