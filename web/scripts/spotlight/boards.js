// <night-board> shows a painted picture dark, under lamps, or all lit.

import { painted } from "../page.js";
import { Glades } from "./glades.js";
import { Hands, TAP_SLOP } from "./hands.js";
import { WIDTH } from "./lens.js";
import { mend, pictures } from "./pictures.js";
import "./room.js";
import "./sand-timer.js";
import "./second-finger.js";
import { Slider } from "./slider.js";

export { forget, prepare, stir, warmUp } from "./pictures.js";

const LIVE = ["opened", "found", "cues", "beckoning"];

class NightBoard extends HTMLElement {
  static observedAttributes = ["picture", "light", "radius", "covered", "look-at", ...LIVE];
  #room = document.createElement("div");
  #board = document.createElement("div");
  #slider = new Slider(this.#room, this.#board, (pixels) => this.#slid(pixels));
  #sizes = new ResizeObserver(() => this.picture && this.#slider.fit(this.picture.spots[0].y));
  #presses = new Map();
  #hands = null;
  #glades = null;
  #connected = false;

  constructor() {
    super();
    this.#room.part = "room";
    this.#board.part = "board";
    this.#room.append(this.#board);
    this.attachShadow({ mode: "open" }).append(this.#room, ...this.#slider.arrows);
    this.#board.addEventListener("pointerdown", (event) => this.#presses.set(event.pointerId, event));
    this.#board.addEventListener("pointerup", (event) => this.#lifted(event));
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
    if (name === "look-at") return now && this.#slider.bring(parseFloat(now));
    if (LIVE.includes(name)) this.#liven();
    else this.#show();
  }

  #clear() {
    this.#sizes.disconnect();
    this.#hands?.putOut();
    this.#glades?.putOut();
    this.#hands = this.#glades = null;
    this.#board.replaceChildren();
  }

  // The lit face is on show only for a solution: a lamp copies its own patch of the picture.
  #show() {
    this.#clear();
    const { picture } = this;
    const light = this.getAttribute("light");
    if (!picture) return;
    const { life, lit, spots } = picture;
    painted().then(() => this.isConnected && this.picture === picture && mend(picture));
    if (life && light === "lamp") this.#glades = new Glades(lit);
    this.#board.append(...this.#faces(light));
    this.revive();
    this.#board.append(document.createElement("slot"));
    if (life) this.#sizes.observe(this);
    if (light !== "lamp") return;
    const inSight = (x, y) => [...life.inSight.values()].some((pool) => Math.hypot(pool.x - x, pool.y - y) < pool.radius);
    this.#hands = new Hands(this, this.#board, {
      lit,
      spots,
      most: life ? 2 : 1,
      keys: this.getAttribute("keys") ?? undefined,
      radius: Number(this.getAttribute("radius")),
      covered: this.hasAttribute("covered") ? Number(this.getAttribute("covered")) : null,
      onTap: this.hasAttribute("naming") ? (x, y) => this.#touched(x, y) : null,
      ...(life && { staysLit: inSight, slider: this.#slider, onMove: (x, y) => picture.life.shine(x, y) }),
    });
  }

  /** A living picture shows the very canvas on which things move, and its light spreads over the night. */
  #faces(light) {
    const { faces, life, lit } = this.picture;
    if (life) return [faces.night, this.#glades?.element ?? lit];
    return { all: [faces.lit], spots: [faces.night, faces.lit] }[light] ?? [faces.night];
  }

  /** A living picture's `cues` are words. `opened`, `found` (in their order) and `beckoning` are ids. */
  #liven(how) {
    const words = (name) => this.getAttribute(name)?.match(/\S+/g) ?? [];
    const life = this.picture?.life;
    life?.cue(words("cues"), how);
    life?.open(words("opened").map(Number), how).catch(console.warn);
    life?.ring(words("found").map(Number), how);
    life?.beckon(words("beckoning").map(Number));
  }

  /** The picture is new to this board, or has been painted afresh. */
  revive() {
    this.#glades?.putOut();
    this.#liven({ atOnce: true });
    this.relight();
  }

  relight(windows) {
    this.#hands?.draw();
    this.#glades?.show(this.picture.life.inSight, windows);
  }

  #slid(pixels) {
    if (this.#hands) this.#hands.slid(pixels);
    else this.picture.spots[0].y += (pixels * WIDTH) / this.#board.offsetWidth;
  }

  /** On a lit picture. A finger that scrolls it is cancelled by the browser, and never lifts. */
  #lifted({ pointerId, clientX, clientY, target }) {
    const press = this.#presses.get(pointerId);
    this.#presses.delete(pointerId);
    if (!press || this.#hands || !this.hasAttribute("naming") || target.closest("button")) return;
    if (Math.hypot(clientX - press.clientX, clientY - press.clientY) > TAP_SLOP) return;
    const { left, top, width } = this.#board.getBoundingClientRect();
    const [x, y] = [((press.clientX - left) * WIDTH) / width, ((press.clientY - top) * WIDTH) / width];
    Object.assign(this.picture.spots[0], { x, y });
    this.#touched(x, y);
  }

  #touched(x, y) {
    const detail = { action: "touch", arg: `${x} ${y} ${this.getAttribute("seat") ?? ""}`.trim() };
    this.dispatchEvent(new CustomEvent("act", { bubbles: true, detail }));
  }
}

customElements.define("night-board", NightBoard);
