/** An entry by a name that the server chose, and that a newer server may have added. */
export function lookUp<T>(entries: Record<string, T>, name: string): T | undefined {
  return Object.hasOwn(entries, name) ? entries[name] : undefined;
}
