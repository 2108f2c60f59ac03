import { signal, type Signal } from "@preact/signals";

/** A record that this browser remembers. Fields that an older page did not save get defaults. */
export function stored<T extends object>(name: string, defaults: T): Signal<T> {
  const key = `damka.${name}`;
  const record = signal(defaults);
  try {
    record.value = { ...defaults, ...(JSON.parse(localStorage.getItem(key) ?? "{}") as object) };
  } catch {
    // Storage is forbidden or damaged: the defaults will do.
  }
  record.subscribe((value) => {
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // Storage is forbidden or full: the choice lasts until the page is closed.
    }
  });
  return record;
}
