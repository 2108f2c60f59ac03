import { addresses } from "../addresses";
import { Avatar } from "./Avatar";
import type { Named } from "./names";
import { UserName } from "./UserName";

/** A player's avatar and name, which lead to their profile. */
export function PlayerLink({ user }: { user: Named }) {
  return (
    <a class="player-link" href={addresses.profile(user.name)}>
      <Avatar name={user.name} />
      <UserName user={user} truncated />
    </a>
  );
}
