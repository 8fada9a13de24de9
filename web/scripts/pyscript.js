// PyScript, without the things that it does for features that we don't use.
import { base } from "./files.js";

/** It opens a package cache in IndexedDB even when told not to keep one, and never starts if that is refused. */
function standInForItsDatabase() {
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => answer([]), clear: answer };
  const real = Object.getOwnPropertyDescriptor(window, "indexedDB");
  const open = () => {
    if (real) Object.defineProperty(window, "indexedDB", real);
    else delete window.indexedDB;
    return answer({ transaction: () => ({ objectStore: () => store }), close() {} });
  };
  Object.defineProperty(window, "indexedDB", { configurable: true, value: { open } });
}

const watchers = new Set();
const { attachShadow } = Element.prototype;

/** It searches all that is added to the page for scripts and handlers of its own, and we add none. */
export function stopItWatching() {
  for (const watcher of watchers) watcher.disconnect();
  Element.prototype.attachShadow = attachShadow;
}

async function importNotingWatchers(url) {
  const { observe } = MutationObserver.prototype;
  MutationObserver.prototype.observe = function (...given) {
    watchers.add(this);
    observe.apply(this, given);
  };
  try {
    return await import(url);
  } finally {
    MutationObserver.prototype.observe = observe;
  }
}

export async function startPyScript() {
  addEventListener("py:progress", ({ detail }) => detail === "Loading Storage" && standInForItsDatabase());
  const { hooks } = await importNotingWatchers(new URL(`${window.bivouac.release.pyscript}core.js`, base));
  // It would `eval` this hook for its workers, which our content security policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
}
