import { StaffOnly } from "../moderation/StaffOnly";
import { t } from "../text";
import { useTitle } from "../ui/hooks/title";
import { Appointments } from "./Appointments";
import { Overview } from "./Overview";
import { SiteSection } from "./SiteSection";

export function AdminScreen() {
  useTitle(t.shell.admin);
  return (
    <StaffOnly needs="administrator">
      <div class="page">
        <Overview />
        <SiteSection />
        <Appointments />
      </div>
    </StaffOnly>
  );
}
