import { ChildModeSection } from "../account/sections/ChildModeSection";
import { me } from "../api/session";
import { HolidaySection } from "../correspondence/HolidaySection";
import { t } from "../text";
import { useTitle } from "../ui/hooks/title";
import { NotificationSection } from "./NotificationSection";
import { SettingsPanel } from "./SettingsPanel";

export function SettingsScreen() {
  useTitle(t.settings.title);
  return (
    <div class="page page--wide">
      <div class="page__head">
        <h1>{t.settings.title}</h1>
        <p class="muted">{t.settings.note}</p>
      </div>
      <SettingsPanel />
      <NotificationSection />
      {me.value?.registered && <HolidaySection />}
      <ChildModeSection />
    </div>
  );
}
