// Keeps the editor's works in the browser. Each tab remembers which one it shows.

/** @import { Work } from "./work.js" */

/** @type {Promise<IDBDatabase>} */
const database = new Promise((resolve, reject) => {
  const request = indexedDB.open("llano", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("works", { keyPath: "key" });
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(works: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
async function transact(mode, ask) {
  const transaction = (await database).transaction("works", mode);
  const request = ask(transaction.objectStore("works"));
  // Committed at once, a write survives a reload that follows it.
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @param {Work} work */
export async function save(work) {
  work.time = Date.now();
  await transact("readwrite", (works) => works.put(work));
}

/** @param {Work} work */
export async function remove(work) {
  await transact("readwrite", (works) => works.delete(work.key));
}

/** @returns {Promise<Work[]>} the newest first */
export async function list() {
  /** @type {Work[]} */
  const works = await transact("readonly", (works) => works.getAll());
  return works.sort((a, b) => b.time - a.time);
}
