import { addresses } from "../addresses";
import { Avatar } from "./Avatar";

/** A player's initial and name, which lead to their profile. */
export function PlayerLink({ name }: { name: string }) {
  return (
    <a class="player-link" href={addresses.profile(name)}>
      <Avatar name={name} />
      <bdi class="truncated">{name}</bdi>
    </a>
  );
}
