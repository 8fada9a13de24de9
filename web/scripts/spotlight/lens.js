// The pool of light: a small canvas that shows one disc of the lit picture.

export const WIDTH = 390;
export const HEIGHT = 660;
const HALO = 1.3;

function disc(size, stops) {
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const pen = canvas.getContext("2d");
  const shade = pen.createRadialGradient(size / 2, size / 2, 0, size / 2, size / 2, size / 2);
  for (const [reach, colour] of stops) shade.addColorStop(reach / HALO, colour);
  pen.fillStyle = shade;
  pen.fillRect(0, 0, size, size);
  return canvas;
}

let latestMasks = [];

export function forgetMasks() {
  for (const mask of latestMasks) mask.width = mask.height = 0;
  latestMasks = [];
}

/** Most searches have the lamp of the one before. */
function masksOf(size) {
  if (latestMasks[0]?.width !== size) {
    forgetMasks();
    latestMasks = [
      disc(size, [[0.88, "#000"], [1.04, "#0000"]]),
      disc(size, [[0.74, "#ffc45000"], [0.98, "#ffc45066"], [1.1, "#ffb03c26"], [HALO, "#ffb03c00"]]),
    ];
    // A phone short of memory may wipe them.
    for (const mask of latestMasks) mask.oncontextlost = () => (latestMasks = []);
  }
  return latestMasks;
}

export class Lens {
  canvas = document.createElement("canvas");
  #radius = 0;
  #masks = [];

  get ready() {
    return this.#masks[0]?.width > 0;
  }

  /** `radius` is in board units, and `scale` in CSS pixels to a unit. */
  fit(radius, scale) {
    this.release();
    const across = 2 * radius * HALO * scale;
    const size = Math.max(1, Math.round(across * Math.min(devicePixelRatio, 2)));
    this.#radius = radius;
    this.canvas.width = this.canvas.height = size;
    this.canvas.style.width = this.canvas.style.height = `${across}px`;
    this.#masks = masksOf(size);
  }

  /** `covered` is the quadrant that stays dark, counted in reading order, or null. */
  draw(lit, x, y, covered) {
    const pen = this.canvas.getContext("2d");
    const size = this.canvas.width;
    const zoom = size / (2 * this.#radius * HALO);
    const [edge, glow] = this.#masks;
    pen.clearRect(0, 0, size, size);
    pen.setTransform(zoom, 0, 0, zoom, size / 2 - x * zoom, size / 2 - y * zoom);
    pen.drawImage(lit, 0, 0, WIDTH, HEIGHT);
    if (covered !== null) {
      pen.clearRect(((covered % 2) * WIDTH) / 2, ((covered >> 1) * HEIGHT) / 2, WIDTH / 2, HEIGHT / 2);
    }
    pen.resetTransform();
    pen.globalCompositeOperation = "destination-in";
    pen.drawImage(edge, 0, 0);
    pen.globalCompositeOperation = "source-over";
    pen.drawImage(glow, 0, 0);
  }

  release() {
    this.canvas.width = this.canvas.height = 0;
    this.#masks = [];
  }
}
