// The transactions of Python's `Store`. They are here because one would close while Python awaited it.
import { openDB } from "./idb.js";

const PATIENCE_MS = 10000;
let connection = null;

// Something that is not text reads as a damaged record, so that it is set aside and not overwritten.
const text = (value) => (value === undefined || typeof value === "string" ? value : JSON.stringify(value));

const steps = {
  async read(shelf, keys) {
    const values = await Promise.all(keys.map((key) => shelf.get(key)));
    return keys.flatMap((key, at) => (values[at] === undefined ? [] : [[key, text(values[at])]]));
  },

  async keys(shelf, prefix, count, before) {
    const range = IDBKeyRange.bound(prefix, before ?? `${prefix}\uffff`, false, true);
    if (!count) return (await shelf.getAllKeys(range)).reverse();
    const keys = [];
    let cursor = await shelf.openKeyCursor(range, "prev");
    while (cursor && keys.push(cursor.key) < count) cursor = await cursor.continue();
    return keys;
  },

  async write(shelf, changes, expected) {
    if ((await steps.read(shelf, Object.keys(expected))).some(([key, found]) => found !== expected[key])) return false;
    await Promise.all(Object.entries(changes).map(async ([key, value]) => (value === null ? shelf.delete(key) : shelf.put(value, key))));
    dispatchEvent(new Event("bivouac:saved"));
    return true;
  },

  clear: (shelf) => shelf.clear().then(() => true),
};

async function transact(name, given) {
  connection ??= openDB("bivouac", 1, {
    upgrade: (database) => database.createObjectStore("shelf"),
    // Never hold up a later release's upgrade, or the player clearing the site's data.
    blocking: (was, wanted, event) => event.target.close(),
  });
  const transaction = (await inTime(connection, 0)).transaction("shelf", ["write", "clear"].includes(name) ? "readwrite" : "readonly");
  try {
    const work = Promise.all([steps[name](transaction.store, ...given), transaction.done]);
    return (await inTime(work, Object.keys(given[0]).length))[0];
  } catch (error) {
    // A write is whole or not at all. One that has ended already can't be aborted, and says so.
    Promise.resolve().then(() => transaction.abort()).catch(() => null);
    throw error;
  }
}

function inTime(work, items) {
  let timer;
  const late = new Promise((_, reject) => (timer = setTimeout(reject, PATIENCE_MS + 10 * items, new Error("no answer"))));
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

/** JSON in, and the bytes of JSON out: Pyodide would convert a string one character at a time. */
export async function store(name, json) {
  const attempt = () =>
    transact(name, JSON.parse(json)).catch((error) => {
      connection?.then((database) => database.close(), () => null);
      connection = null;
      throw error;
    });
  // iOS drops the connection of a page that was in the background: one failure earns a new one.
  const answer = await (connection ? attempt().catch(attempt) : attempt());
  return new TextEncoder().encode(JSON.stringify(answer));
}
