// A flashlight that follows a finger, a mouse or the arrow keys over a board.

import { HEIGHT, Lens, WIDTH } from "./lens.js";

// On a small board the lamp also magnifies, up to this many pixels to a unit. It lights the same ground.
const READABLE = 0.95;
const FINGER = 26;
const TAP_SLOP = 10;
const KEY_STEP = 12;
const KEY_SPEED = 0.16;
const NO_REACH = { x: 0, y: 0 };
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const zoomed = () => "zoomed" in document.documentElement.dataset;
const within = (value, most) => Math.min(Math.max(value, 0), most);

export class Lamp {
  element = document.createElement("div");
  #lens = new Lens();
  #stop = new AbortController();
  #keys = new Set();
  #fingers = new Map();
  #holder = null;
  #frame = 0;
  #lastFrame = 0;
  #scale = 1;
  #lensScale = 1;
  #reach = NO_REACH;
  #surface;
  #board;
  #watcher;
  #light;

  /**
   * `surface` takes the touches and `board` is the picture's box inside it.
   * `light` has the lit picture, the radius, the covered quadrant, the `spot` to move, and maybe `onTap`.
   * On a living picture it has `onMove` too, and a touch in the dark brings the lamp to that very place.
   */
  constructor(surface, board, light) {
    this.#surface = surface;
    this.#board = board;
    this.#light = light;
    const torch = Object.assign(document.createElement("slot"), { name: "torch" });
    this.element.part = "lamp";
    this.#lens.canvas.part = "lens";
    torch.part = "torch";
    this.element.append(torch, this.#lens.canvas, Object.assign(document.createElement("div"), { part: "glow" }));
    const on = (type, handle) =>
      surface.addEventListener(type, handle, { signal: this.#stop.signal, passive: false });
    on("pointerdown", (event) => this.#press(event));
    on("pointermove", (event) => this.#drag(event));
    on("pointerup", (event) => this.#lift(event));
    on("pointercancel", (event) => this.#lift(event));
    on("keydown", (event) => this.#keyDown(event));
    on("keyup", (event) => this.#keys.delete(event.key));
    on("blur", () => this.#keys.clear());
    // Safari would still open its loupe or zoom on a long or double touch, whatever `touch-action` says.
    for (const type of ["touchstart", "contextmenu", "wheel"]) {
      on(type, (event) => event.cancelable && !(zoomed() && type !== "contextmenu") && event.preventDefault());
    }
    this.#watcher = new ResizeObserver(() => this.#fit());
    this.#watcher.observe(surface);
  }

  putOut() {
    this.#stop.abort();
    this.#watcher.disconnect();
    cancelAnimationFrame(this.#frame);
    this.#lens.release();
    this.element.remove();
  }

  #fit() {
    const board = this.#board.getBoundingClientRect();
    const room = this.#surface.getBoundingClientRect();
    if (!board.width) return;
    this.#scale = board.width / WIDTH;
    this.#lensScale = Math.max(this.#scale, READABLE);
    this.#lens.fit(this.#light.radius, this.#lensScale);
    const shown = this.#light.radius * this.#lensScale;
    // The finger holds the lamp from below, or from the side when the board leaves more room there.
    const beside = room.bottom - board.bottom < FINGER && room.right - board.right > shown;
    this.#reach = beside ? { x: shown + FINGER, y: 0 } : { x: 0, y: shown + FINGER };
    this.element.style.setProperty("--radius", `${shown}px`);
    this.element.style.setProperty("--turn", beside ? "-90deg" : "0deg");
    this.draw();
  }

  #press(event) {
    this.#surface.setPointerCapture(event.pointerId);
    const tap = this.#light.onTap ? this.#litAt(event) : null;
    this.#fingers.set(event.pointerId, { x: event.clientX, y: event.clientY, tap });
    if (tap || this.#holder !== null) return;
    if (this.#light.onMove) return this.#follow(event, NO_REACH);
    this.#holder = event.pointerId;
    this.#follow(event);
  }

  /** The lamp goes to whichever finger moves, so that a resting thumb never keeps it. */
  #drag(event) {
    const finger = this.#fingers.get(event.pointerId);
    if (!finger) return event.pointerType === "mouse" && this.#follow(event);
    const still = Math.hypot(event.clientX - finger.x, event.clientY - finger.y) < TAP_SLOP;
    if (still && this.#holder !== event.pointerId) return;
    Object.assign(finger, { x: event.clientX, y: event.clientY, tap: null });
    this.#holder = event.pointerId;
    this.#follow(event);
  }

  #lift(event) {
    const { tap } = this.#fingers.get(event.pointerId) ?? {};
    this.#fingers.delete(event.pointerId);
    if (this.#holder === event.pointerId) this.#holder = null;
    if (tap && event.type === "pointerup") this.#light.onTap(tap.x, tap.y);
  }

  /** The point of the board that the lens shows under a pointer, if it shows one. */
  #litAt(event) {
    const { left, top } = this.#board.getBoundingClientRect();
    const { spot, radius } = this.#light;
    const x = (event.clientX - left - spot.x * this.#scale) / this.#lensScale;
    const y = (event.clientY - top - spot.y * this.#scale) / this.#lensScale;
    return Math.hypot(x, y) <= radius ? { x: spot.x + x, y: spot.y + y } : null;
  }

  #follow(event, reach = event.pointerType === "mouse" ? NO_REACH : this.#reach) {
    const { left, top } = this.#board.getBoundingClientRect();
    this.#place((event.clientX - reach.x - left) / this.#scale, (event.clientY - reach.y - top) / this.#scale);
  }

  #keyDown(event) {
    const { spot, onTap } = this.#light;
    const arrow = ARROWS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (onTap && (event.key === "Enter" || event.key === " ")) onTap(spot.x, spot.y);
    else if (!arrow) return;
    event.preventDefault();
    if (!arrow || this.#keys.has(event.key)) return;
    this.#keys.add(event.key);
    this.#lastFrame = performance.now();
    this.#place(spot.x + arrow[0] * KEY_STEP, spot.y + arrow[1] * KEY_STEP);
  }

  #place(x, y) {
    Object.assign(this.#light.spot, { x: within(x, WIDTH), y: within(y, HEIGHT) });
    this.#frame ||= requestAnimationFrame(() => this.#nextFrame());
  }

  #nextFrame() {
    const { spot } = this.#light;
    const now = performance.now();
    const stride = Math.min(now - this.#lastFrame, 50) * KEY_SPEED;
    this.#frame = 0;
    this.#lastFrame = now;
    for (const key of this.#keys) this.#place(spot.x + ARROWS[key][0] * stride, spot.y + ARROWS[key][1] * stride);
    this.draw();
    this.#light.onMove?.(spot.x, spot.y);
  }

  draw() {
    const { lit, spot, covered } = this.#light;
    if (!this.#lens.ready || !lit.width) return;
    this.#lens.draw(lit, spot.x, spot.y, covered);
    this.element.style.transform = `translate(${spot.x * this.#scale}px, ${spot.y * this.#scale}px)`;
  }
}
