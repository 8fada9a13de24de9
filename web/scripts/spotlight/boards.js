// Painted boards, and the <night-board> element that shows one dark, under a lamp, or all lit.

import { painted } from "../page.js";
import { Lamp } from "./lamp.js";
import { HEIGHT, WIDTH } from "./lens.js";
import { loadArt, paint } from "./painter.js";
import "./sand-timer.js";
import { canvasOf, release } from "./stamps.js";

const pictures = new Map();
let era = 0;

const art = () => loadArt(new URL("art/scenes.json", document.baseURI).href);

/** Fetch the art while Python composes the board. `prepare` reports any failure. */
export function warmUp() {
  art().catch(() => {});
}

/** Sharp on this screen whichever way it is turned, yet small enough to keep five. */
function paintingScale() {
  const fit = Math.max(screen.width, screen.height) / HEIGHT;
  return Math.min(Math.max(fit, 1) * devicePixelRatio, 2);
}

/** A browser with no GPU copies a 2D canvas at every frame, but one that holds a bitmap only once. */
async function print(face, painting) {
  const bitmap = await createImageBitmap(painting);
  Object.assign(face, { width: bitmap.width, height: bitmap.height });
  face.getContext("bitmaprenderer").transferFromImageBitmap(bitmap);
}

async function paintFaces({ lit, faces, drawing }) {
  const night = canvasOf(1, 1);
  try {
    await paint(await art(), drawing, { lit, night }, { scale: paintingScale() });
    await print(faces.lit, lit);
    await print(faces.night, night);
    for (const board of document.querySelectorAll("night-board")) board.relight();
  } finally {
    release(night);
  }
}

/** False if the board could not be painted. */
export async function prepare(key, drawing) {
  const faces = { lit: canvasOf(1, 1), night: canvasOf(1, 1) };
  for (const [name, face] of Object.entries(faces)) face.part = `picture ${name}`;
  const picture = { lit: canvasOf(1, 1), faces, drawing, spot: { x: WIDTH / 2, y: HEIGHT / 2 } };
  const asked = era;
  try {
    await paintFaces(picture);
    if (asked === era) {
      pictures.set(key, picture);
      return true;
    }
  } catch (error) {
    console.warn(error);
  }
  letGo(picture);
  return false;
}

/** A picture is opaque all over, so one clear pixel tells. */
function isBlank(canvas) {
  const pen = canvasOf(1, 1).getContext("2d");
  if (canvas.width) pen.drawImage(canvas, canvas.width >> 1, canvas.height >> 1, 1, 1, 0, 0, 1, 1);
  return pen.getImageData(0, 0, 1, 1).data[3] === 0;
}

/** A phone short of memory wipes canvases, above all in the background, and Safari never says so. */
async function mend(picture) {
  if (picture.mending || document.hidden || ![picture.lit, ...Object.values(picture.faces)].some(isBlank)) return;
  picture.mending = true;
  await paintFaces(picture).catch(console.warn);
  picture.mending = false;
  if (![...pictures.values()].includes(picture)) letGo(picture);
}

const mendAll = () => pictures.forEach(mend);
document.addEventListener("visibilitychange", mendAll);
addEventListener("pageshow", mendAll);

function letGo({ lit, faces }) {
  Object.values(faces).forEach(wipe);
  release(lit);
}

function wipe(face) {
  face.getContext("bitmaprenderer").transferFromImageBitmap(null);
  release(face);
}

export function forget() {
  era += 1;
  pictures.forEach(letGo);
  pictures.clear();
}

class NightBoard extends HTMLElement {
  static observedAttributes = ["picture", "light", "radius", "covered"];
  #board = document.createElement("div");
  #lamp = null;
  #connected = false;

  constructor() {
    super();
    this.#board.part = "board";
    this.attachShadow({ mode: "open" }).append(this.#board);
  }

  connectedCallback() {
    this.#connected = true;
    this.#show();
  }

  disconnectedCallback() {
    this.#connected = false;
    this.#clear();
  }

  attributeChangedCallback(name, before, now) {
    if (this.#connected && before !== now) this.#show();
  }

  #clear() {
    this.#lamp?.putOut();
    this.#lamp = null;
    this.#board.replaceChildren();
  }

  // The lit face is on show only for a solution: the lamp copies its own patch of the picture.
  #show() {
    this.#clear();
    const picture = pictures.get(this.getAttribute("picture"));
    const light = this.getAttribute("light");
    if (!picture) return;
    painted().then(() => this.isConnected && pictures.has(this.getAttribute("picture")) && mend(picture));
    this.#board.append(picture.faces[light === "all" ? "lit" : "night"]);
    if (light === "spots") this.#board.append(picture.faces.lit);
    this.#board.append(document.createElement("slot"));
    if (light !== "lamp") return;
    this.#lamp = new Lamp(this, this.#board, {
      lit: picture.lit,
      spot: picture.spot,
      radius: Number(this.getAttribute("radius")),
      covered: this.hasAttribute("covered") ? Number(this.getAttribute("covered")) : null,
      onTap: this.hasAttribute("naming") ? (x, y) => this.#touched(x, y) : null,
    });
    this.#board.append(this.#lamp.element);
  }

  relight() {
    this.#lamp?.draw();
  }

  #touched(x, y) {
    const detail = { action: "touch", arg: `${x} ${y}` };
    this.dispatchEvent(new CustomEvent("act", { bubbles: true, detail }));
  }
}

customElements.define("night-board", NightBoard);
