// The files that start-up needs: from the cache if they are there, else downloaded, checked and kept.
const { release } = window.bivouac;
const STALL_MS = 45000;

export const base = new URL(".", location.href);
const opened = Promise.resolve()
  .then(() => caches.open(`bivouac:${base.pathname}`))
  .catch(() => null);

export class StartError extends Error {
  constructor(reason, detail) {
    super(detail);
    this.reason = reason;
  }
}

export async function cached(path) {
  return (await opened)?.match(new URL(path, base), { ignoreVary: true }).catch(() => null);
}

/** A full or refused cache only costs the next start some time. */
export async function keep(path, response) {
  await (await opened)?.put(new URL(path, base), response).catch(() => null);
}

export async function forget(path) {
  await (await opened)?.delete(new URL(path, base));
}

/**
 * For each stage's paths, a promise of their responses. `report` is told the share that has arrived.
 * A stage is downloaded after the one before, so that the phone can work on that one meanwhile.
 */
export async function gather(stages, report) {
  const paths = stages.flat();
  const found = new Map(await Promise.all(paths.map(async (path) => [path, await cached(path)])));
  // A host may compress a file on its way, so each counts for what it weighs on the wire.
  const weigh = (some) => some.reduce((sum, path) => sum + release.files[path].packed, 0);
  let arrived = weigh(paths.filter((path) => found.get(path)));
  const obtain = (path) =>
    found.get(path) ??
    download(path, (share) => {
      arrived += share * release.files[path].packed;
      report(arrived / weigh(paths));
    });
  let last = Promise.resolve();
  return stages.map((stage) => (last = last.then(() => Promise.all(stage.map(obtain)))));
}

/** The bytes of an `.xz` file. */
export async function unpack(response) {
  const { XzReadableStream } = (await import("./first-launch/xz.js")).default;
  return new Uint8Array(await new Response(new XzReadableStream(response.body)).arrayBuffer());
}

async function download(path, advance) {
  const { size, hash, type } = release.files[path];
  const content = new Uint8Array(size);
  const giveUp = new AbortController();
  let stall = setTimeout(() => giveUp.abort(), STALL_MS);
  let filled = 0;
  try {
    const response = await fetch(new URL(path, base), { signal: giveUp.signal });
    if (!response.ok) throw new Error(`status ${response.status}`);
    const reader = response.body.getReader();
    for (let piece; (piece = (await reader.read()).value) && filled <= size; filled += piece.length) {
      if (filled + piece.length <= size) content.set(piece, filled);
      advance(piece.length / size);
      clearTimeout(stall);
      stall = setTimeout(() => giveUp.abort(), STALL_MS);
    }
  } catch (error) {
    throw new StartError(navigator.serviceWorker?.controller ? "evicted" : "network", `${path}: ${error.message}`);
  } finally {
    clearTimeout(stall);
  }
  if (filled !== size || !(await matches(content, hash))) {
    // Or the browser's own cache would hand the same bytes to every retry.
    fetch(new URL(path, base), { cache: "reload" }).catch(() => null);
    throw new StartError("garbled", path);
  }
  const response = () => new Response(content, { headers: { "Content-Type": type } });
  await keep(path, response());
  return response();
}

async function matches(content, hash) {
  // Plain HTTP has no digests; the size is all there is to go by.
  if (!crypto.subtle) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return btoa(String.fromCharCode(...digest)) === hash;
}
