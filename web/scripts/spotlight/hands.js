// Fingers, a mouse and keys, and the lamps that they move over a board.

import { Lamp } from "./lamp.js";
import { WIDTH } from "./lens.js";

// On a small board the lamp also magnifies, up to this many pixels to a unit. It lights the same ground.
const READABLE = 0.95;
const FINGER = 26;
// How far a finger may slide and still be resting, or still be tapping. A child's tap is no pinprick.
const REST_SLOP = 10;
export const TAP_SLOP = 28;
const KEY_STEP = 12;
const KEY_SPEED = 0.16;
const NO_REACH = { x: 0, y: 0 };
const WAYS = [[-1, 0], [1, 0], [0, -1], [0, 1]];
// By their place on the keyboard, so that the letters are ZQSD on a French one.
const KEYS = { arrows: ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"], letters: ["KeyA", "KeyD", "KeyW", "KeyS"] };

const zoomed = () => "zoomed" in document.documentElement.dataset;

export class Hands {
  #lamps = [];
  #stop = new AbortController();
  #keys = new Map();
  #fingers = new Map();
  #moved = new Set();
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
   * `surface` takes the touches and `board` is the picture's box inside it. `light` has what a `Lamp` needs, and:
   * - `spots`, one for each lamp that is lit, and `most`, the number of fingers that may have one each;
   * - `keys`, on a screen that two boards share: this one's `arrows` or `letters`, wherever the focus is;
   * - `onTap`, if what is lit may be tapped, and `staysLit(x, y)` for what is so without a lamp;
   * - `onMove`, and the `slider` of a picture that may be taller than its room.
   */
  constructor(surface, board, light) {
    this.#surface = surface;
    this.#board = board;
    this.#light = light;
    light.spots.forEach((spot) => this.#lightOne(spot));
    const on = (type, handle, target = surface) => target.addEventListener(type, handle, { signal: this.#stop.signal, passive: false });
    on("pointerdown", (event) => this.#press(event));
    on("pointermove", (event) => this.#drag(event));
    on("pointerup", (event) => this.#lift(event));
    on("pointercancel", (event) => this.#lift(event));
    const keyboard = light.keys ? window : surface;
    on("keydown", (event) => this.#keyDown(event), keyboard);
    on("keyup", (event) => this.#keys.delete(event.code), keyboard);
    on("blur", () => this.#keys.clear(), keyboard);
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
    for (const lamp of this.#lamps) lamp.putOut();
  }

  draw() {
    for (const lamp of this.#lamps) lamp.draw();
  }

  /** The picture has slid up by so many pixels, and the lamps stay where they are on the screen. */
  slid(pixels) {
    for (const lamp of this.#lamps) lamp.place(lamp.spot.x, lamp.spot.y + pixels / this.#scale);
    this.draw();
  }

  #lightOne(spot) {
    const lamp = new Lamp(this.#light, spot, `torch-${this.#lamps.length}`);
    this.#lamps.push(lamp);
    this.#board.append(lamp.element);
    return lamp;
  }

  #fit() {
    const board = this.#board.getBoundingClientRect();
    const room = this.#surface.getBoundingClientRect();
    if (!board.width) return;
    this.#scale = board.width / WIDTH;
    this.#lensScale = Math.max(this.#scale, READABLE);
    const shown = this.#light.radius * this.#lensScale;
    // The finger holds the lamp from below, or from the side when the board leaves more room there.
    // On a picture that slides, the lamp is so large that the finger hides next to nothing.
    const beside = room.bottom - board.bottom < FINGER && room.right - board.right > shown;
    this.#reach = board.height > room.height + 1 ? NO_REACH : beside ? { x: shown + FINGER, y: 0 } : { x: 0, y: shown + FINGER };
    for (const lamp of this.#lamps) lamp.fit(this.#scale, this.#lensScale, beside);
  }

  #press(event) {
    this.#surface.setPointerCapture(event.pointerId);
    const { onTap } = this.#light;
    const tap = onTap ? this.#litAt(event) : null;
    this.#fingers.set(event.pointerId, { x: event.clientX, y: event.clientY, tap });
    const lamp = tap ? null : this.#freeLamp(event);
    if (!lamp) return;
    // Where there are things to tap, a touch in the dark brings the lamp to that very place.
    Object.assign(this.#fingers.get(event.pointerId), { bringing: Boolean(onTap) });
    lamp.holder = event.pointerId;
    this.#follow(lamp, event, onTap ? NO_REACH : undefined);
  }

  /** A lamp goes to whichever finger moves, so that a resting thumb never keeps it. */
  #drag(event) {
    const finger = this.#fingers.get(event.pointerId);
    if (!finger) return event.pointerType === "mouse" && this.#follow(this.#lamps[0], event);
    const held = this.#lamps.find(({ holder }) => holder === event.pointerId);
    const slop = finger.tap || finger.bringing ? TAP_SLOP : held ? 0 : REST_SLOP;
    if (Math.hypot(event.clientX - finger.x, event.clientY - finger.y) < slop) return;
    Object.assign(finger, { x: event.clientX, y: event.clientY, tap: null, bringing: false, at: event.timeStamp });
    const stillest = () => this.#least(this.#lamps, ({ holder }) => this.#fingers.get(holder).at ?? 0);
    const lamp = held ?? this.#freeLamp(event) ?? stillest();
    lamp.holder = event.pointerId;
    this.#follow(lamp, event);
  }

  #lift(event) {
    const { tap } = this.#fingers.get(event.pointerId) ?? {};
    this.#fingers.delete(event.pointerId);
    for (const lamp of this.#lamps) if (lamp.holder === event.pointerId) lamp.holder = null;
    if (tap && event.type === "pointerup") this.#light.onTap(tap.x, tap.y);
  }

  #least(lamps, measure) {
    return lamps.reduce((best, lamp) => (measure(lamp) < measure(best) ? lamp : best), lamps[0]);
  }

  /** The nearest that no finger holds, or else a new one if there may be more. */
  #freeLamp(event) {
    const { x, y } = this.#onBoard(event, NO_REACH);
    const free = this.#least(this.#lamps.filter(({ holder }) => holder === null), ({ spot }) => Math.hypot(spot.x - x, spot.y - y));
    if (free || this.#lamps.length >= this.#light.most) return free;
    this.#light.spots.push({ x, y });
    const lamp = this.#lightOne(this.#light.spots.at(-1));
    this.#fit();
    return lamp;
  }

  #onBoard({ clientX, clientY }, reach) {
    const { left, top } = this.#board.getBoundingClientRect();
    return { x: (clientX - reach.x - left) / this.#scale, y: (clientY - reach.y - top) / this.#scale };
  }

  /** The point of the board that shows lit under a pointer, if one does. */
  #litAt(event) {
    const point = this.#onBoard(event, NO_REACH);
    const shrunk = this.#scale / this.#lensScale;
    for (const { spot } of [...this.#lamps].reverse()) {
      const [x, y] = [(point.x - spot.x) * shrunk, (point.y - spot.y) * shrunk];
      if (Math.hypot(x, y) <= this.#light.radius) return { x: spot.x + x, y: spot.y + y };
    }
    return this.#light.staysLit?.(point.x, point.y) ? point : null;
  }

  #follow(lamp, event, reach = event.pointerType === "mouse" ? NO_REACH : this.#reach) {
    const { x, y } = this.#onBoard(event, reach);
    this.#place(lamp, x, y);
  }

  #keyDown(event) {
    const { onTap, keys = "arrows" } = this.#light;
    const [lamp] = this.#lamps;
    const way = WAYS[KEYS[keys].indexOf(event.code)];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (onTap && event.target === this.#surface && (event.key === "Enter" || event.key === " ")) onTap(lamp.spot.x, lamp.spot.y);
    else if (!way) return;
    event.preventDefault();
    if (!way || this.#keys.has(event.code)) return;
    this.#keys.set(event.code, way);
    this.#lastFrame = performance.now();
    this.#place(lamp, lamp.spot.x + way[0] * KEY_STEP, lamp.spot.y + way[1] * KEY_STEP);
  }

  #place(lamp, x, y) {
    lamp.place(x, y);
    this.#moved.add(lamp);
    this.#frame ||= requestAnimationFrame(() => this.#nextFrame());
  }

  #nextFrame() {
    const [first] = this.#lamps;
    const now = performance.now();
    const elapsed = Math.min(now - this.#lastFrame, 50);
    const moved = [...this.#moved];
    this.#moved.clear();
    this.#frame = 0;
    this.#lastFrame = now;
    for (const [x, y] of this.#keys.values()) this.#place(first, first.spot.x + x * elapsed * KEY_SPEED, first.spot.y + y * elapsed * KEY_SPEED);
    for (const lamp of moved) {
      const finger = this.#fingers.get(lamp.holder);
      const pushes = finger ? !finger.bringing : this.#keys.size > 0;
      // It is moved again for as long as it pushes the picture along.
      if (pushes && this.#light.slider?.push(lamp.spot.y, elapsed)) this.#place(lamp, lamp.spot.x, lamp.spot.y);
      else lamp.draw();
      this.#light.onMove?.(lamp.spot.x, lamp.spot.y);
    }
  }
}
