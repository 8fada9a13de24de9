// One flashlight: a pool of light at a spot of the board, and the torch that casts it.

import { HEIGHT, Lens, WIDTH } from "./lens.js";

const within = (value, most) => Math.min(Math.max(value, 0), most);

export class Lamp {
  element = document.createElement("div");
  /** The pointer that has it, if one does. */
  holder = null;
  #lens = new Lens();
  #light;
  #scale = 1;

  /** `light` has the lit picture, the radius and the covered quadrant. `spot` is moved in place. */
  constructor(light, spot, torchName) {
    this.#light = light;
    this.spot = spot;
    const torch = Object.assign(document.createElement("slot"), { name: torchName });
    this.element.part = "lamp";
    this.#lens.canvas.part = "lens";
    torch.part = "torch";
    this.element.append(torch, this.#lens.canvas, Object.assign(document.createElement("div"), { part: "glow" }));
  }

  /** Both scales are in pixels to a unit: the board's, and the lens's, which may magnify. */
  fit(scale, lensScale, heldFromTheSide) {
    this.#scale = scale;
    this.#lens.fit(this.#light.radius, lensScale);
    this.element.style.setProperty("--radius", `${this.#light.radius * lensScale}px`);
    this.element.style.setProperty("--turn", heldFromTheSide ? "-90deg" : "0deg");
    this.draw();
  }

  place(x, y) {
    Object.assign(this.spot, { x: within(x, WIDTH), y: within(y, HEIGHT) });
  }

  draw() {
    const { lit, covered } = this.#light;
    const { x, y } = this.spot;
    if (!this.#lens.ready || !lit.width) return;
    this.#lens.draw(lit, x, y, covered);
    this.element.style.transform = `translate(${x * this.#scale}px, ${y * this.#scale}px)`;
  }

  putOut() {
    this.#lens.release();
    this.element.remove();
  }
}
