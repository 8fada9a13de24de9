// The pool of light: a small canvas that shows one patch of the lit picture. The style sheet rounds and tints it.

export const WIDTH = 390;
export const HEIGHT = 660;
// The light fades out just past its radius.
const FRINGE = 1.04;

export class Lens {
  canvas = document.createElement("canvas");
  #reach = 0;

  get ready() {
    return this.#reach > 0;
  }

  /** `radius` is in board units, and `scale` in CSS pixels to a unit. It gives its width in units. */
  fit(radius, scale) {
    this.#reach = radius * FRINGE;
    const across = 2 * this.#reach * scale;
    this.canvas.width = this.canvas.height = Math.max(1, Math.round(across * Math.min(devicePixelRatio, 2)));
    this.canvas.style.width = this.canvas.style.height = `${across}px`;
    return 2 * this.#reach;
  }

  /** `covered` is the quadrant that stays dark, counted in reading order, or null. */
  draw(lit, x, y, covered) {
    const pen = this.canvas.getContext("2d");
    const size = this.canvas.width;
    const zoom = size / (2 * this.#reach);
    pen.clearRect(0, 0, size, size);
    pen.setTransform(zoom, 0, 0, zoom, size / 2 - x * zoom, size / 2 - y * zoom);
    pen.drawImage(lit, 0, 0, WIDTH, HEIGHT);
    if (covered !== null) {
      pen.clearRect(((covered % 2) * WIDTH) / 2, ((covered >> 1) * HEIGHT) / 2, WIDTH / 2, HEIGHT / 2);
    }
    pen.resetTransform();
  }

  release() {
    this.canvas.width = this.canvas.height = this.#reach = 0;
  }
}
