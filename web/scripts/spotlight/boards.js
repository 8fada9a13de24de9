// Painted boards, and the <night-board> element that shows one dark, under a lamp, or all lit.

import { Lamp } from "./lamp.js";
import { forgetMasks, HEIGHT, WIDTH } from "./lens.js";
import { loadArt, paint, release } from "./painter.js";
import "./sand-timer.js";

const WEBKIT = navigator.vendor.startsWith("Apple");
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

/** False if the board could not be painted. */
export async function prepare(key, drawing) {
  const [lit, night] = [document.createElement("canvas"), document.createElement("canvas")];
  const asked = era;
  const paintOn = async (canvases) => paint(await art(), drawing, canvases, { scale: paintingScale() });
  try {
    await paintOn({ lit, night });
    // A canvas puts off its painting until it is first read, which would be at the tap that lights the lamp.
    for (const canvas of [lit, night]) (await createImageBitmap(canvas, 0, 0, 1, 1)).close();
    if (asked === era) {
      // A phone short of memory may wipe the canvases of an app in the background.
      lit.oncontextrestored = () => paintOn({ lit }).catch(console.warn);
      night.oncontextrestored = () => paintOn({ night }).catch(console.warn);
      lit.part = night.part = "picture";
      pictures.set(key, { lit, night, spot: { x: WIDTH / 2, y: HEIGHT / 2 } });
      return true;
    }
  } catch (error) {
    console.warn(error);
  }
  release(lit, night);
  return false;
}

export function forget() {
  era += 1;
  for (const { lit, night } of pictures.values()) {
    lit.oncontextrestored = night.oncontextrestored = null;
    release(lit, night);
  }
  pictures.clear();
  forgetMasks();
}

/** WebKit shows a canvas that has moved in the page as blank, until something is drawn on it there. Others would only copy it. */
function wake(canvas, frames = 2) {
  const pen = canvas.getContext("2d");
  pen.fillStyle = "transparent";
  pen.fillRect(0, 0, 1, 1);
  if (frames) requestAnimationFrame(() => wake(canvas, frames - 1));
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

  // The lit canvas is in the page only for a solution: the lamp copies its own disc of it.
  #show() {
    this.#clear();
    const picture = pictures.get(this.getAttribute("picture"));
    const light = this.getAttribute("light");
    if (!picture) return;
    const canvas = light === "all" ? picture.lit : picture.night;
    this.#board.append(canvas, document.createElement("slot"));
    if (WEBKIT) wake(canvas);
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

  #touched(x, y) {
    const detail = { action: "touch", arg: `${x} ${y}` };
    this.dispatchEvent(new CustomEvent("act", { bubbles: true, detail }));
  }
}

customElements.define("night-board", NightBoard);
