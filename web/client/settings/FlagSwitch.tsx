import type { Settings } from "../api/types";
import { Switch } from "../ui/forms/Switch";
import { changeSettings, settings } from "../user/settings";

type Flag = {
  [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
}[keyof Settings];

/** The switch of a setting that is on or off. */
export function FlagSwitch({ name, ...words }: { name: Flag; label: string; note?: string }) {
  return (
    <Switch
      {...words}
      on={settings.value[name]}
      onChange={(on) => changeSettings({ [name]: on })}
    />
  );
}
