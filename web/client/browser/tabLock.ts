// Lets the site's tabs take turns, also over plain HTTP, where the browser offers no Web Locks.

const STORE = "turns";

function openDatabase(name: string): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(new Error(`The browser refuses to open ${name}.`));
  });
}

/**
 * Waits for the lock, and returns the function that releases it. The lock is an IndexedDB
 * transaction: only one that writes runs at a time in all tabs, it lasts while it is kept busy, and
 * it ends if its tab is closed.
 */
async function acquireLock(name: string): Promise<() => void> {
  const database = await openDatabase(name);
  const transaction = database.transaction(STORE, "readwrite");
  // The database closes only after the transaction has ended.
  database.close();
  return new Promise((resolve, reject) => {
    let held = true;
    const keepBusy = () => {
      transaction.objectStore(STORE).count().onsuccess = () => {
        resolve(() => (held = false));
        if (held) keepBusy();
      };
    };
    transaction.onabort = () => reject(new Error(`The browser refuses to write to ${name}.`));
    keepBusy();
  });
}

let lastTask: Promise<unknown> = Promise.resolve();

/** Runs a task while no other of that name runs, in this tab or another. */
export async function withTabLock<T>(name: string, task: () => Promise<T>): Promise<T> {
  // eslint-disable-next-line no-restricted-properties -- It is used only where it exists.
  if ("locks" in navigator) return await navigator.locks.request(name, task);
  const run = async () => {
    // Where storage is forbidden too, the tab still keeps its own tasks apart.
    const end = await acquireLock(name).catch(() => undefined);
    return task().finally(end);
  };
  const turn = lastTask.then(run, run);
  lastTask = turn;
  return turn;
}
