/** Looks up a name that came from the server, which may be newer than this page's table. */
export function lookUp<T>(entries: Record<string, T>, name: string): T | undefined {
  return Object.hasOwn(entries, name) ? entries[name] : undefined;
}
