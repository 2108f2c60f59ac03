import { Bot } from "lucide-preact";
import { useLocation } from "preact-iso";
import { findVariant } from "../../api/variants";
import { changeSettings } from "../../settings/settings";
import { prefer } from "../../setup/preferences";
import { playOn } from "../../setup/start";
import { t } from "../../text";
import { useAction } from "../../ui/action";
import { Complaint } from "../../ui/Complaint";
import type { Rules } from "../lessons/lesson";
import { Knob } from "./Knob";

/** Leads from the course to the weakest computer, which the first screen then offers too. */
export function RealGame({ rules }: { rules: Rules }) {
  const { route } = useLocation();
  const action = useAction();
  const variant = findVariant(rules);
  if (!variant) return null;

  const start = async () => {
    changeSettings({ computer_level: 1 });
    prefer({ variant: variant.id });
    route(await playOn(variant));
  };
  return (
    <>
      <Knob main icon={Bot} label={t.home.computer} onClick={() => action.run(start)} />
      <Complaint problem={action.problem} />
    </>
  );
}
