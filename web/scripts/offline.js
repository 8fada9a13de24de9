// The page's side of the service worker: offline state, updates and the install prompt.
const workers = navigator.serviceWorker;
const RETRY_MS = 30000;
let registration;
let prompt = null;
let asked = false;
let retry;

function set(changes) {
  Object.assign(offline, changes);
  document.documentElement.dataset.offline = offline.status;
  dispatchEvent(new Event("bivouac:offline"));
}

/** Register, look for an update, and have the worker check its cache and mend it. */
async function check() {
  clearTimeout(retry);
  try {
    registration ??= watch(await workers.register("sw.js", { updateViaCache: "none" }));
  } catch (error) {
    // A TypeError is the network; anything else is a browser that will not have it.
    if (error instanceof TypeError) retry = setTimeout(check, RETRY_MS);
    else set({ status: "unavailable" });
    return;
  }
  registration.active?.postMessage("check");
  if (registration.active && navigator.onLine) registration.update().catch(() => null);
}

function watch(found) {
  const follow = (worker) =>
    worker?.addEventListener("statechange", () => {
      if (worker.state === "activated") worker.postMessage("check");
      if (worker.state === "installed" && found.active) offer();
      if (worker.state === "redundant" && !found.active) {
        registration = null;
        retry = setTimeout(check, RETRY_MS);
      }
    });
  const offer = () => {
    set({ updateWaiting: true });
    if (asked) found.waiting?.postMessage("take-over");
  };
  follow(found.installing);
  found.addEventListener("updatefound", () => follow(found.installing));
  if (found.waiting && found.active) offer();
  return found;
}

function heard({ data }) {
  if (data.version !== window.bivouac.version && registration && !registration.waiting && !registration.installing) {
    // Another tab took the update. This one plays on, and changes over at its next address.
    if (workers.controller) addEventListener("hashchange", () => location.reload(), { once: true });
    set({ updateWaiting: Boolean(workers.controller) });
  }
  set({ status: data.whole ? "ready" : "damaged" });
  if (!data.whole) retry = setTimeout(check, RETRY_MS);
}

export const offline = {
  status: workers ? (workers.controller ? "checking" : "loading") : "unavailable",
  updateWaiting: false,

  start() {
    set({});
    if (!workers) return;
    workers.onmessage = heard;
    workers.addEventListener("controllerchange", () => (asked ? location.reload() : check()));
    addEventListener("online", check);
    document.addEventListener("visibilitychange", () => document.hidden || check());
    check();
  },

  update() {
    asked = true;
    if (registration?.waiting) registration.waiting.postMessage("take-over");
    else if (offline.updateWaiting || !workers) location.reload();
    else check();
    // Asking holds for this screen only: a download that ends later must not reload a game.
    addEventListener("bivouac:screen", () => (asked = false), { once: true });
  },

  installBy() {
    if (navigator.standalone || matchMedia("(display-mode: standalone)").matches) return "installed";
    const apple = /iPhone|iPad/.test(navigator.userAgent) || (navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1);
    return prompt ? "button" : apple ? "ios" : "menu";
  },

  install() {
    prompt.prompt();
    prompt = null;
  },
};

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  prompt = event;
});
