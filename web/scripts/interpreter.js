// PyScript's `interpreter`: Pyodide, started early, with our wheels installed once and then kept as one zip.
import { base, cached, gather, keep, unpack } from "./files.js";

const { release, progress } = window.bivouac;
const address = (path) => new URL(path, base).href;
let started;

export const version = release.pyodideVersion;
export const loadPyodide = () => started;

export function startPython(alive) {
  started = start(alive);
  return started;
}

async function start(alive) {
  const [wasm, installed] = await Promise.all([release.wasm, release.installed].map(cached));
  if (!installed) import("./first-launch/brief.js").then(({ showBriefs }) => showBriefs(), () => null);
  const stages = [
    wasm ? [] : [`${release.wasm}.xz`],
    installed ? [] : [release.library, ...release.modules],
    installed ? [] : release.wheels,
  ];
  const [packedWasm, runtime, wheels] = await gather(stages, (share) => {
    alive();
    progress(0.9 * share, true);
  });
  wheels.then(() => progress(0.9, false), () => null);
  // Browsers keep the machine code only of WebAssembly that comes from an address.
  const kept = wasm && navigator.serviceWorker?.controller ? fetch(address(release.wasm)) : wasm;
  const compiling = WebAssembly.compileStreaming(kept ?? (await unpackWasm(...(await packedWasm))));
  const library = installed ?? new Response(await unpack((await runtime)[0]));
  const [pyodide] = await Promise.all([load(compiling, library), compiling]);
  performance.mark("python");
  alive();
  // Or PyScript would compile the sources that it writes there, instead of using our bytecode of them.
  pyodide.pyimport("sys").path.remove("");
  if (!installed) await install(pyodide, await wheels);
  return pyodide;
}

async function unpackWasm(packed) {
  const wasm = new Response(await unpack(packed), { headers: { "Content-Type": "application/wasm" } });
  keep(release.wasm, wasm.clone());
  return wasm;
}

async function load(compiling, library) {
  const modules = ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(address(release.pyodide + name)));
  const [runtime, emscripten] = await Promise.all(modules);
  performance.mark("files");
  // Pyodide takes addresses and would start from scratch: for its two requests, hand it what we already have.
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  const held = { [address(release.wasm)]: new Response(), [address(release.installed)]: library };
  window.fetch = async (url, options) => held[url] ?? fetch(url, options);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiling;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  try {
    return await runtime.loadPyodide({
      createPyodideModule: emscripten.default,
      indexURL: address(release.pyodide),
      packageBaseUrl: base.href,
      lockFileContents: release.lock,
      stdLibURL: address(release.installed),
      fsInit: () => performance.mark("wasm"),
    });
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

async function install(pyodide, responses) {
  const wheels = await Promise.all(
    release.wheels.map(async (path, index) => {
      const file = `/tmp/${path.split("/").pop().replace(/\.xz$/, "")}`;
      pyodide.FS.writeFile(file, await unpack(responses[index]));
      return file;
    }),
  );
  const installer = pyodide.pyimport("bivouac_installer");
  const packed = await installer.install(pyodide.toPy(wheels));
  await keep(release.installed, new Response(packed.toJs()));
  packed.destroy();
}
