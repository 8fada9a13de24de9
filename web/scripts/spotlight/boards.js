// Painted boards, and the <night-board> element that shows one dark, under a lamp, or all lit.

import { afterPaint } from "../page.js";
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
  Object.assign(face, { width: bitmap.width, height: bitmap.height, part: "picture" });
  face.getContext("bitmaprenderer").transferFromImageBitmap(bitmap);
}

/** That one copy is made when it is first shown, so it is shown now, two pixels wide, rather than at a tap. */
function rehearse(face) {
  const spot = Object.assign(document.createElement("i"), { className: "rehearsal" });
  spot.append(face);
  document.documentElement.append(spot);
  afterPaint(() => spot.remove());
}

async function paintFaces({ lit, faces }, drawing) {
  const night = canvasOf(1, 1);
  try {
    await paint(await art(), drawing, { lit, night }, { scale: paintingScale() });
    await print(faces.lit, lit);
    await print(faces.night, night);
    for (const board of document.querySelectorAll("night-board")) board.reprint();
    if (!faces.lit.isConnected) rehearse(faces.lit);
  } finally {
    release(night);
  }
}

/** False if the board could not be painted. */
export async function prepare(key, drawing) {
  const faces = { lit: canvasOf(1, 1), night: canvasOf(1, 1) };
  const picture = { lit: canvasOf(1, 1), faces, spot: { x: WIDTH / 2, y: HEIGHT / 2 } };
  const asked = era;
  try {
    await paintFaces(picture, drawing);
    if (asked === era) {
      // A phone short of memory may wipe the canvases of an app in the background. Only a 2D one says so.
      picture.lit.oncontextrestored = () => paintFaces(picture, drawing).catch(console.warn);
      pictures.set(key, picture);
      return true;
    }
  } catch (error) {
    console.warn(error);
  }
  letGo(picture);
  return false;
}

function letGo({ lit, faces }) {
  lit.oncontextrestored = null;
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
  #copy = null;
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
    if (this.#copy) wipe(this.#copy.canvas);
    this.#lamp = this.#copy = null;
    this.#board.replaceChildren();
  }

  // The lit face is on show only for a solution: the lamp copies its own patch of the picture.
  #show() {
    this.#clear();
    const picture = pictures.get(this.getAttribute("picture"));
    const light = this.getAttribute("light");
    if (!picture) return;
    this.#board.append(this.#face(picture.faces[light === "all" ? "lit" : "night"]));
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

  /** An understudy must not take the picture from the board that is on show, so it gets a copy. */
  #face(face) {
    if (!face.isConnected || !this.closest("[data-offstage]")) return face;
    this.#copy = { canvas: canvasOf(1, 1), of: face };
    this.reprint();
    return this.#copy.canvas;
  }

  reprint() {
    if (this.#copy) print(this.#copy.canvas, this.#copy.of).catch(console.warn);
  }

  #touched(x, y) {
    const detail = { action: "touch", arg: `${x} ${y}` };
    this.dispatchEvent(new CustomEvent("act", { bubbles: true, detail }));
  }
}

customElements.define("night-board", NightBoard);
