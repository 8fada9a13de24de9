// Painted boards, and the <night-board> element that shows one dark, under a lamp, or all lit.

import { painted } from "../page.js";
import { Glades } from "./glades.js";
import { Lamp } from "./lamp.js";
import { HEIGHT, WIDTH } from "./lens.js";
import { Life } from "./life.js";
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

const boardsOf = (picture) => [...document.querySelectorAll("night-board")].filter((board) => board.picture === picture);

async function paintFaces(picture) {
  const { lit, faces, drawing } = picture;
  const night = canvasOf(1, 1);
  try {
    picture.life?.release();
    const scene = await paint(await art(), drawing, { lit, night }, { scale: paintingScale(), keep: true });
    picture.life = scene && new Life(scene, (windows) => boardsOf(picture).forEach((board) => board.relight(windows)));
    if (!scene) await print(faces.lit, lit);
    await print(faces.night, night);
    for (const board of boardsOf(picture)) board.revive();
  } finally {
    release(night);
  }
}

/** False if the board could not be painted. */
export async function prepare(key, drawing) {
  const faces = { lit: canvasOf(1, 1), night: canvasOf(1, 1) };
  for (const [name, face] of Object.entries(faces)) face.part = `picture ${name}`;
  const picture = { lit: canvasOf(1, 1), faces, drawing, spot: { x: WIDTH / 2, y: HEIGHT / 2 } };
  picture.lit.part = "picture lit";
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
  const { lit, faces, life } = picture;
  if (picture.mending || document.hidden || ![lit, faces.night, ...(life ? [] : [faces.lit])].some(isBlank)) return;
  picture.mending = true;
  await paintFaces(picture).catch(console.warn);
  picture.mending = false;
  if (![...pictures.values()].includes(picture)) letGo(picture);
}

const mendAll = () => pictures.forEach(mend);
document.addEventListener("visibilitychange", mendAll);
addEventListener("pageshow", mendAll);

function letGo({ lit, faces, life }) {
  life?.release();
  Object.values(faces).forEach(wipe);
  release(lit);
}

function wipe(face) {
  face.getContext("bitmaprenderer").transferFromImageBitmap(null);
  release(face);
}

/** Has something in a living picture make a movement. */
export function stir(key, id, movement) {
  pictures.get(key)?.life?.stir(id, movement).catch(console.warn);
}

export function forget() {
  era += 1;
  pictures.forEach(letGo);
  pictures.clear();
}

class NightBoard extends HTMLElement {
  static observedAttributes = ["picture", "light", "radius", "covered", "opened", "found"];
  #board = document.createElement("div");
  #lamp = null;
  #glades = null;
  #connected = false;

  constructor() {
    super();
    this.#board.part = "board";
    this.attachShadow({ mode: "open" }).append(this.#board);
    this.#board.addEventListener("pointerdown", ({ clientX, clientY }) => {
      if (this.#lamp || !this.hasAttribute("naming")) return;
      const { left, top, width } = this.#board.getBoundingClientRect();
      this.#touched(((clientX - left) * WIDTH) / width, ((clientY - top) * WIDTH) / width);
    });
  }

  get picture() {
    return pictures.get(this.getAttribute("picture"));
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
    if (!this.#connected || before === now) return;
    if (name === "opened" || name === "found") this.#liven();
    else this.#show();
  }

  #clear() {
    this.#lamp?.putOut();
    this.#glades?.putOut();
    this.#lamp = this.#glades = null;
    this.#board.replaceChildren();
  }

  // The lit face is on show only for a solution: the lamp copies its own patch of the picture.
  #show() {
    this.#clear();
    const { picture } = this;
    const light = this.getAttribute("light");
    if (!picture) return;
    painted().then(() => this.isConnected && pictures.has(this.getAttribute("picture")) && mend(picture));
    if (picture.life && light === "lamp") this.#glades = new Glades(picture.lit);
    this.#board.append(...this.#faces(light));
    this.revive();
    this.#board.append(document.createElement("slot"));
    if (light !== "lamp") return;
    this.#lamp = new Lamp(this, this.#board, {
      lit: picture.lit,
      spot: picture.spot,
      radius: Number(this.getAttribute("radius")),
      covered: this.hasAttribute("covered") ? Number(this.getAttribute("covered")) : null,
      onTap: this.hasAttribute("naming") ? (x, y) => this.#touched(x, y) : null,
      onMove: picture.life && ((x, y) => picture.life.shine(x, y)),
    });
    this.#board.append(this.#lamp.element);
  }

  /** A living picture shows the very canvas on which things move, and its light spreads over the night. */
  #faces(light) {
    const { faces, life, lit } = this.picture;
    if (life) return [faces.night, this.#glades?.element ?? lit];
    return { all: [faces.lit], spots: [faces.night, faces.lit] }[light] ?? [faces.night];
  }

  /** `opened` and `found` list the ids of a living picture's open hideouts, and of its finds in their order. */
  #liven(how) {
    const ids = (name) => this.getAttribute(name)?.match(/\d+/g)?.map(Number) ?? [];
    this.picture?.life?.open(ids("opened"), how).catch(console.warn);
    this.picture?.life?.ring(ids("found"), how);
  }

  /** The picture is new to this board, or has been painted afresh. */
  revive() {
    this.#liven({ atOnce: true });
    this.relight();
  }

  relight(windows) {
    this.#lamp?.draw();
    this.#glades?.show(this.picture.life.inSight, windows);
  }

  #touched(x, y) {
    const detail = { action: "touch", arg: `${x} ${y}` };
    this.dispatchEvent(new CustomEvent("act", { bubbles: true, detail }));
  }
}

customElements.define("night-board", NightBoard);
