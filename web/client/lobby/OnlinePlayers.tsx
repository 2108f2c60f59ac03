import { myId } from "../api/session";
import { ChallengeButton } from "../challenge/ChallengeButton";
import { PlayerLink } from "../players/PlayerLink";
import { t } from "../text";
import { Pending } from "../ui/feedback/Notice";
import { useTopic } from "../ui/hooks/topic";
import { Panel } from "./Panel";

export function OnlinePlayers() {
  const topic = useTopic("online");
  const online = topic.value?.online;
  // The list is sorted here, because the server's order changes with every request that anybody
  // makes.
  const others = online?.items
    .filter(({ id }) => id !== myId.value)
    .sort((a, b) => Number(b.registered) - Number(a.registered) || a.name.localeCompare(b.name));
  const count = online && <span class="online__count">{Math.max(1, online.count)}</span>;

  return (
    <Panel title={t.lobby.online} aside={count}>
      {!others ? (
        <Pending nested {...topic} />
      ) : others.length === 0 ? (
        <p class="lobby__empty">{t.lobby.alone}</p>
      ) : (
        <ul class="online">
          {others.map((user) => (
            <li key={user.id}>
              <PlayerLink user={user} />
              <ChallengeButton bare user={user} />
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
