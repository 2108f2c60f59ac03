import { playerApi } from "../api/resources/players";
import { myId } from "../api/session";
import { ChallengeButton } from "../challenge/ChallengeButton";
import { PlayerLink } from "../players/PlayerLink";
import { t } from "../text";
import { Pending } from "../ui/feedback/Notice";
import { useGlance } from "./glance";
import { Panel } from "./Panel";

const MOST_SHOWN = 100;

export function OnlinePlayers() {
  const online = useGlance(playerApi.online, MOST_SHOWN);
  // The server's order changes with every call that anybody makes.
  const others = online.value?.items
    .filter(({ id }) => id !== myId.value)
    .sort((a, b) => Number(b.registered) - Number(a.registered) || a.name.localeCompare(b.name));
  const count = online.value && (
    <span class="online__count">{Math.max(1, online.value.count)}</span>
  );

  return (
    <Panel title={t.lobby.online} aside={count}>
      {!others ? (
        <Pending nested {...online} />
      ) : others.length === 0 ? (
        <p class="lobby__empty">{t.lobby.alone}</p>
      ) : (
        <ul class="online">
          {others.map(({ id, name }) => (
            <li key={id}>
              <PlayerLink name={name} />
              <ChallengeButton bare name={name} />
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
