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

/** A promise of a response for each path. `report` is told the share of the download that has arrived. */
export async function gather(paths, report) {
  const found = await Promise.all(paths.map(cached));
  const missing = paths.filter((_, index) => !found[index]);
  // Bytes arrive unpacked, so each file counts for what it weighs on the wire.
  const weigh = (some) => some.reduce((sum, path) => sum + release.files[path].packed, 0);
  const total = weigh(paths);
  let arrived = total - weigh(missing);
  return paths.map(
    (path, index) =>
      found[index] ??
      download(path, (share) => {
        arrived += share * release.files[path].packed;
        report(arrived / total);
      }),
  );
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
  // The type is ours, so a host that mislabels WebAssembly does no harm.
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
