// A picture as wide as a wide screen is taller than it. This slides it: by two arrows, a wheel, or a lamp at its edge.

import { HEIGHT } from "./lens.js";

// A lamp pushes within this share of the height from an edge, at up to this many heights a second.
const EDGE = 0.2;
const PUSH = 0.9;
const PAGE = 0.7;
const GLIDE_MS = 500;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Slider {
  /** They stand for no more than the keys and the wheel do, so a screen reader is spared them. */
  arrows = [-1, 1].map((way) => this.#arrow(way));
  #room;
  #board;
  #onSlide;
  #frame = 0;
  #tall = false;

  /** `room` scrolls, and holds `board`. `onSlide` is given the pixels by which this has moved the picture up. */
  constructor(room, board, onSlide) {
    this.#room = room;
    this.#board = board;
    this.#onSlide = onSlide;
    room.addEventListener("scroll", () => this.#showArrows(), { passive: true });
    // Where the browser may scroll the room, the wheel is its business.
    room.addEventListener("wheel", ({ deltaY }) => getComputedStyle(room).overflowY === "hidden" && this.#slide(deltaY), { passive: true });
  }

  /** The room has changed, or the picture is new: this level of the board is put in its middle. */
  fit(y) {
    this.#tall = this.#room.scrollHeight > this.#room.clientHeight + 1;
    this.#room.scrollTop = this.#topFor(y);
    this.#showArrows();
  }

  /** Whether a lamp at this level of the board has pushed the picture along. */
  push(y, elapsed) {
    if (!this.#tall) return false;
    const { clientHeight, scrollTop } = this.#room;
    const down = ((y * this.#board.offsetHeight) / HEIGHT - scrollTop) / clientHeight;
    const depth = (Math.max(down - 1 + EDGE, 0) - Math.max(EDGE - down, 0)) / EDGE;
    return Boolean(depth && this.#slide(Math.sign(depth) * Math.max(1, (Math.abs(depth) * PUSH * clientHeight * elapsed) / 1000)));
  }

  bring(y) {
    if (this.#tall) this.#glide(this.#topFor(y) - this.#room.scrollTop);
  }

  #topFor(y) {
    return (y * this.#board.offsetHeight) / HEIGHT - this.#room.clientHeight / 2;
  }

  #slide(pixels) {
    const before = this.#room.scrollTop;
    this.#room.scrollTop += pixels;
    const slid = this.#room.scrollTop - before;
    if (slid) this.#onSlide(slid);
    return slid;
  }

  #glide(pixels) {
    const [from, start] = [this.#room.scrollTop, performance.now()];
    const next = () => {
      const t = calm.matches ? 1 : Math.min((performance.now() - start) / GLIDE_MS, 1);
      this.#slide(from + pixels * t * (2 - t) - this.#room.scrollTop);
      if (t < 1) this.#frame = requestAnimationFrame(next);
    };
    cancelAnimationFrame(this.#frame);
    next();
  }

  #arrow(way) {
    const arrow = document.createElement("div");
    Object.assign(arrow, { part: `arrow ${way < 0 ? "up" : "down"}`, hidden: true });
    arrow.addEventListener("pointerdown", (event) => {
      event.stopPropagation();
      this.#glide(way * PAGE * this.#room.clientHeight);
    });
    return arrow;
  }

  #showArrows() {
    const { scrollTop, scrollHeight, clientHeight } = this.#room;
    [this.arrows[0].hidden, this.arrows[1].hidden] = [scrollTop < 2, scrollTop > scrollHeight - clientHeight - 2];
  }
}
