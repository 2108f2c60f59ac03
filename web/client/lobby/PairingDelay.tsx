import { Hourglass } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../text";
import { formatExactTime } from "../text/dates";
import { InfoMessage } from "../ui/feedback/InfoMessage";

/** Tells a player who keeps leaving games why they are not paired yet. */
export function PairingDelay({ until }: { until: string }) {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setOver, Date.parse(until) - Date.now(), true);
    return () => clearTimeout(timer);
  }, [until]);
  if (over) return null;
  return <InfoMessage icon={Hourglass}>{t.lobby.pairedFrom(formatExactTime(until))}</InfoMessage>;
}
