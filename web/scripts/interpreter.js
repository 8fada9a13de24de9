// PyScript's `interpreter`: Pyodide, started early, with our wheels installed once and then kept as one zip.
import { base, cached, gather, keep } from "./files.js";

const { release, progress } = window.bivouac;
const wasmPath = `${release.pyodide}pyodide.asm.wasm`;
let started;

export const version = release.pyodideVersion;
export const loadPyodide = () => started;

export function startPython(alive) {
  started = start(alive);
  return started;
}

async function start(alive) {
  const installed = await cached(release.installed);
  const paths = installed ? [wasmPath] : [wasmPath, release.library, ...release.wheels, ...release.modules];
  const responses = await gather(paths, (share) => {
    alive();
    progress(0.9 * share, true);
  });
  const importing = Promise.all(responses).then(() => import(new URL(`${release.pyodide}pyodide.mjs`, base)));
  const [wasm, library = installed, ...rest] = await Promise.all(responses);
  progress(0.9, false);
  const runtime = await importing;
  performance.mark("files");
  const pyodide = await load(runtime, wasm, library);
  performance.mark("python");
  alive();
  if (!installed) await install(pyodide, rest);
  return pyodide;
}

function load(runtime, wasm, library) {
  // Pyodide takes addresses, not bytes: answer its two requests with what we already hold.
  const stdLibURL = new URL(release.installed, base).href;
  const held = new Map([
    [new URL(wasmPath, base).href, wasm],
    [stdLibURL, library],
  ]);
  const realFetch = window.fetch;
  window.fetch = async (url, options) => {
    const response = held.get(String(url));
    held.delete(String(url));
    if (!held.size) window.fetch = realFetch;
    return response ?? realFetch(url, options);
  };
  return runtime.loadPyodide({
    indexURL: new URL(release.pyodide, base).href,
    packageBaseUrl: base.href,
    lockFileContents: release.lock,
    stdLibURL,
    fsInit: () => performance.mark("wasm"),
  });
}

async function install(pyodide, responses) {
  const wheels = await Promise.all(
    release.wheels.map(async (path, index) => {
      const file = `/tmp/${path.split("/").pop()}`;
      pyodide.FS.writeFile(file, new Uint8Array(await responses[index].arrayBuffer()));
      return file;
    }),
  );
  const installer = pyodide.pyimport("bivouac_installer");
  const packed = await installer.install(pyodide.toPy(wheels));
  await keep(release.installed, new Response(packed.toJs()));
  packed.destroy();
}
