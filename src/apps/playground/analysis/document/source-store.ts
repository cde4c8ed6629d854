import { noteUnsaved } from '../../storage/unsaved.js';
import type { Source } from './source.js';

// A file can be several times as large as all of `localStorage`, so sources are kept in IndexedDB.

const STORE = 'sources';

/** The sources that the browser would not store. */
const held = new Map<string, Source>();

const warningKey = (key: string): string => `${STORE} ${key}`;

function openDatabase(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open('tabiya', 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** It waits for the whole transaction, since a full disk is found only when that commits. */
async function transact<A>(mode: IDBTransactionMode, ask: (store: IDBObjectStore) => IDBRequest<A>): Promise<A> {
  const database = await openDatabase();
  return new Promise<A>((resolve, reject) => {
    const transaction = database.transaction(STORE, mode);
    const request = ask(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
}

function release(key: string): void {
  held.delete(key);
  noteUnsaved(warningKey(key), null);
}

export async function storeSource(key: string, source: Source): Promise<void> {
  try {
    await transact('readwrite', (store) => store.put(source, key));
    release(key);
  } catch (error) {
    held.set(key, source);
    noteUnsaved(warningKey(key), { noun: 'opened file', cause: String(error) });
  }
}

/** Null if the browser has none under this key, or will not say. */
export const loadSource = async (key: string): Promise<Source | null> =>
  held.get(key) ??
  (await transact<Source | undefined>('readonly', (store) => store.get(key)).catch(() => null)) ??
  null;

export async function removeSource(key: string): Promise<void> {
  release(key);
  await transact('readwrite', (store) => store.delete(key)).catch(() => null);
  for (const [other, source] of [...held]) await storeSource(other, source);
}
