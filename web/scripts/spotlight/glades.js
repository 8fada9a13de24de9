// Small pools that stay lit when the lamp has moved on: what has been found, and what stands open.
import { HEIGHT, Lens, WIDTH } from "./lens.js";

export class Glades {
  element = document.createElement("div");
  #lit;
  #pools = new Map();

  constructor(lit) {
    this.#lit = lit;
    this.element.part = "glades";
  }

  /** `places` maps each thing to its `x`, `y` and `radius`. `windows` are what has been painted again, if not all. */
  show(places, windows) {
    for (const [id, lens] of this.#pools) {
      if (places.has(id)) continue;
      lens.release();
      lens.canvas.remove();
      this.#pools.delete(id);
    }
    for (const [id, { x, y, radius }] of places) {
      const touches = ([left, top, right, bottom]) => x + radius > left && x - radius < right && y + radius > top && y - radius < bottom;
      if (!this.#pools.has(id)) this.#pools.set(id, this.#lensAt(x, y, radius));
      else if (windows && !windows.some(touches)) continue;
      this.#pools.get(id).draw(this.#lit, x, y, null);
    }
  }

  #lensAt(x, y, radius) {
    const lens = new Lens();
    const across = lens.fit(radius, this.#lit.width / WIDTH / Math.min(devicePixelRatio, 2));
    lens.canvas.part = "glade";
    lens.canvas.style.cssText = `left: ${(100 * x) / WIDTH}%; top: ${(100 * y) / HEIGHT}%; width: ${(100 * across) / WIDTH}%`;
    this.element.append(lens.canvas);
    return lens;
  }

  putOut() {
    this.show(new Map());
  }
}
