// Serves one release, whole. The build puts RELEASE in front of this: its version, and each file's hash and key.
// All releases share one cache, where a key names exact contents: an update fetches only what changed, and a
// download that is cut resumes, while the old release goes on being served from its own list.
/* global RELEASE */
const base = new URL(registration.scope);
const CACHE = `bivouac:${base.pathname}`;
const PATHS = Object.keys(RELEASE.files);
const AT_ONCE = 4;
const GIVE_UP_MS = 600000;

const keyOf = (path) => new URL(RELEASE.files[path].key, base).href;

async function fetchChecked(path) {
  const { hash, type } = RELEASE.files[path];
  const page = path === "index.html";
  const response = await fetch(page ? new URL(`./?v=${RELEASE.version}`, base) : keyOf(path), {
    cache: "no-cache",
    signal: AbortSignal.timeout(GIVE_UP_MS),
    // Some hosts add to pages, so the page is known by its version rather than by its hash.
    integrity: page ? "" : `sha256-${hash}`,
  });
  const content = await response.blob();
  if (!response.ok || (page && !(await content.text()).includes(RELEASE.version))) throw new Error(path);
  return new Response(content, { headers: { "Content-Type": type } });
}

async function missing(cache) {
  const kept = new Set((await cache.keys()).map((request) => request.url));
  return PATHS.filter((path) => !kept.has(keyOf(path)));
}

async function fill() {
  const cache = await caches.open(CACHE);
  const wanted = await missing(cache);
  const fetcher = async () => {
    for (let path; (path = wanted.shift()); ) await cache.put(keyOf(path), await fetchChecked(path));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fetcher));
}

async function dropOtherReleases() {
  const cache = await caches.open(CACHE);
  const ours = new Set([...PATHS.map(keyOf), ...RELEASE.madeByPage.map((path) => new URL(path, base).href)]);
  await Promise.all((await cache.keys()).filter(({ url }) => !ours.has(url)).map((request) => cache.delete(request)));
}

async function serve(path, request) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(keyOf(path), { ignoreVary: true });
  if (kept) return kept;
  try {
    const response = await fetchChecked(path);
    await cache.put(keyOf(path), response.clone()).catch(() => null);
    return response;
  } catch {
    if (request.mode !== "navigate") return replaced();
    return fetch(request).catch(() => new Response(RELEASE.lostPage, { headers: { "Content-Type": "text/html" } }));
  }
}

/** A lost file may be gone from the host too. Then only the next release can mend the app. */
async function replaced() {
  registration.update().catch(() => null);
  registration.waiting?.postMessage("take-over");
  return Response.error();
}

async function check(client) {
  const tell = (whole) => client.postMessage({ whole, version: RELEASE.version });
  const whole = (await missing(await caches.open(CACHE))).length === 0;
  tell(whole);
  if (!whole) await fill().then(() => tell(true), () => null);
}

addEventListener("install", (event) => event.waitUntil(fill()));
addEventListener("activate", (event) => event.waitUntil(dropOtherReleases().then(() => clients.claim())));
addEventListener("message", (event) => event.waitUntil(event.data === "take-over" ? skipWaiting() : check(event.source)));
addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const path = decodeURI(url.pathname.slice(base.pathname.length)) || "index.html";
  if (url.origin !== base.origin || !url.pathname.startsWith(base.pathname) || event.request.method !== "GET") return;
  if (Object.hasOwn(RELEASE.files, path)) event.respondWith(serve(path, event.request));
  else if (RELEASE.madeByPage.includes(path)) event.respondWith(caches.match(url, { cacheName: CACHE }));
});
