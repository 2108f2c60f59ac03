import { TriangleAlert } from "lucide-preact";
import { playerApi } from "../api/players";
import { t } from "../text";
import { Remark } from "../ui/Remark";
import { useResource } from "../ui/resource";

const latestUnfinished = () => playerApi.unfinishedGames(1);

/** Signing in ends the guest, and nobody could then take the guest's seat. */
export function GuestGameRemark() {
  const playing = useResource(latestUnfinished).value?.items.length;
  return playing ? <Remark icon={TriangleAlert}>{t.account.guestGameStays}</Remark> : null;
}
