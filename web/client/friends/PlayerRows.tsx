import type { User } from "../api/types";
import { isHouseBot } from "../players/names";
import { PlayerLink } from "../players/PlayerLink";
import { relationTo, type Friendships } from "./friendships";
import { RelationButtons } from "./RelationButtons";

/** A list of players, each with the buttons that fit their relation to the player. */
export function PlayerRows({ users, friendships }: { users: User[]; friendships: Friendships }) {
  return (
    <ul class="friends">
      {users.map((user) => (
        <li key={user.id} class="friend">
          <PlayerLink user={user} />
          <div class="friend__buttons">
            {!isHouseBot(user) && (
              <RelationButtons user={user} relation={relationTo(user, friendships)} />
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
