import { t } from "../text";
import { Section } from "../ui/layout/Section";
import { HolidayPanel } from "./HolidayPanel";

export function HolidaySection() {
  return (
    <Section title={t.slowGame.holiday}>
      <HolidayPanel />
    </Section>
  );
}
