/** A count on the corner of a button, whose label must say it too. It shows nothing for none. */
export function Badge({ count }: { count: number }) {
  return count > 0 && <span class="badge">{count > 99 ? "99+" : count}</span>;
}
