// Starts Python and PyScript side by side, and says why if they don't come up.
import { base, forget } from "./files.js";
import "./hold.js";
import { startPython } from "./interpreter.js";
import { offline } from "./offline.js";
import * as page from "./page.js";
import { keepAwake } from "./rest.js";
import { store } from "./store.js";
import { startPyScript, stopItWatching } from "./pyscript.js";

const { bivouac } = window;
const { release } = bivouac;
const PATIENCE_MS = 60000;
// Python stops waiting sooner. Until then the download goes on, so that trying again may find it done.
const GIVE_UP_MS = 300000;
const sheets = new Map();

function alive() {
  clearTimeout(bivouac.watch);
  bivouac.watch = setTimeout(bivouac.fail, PATIENCE_MS, "slow");
}

function failed(error) {
  // A module that can't be fetched is a TypeError.
  const unreachable = error instanceof TypeError && /import|module|fetch/i.test(error.message);
  const lost = navigator.serviceWorker?.controller ? "evicted" : "network";
  bivouac.fail(error?.reason ?? (unreachable ? lost : "python"), String(error?.message ?? error));
}

function loadStyles(area) {
  if (!sheets.has(area) && release.styles[area]) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: release.styles[area] });
    link.dataset.area = area;
    if (area.split("/").pop() !== document.documentElement.dataset.game) link.media = "not all";
    const loaded = new Promise((resolve, reject) => {
      link.onload = () => resolve();
      link.onerror = () => {
        sheets.delete(area);
        link.remove();
        reject(new Error(link.href));
      };
    });
    sheets.set(area, loaded);
    document.head.append(link);
  }
  return sheets.get(area) ?? Promise.resolve();
}

async function bytesOf(path) {
  const response = await fetch(new URL(path, base), { signal: AbortSignal.timeout(GIVE_UP_MS) });
  if (!response.ok) throw new Error(`${path}: status ${response.status}`);
  return response.arrayBuffer();
}

function ready() {
  clearTimeout(bivouac.watch);
  removeEventListener("unhandledrejection", rejected);
  document.getElementById("starting")?.remove();
  // A start that was only slow has drawn over its own failure message.
  delete document.documentElement.dataset.failed;
  document.documentElement.dataset.ready = "";
  performance.mark("ready");
  stopItWatching();
  offline.start();
}

function rejected(event) {
  // It is shown on the page instead.
  event.preventDefault();
  // Refused storage is no reason not to play. If it did stop the start, the watch says so.
  if (event.reason?.name !== "SecurityError") failed(event.reason);
}

Object.assign(bivouac, {
  version: release.version,
  page,
  offline,
  store,
  keepAwake,
  loadStyles,
  bytesOf,
  ready,
  script: (name) => import(`./${name}.js`),
  startAfresh: () => forget(release.installed),
});
addEventListener("unhandledrejection", rejected);
alive();
loadStyles(location.hash.split("/")[1]).catch(() => null);
startPython(alive).then((pyodide) => (bivouac.pyodide = pyodide), failed);
startPyScript().catch(failed);
