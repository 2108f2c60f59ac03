import { t } from "../text";
import { Switch } from "../ui/Switch";
import { changeSettings, settings } from "./settings";

/** The body of the settings, for their screen and for a dialog over a game. */
export function SettingsPanel() {
  return (
    <Switch
      label={t.settings.sound}
      on={settings.value.sound}
      onChange={(sound) => changeSettings({ sound })}
    />
  );
}
