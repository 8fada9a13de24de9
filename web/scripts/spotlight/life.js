// Moves things in a painted picture. Each frame paints a small window of it again, from the ground up, so that
// what stands in front stays in front, and nothing is left of where the thing was.
import { emerged, moved, MOVEMENTS, played, sprung } from "./movements.js";
import { paintLit, stamp } from "./painter.js";
import { paintRing, ringOf } from "./rings.js";
import { release, stampsFor } from "./stamps.js";

const OPENING = 650;
const RINGING = 350;
const LINGERING = 200;
const RATTLE_REACH = 45;
const RATTLE_REST = 2500;
const MOMENTS = Array.from({ length: 33 }, (_, step) => step / 32);
// How far open a hideout is when its dweller, springing out, is at its largest.
const FULLEST = 0.73;
const OUTLINE = 3;
const BUBBLE = 26;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Life {
  #scene;
  #onFrame;
  /** By the ids that Python gave. */
  #things = new Map();
  #moving = new Set();
  #frame = 0;
  #lamp = null;
  #watch = 0;
  #released = false;
  #cues = [];

  /** `scene` comes from `paint`. `onFrame` is given the windows of the lit canvas that have changed. */
  constructor(scene, onFrame) {
    this.#scene = scene;
    this.#onFrame = onFrame;
    const { distant, flat, standing } = scene.drawing;
    for (const sprite of [...distant, ...flat, ...standing].filter((each) => "of" in each)) {
      if (!this.#things.has(sprite.of)) this.#things.set(sprite.of, { sprites: [], t: 0, open: 0, goal: 0 });
      const thing = this.#things.get(sprite.of);
      thing.sprites.push(sprite);
      if (sprite.feet) thing.body = sprite;
    }
    for (const thing of this.#things.values()) {
      thing.hideout = this.#things.get(thing.body.inside);
      if (thing.hideout) thing.hideout.dweller = thing;
    }
  }

  /** Plays a movement once. One that is under way is left to finish. */
  async stir(id, movement) {
    const thing = this.#things.get(id);
    if (calm.matches) return;
    if (movement === "parts") await this.#takeApart(thing);
    if (!thing.movement) this.#start(Object.assign(thing, { movement }));
  }

  /** Opens these hideouts, and shuts the others. */
  async open(ids, { atOnce = false } = {}) {
    const changed = [...this.#things].filter(([id, thing]) => thing.goal !== Number(ids.includes(id)));
    for (const [, thing] of changed) thing.goal = 1 - thing.goal;
    for (const [, thing] of changed) {
      await this.#takeApart(thing);
      if (atOnce || calm.matches) thing.open = thing.goal;
      this.#start(thing);
    }
  }

  /** The chains have come this far: what comes at one of these cues springs up, and what goes at one is gone. */
  cue(cues, { atOnce = false } = {}) {
    const before = this.#cues;
    this.#cues = cues;
    for (const thing of this.#things.values()) {
      const changed = thing.sprites.filter((sprite) => isOn(sprite, before) !== isOn(sprite, cues));
      if (changed.length) this.#start(Object.assign(thing, { fresh: changed, sprung: Number(atOnce || calm.matches) }));
    }
  }

  /** These stay in sight in the dark, since they wait for something that the player has. */
  beckon(ids) {
    for (const [id, thing] of this.#things) thing.beckons = ids.includes(id);
    this.#onFrame([]);
  }

  /** Rings these things, and numbers them in this order. */
  ring(ids, { atOnce = false } = {}) {
    for (const [id, thing] of this.#things) {
      const count = ids.indexOf(id) + 1;
      if (count === (thing.count ?? 0)) continue;
      this.#start(Object.assign(thing, { count, ring: ringOf(thing.body), ringed: Number(atOnce || calm.matches) }));
    }
  }

  /** What should stay in sight in the dark, by id: each find, whoever beckons, and each hideout that is not quite shut. */
  get inSight() {
    const places = new Map();
    for (const [id, { body, count, ring, open, beckons }] of this.#things) {
      const [x, y, width, height] = body.frame;
      if (count) places.set(id, { ...ring, radius: ring.reach });
      else if (beckons) places.set(id, { x, y: y - BUBBLE / 2, radius: 0.55 * Math.max(width, height + BUBBLE) + 10 });
      else if (open) places.set(id, { x, y, radius: 0.55 * Math.max(width, height) + 6 });
    }
    return places;
  }

  /** The lamp is here. One that sweeps past stirs nothing, and so loses no frame. */
  shine(x, y) {
    this.#lamp = [x, y];
    this.#watch ||= setTimeout(() => {
      this.#watch = 0;
      const lingers = Math.hypot(this.#lamp[0] - x, this.#lamp[1] - y) < RATTLE_REACH / 2;
      if (lingers) this.#rattle(x, y);
      else this.shine(...this.#lamp);
    }, LINGERING);
  }

  /** Whoever is shut in nearby gives themselves away. */
  #rattle(x, y) {
    const now = performance.now();
    for (const [id, thing] of this.#things) {
      if (!thing.dweller || thing.goal || now < thing.restsUntil) continue;
      if (Math.hypot(thing.body.frame[0] - x, thing.body.frame[1] - y) > RATTLE_REACH) continue;
      thing.restsUntil = now + RATTLE_REST;
      this.stir(id, "rattle");
    }
  }

  release() {
    this.#released = true;
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#watch);
    release(this.#scene.land, ...this.#scene.stamps.sheets);
  }

  /** A drawing is painted whole until it first moves, so that a living board takes no longer than another. */
  #takeApart(thing) {
    const { art, scale, stamps } = this.#scene;
    const { parts, size, soft } = art[thing.body.art];
    const drawings = parts.map(({ body }) => ({ body, size, soft }));
    const sprites = parts.map((part, place) => ({ ...thing.body, art: place }));
    return (thing.apart ??= stampsFor(drawings, sprites, scale, false, () => {}).then(({ sheets, of }) => {
      thing.parts = parts.map((part, place) => ({ ...part, source: of(sprites[place]) }));
      stamps.sheets.push(...sheets);
      if (this.#released) release(...sheets);
    }));
  }

  #start(thing) {
    if (this.#released) return;
    thing.window = this.#windowOf(thing);
    this.#moving.add(thing);
    this.#frame ||= requestAnimationFrame((now) => this.#nextFrame(now, now));
  }

  #nextFrame(now, before) {
    const moving = [...this.#moving];
    for (const thing of moving) if (!advance(thing, now - before)) this.#moving.delete(thing);
    for (const thing of moving) this.#repaint(thing.window);
    this.#frame = this.#moving.size && requestAnimationFrame((next) => this.#nextFrame(next, now));
    this.#onFrame(moving.map((thing) => thing.window));
  }

  /** The stamps of one of a thing's sprites, each with its matrix, at a moment of its movement. */
  #poses(thing, sprite, t, open) {
    const { art, stamps } = this.#scene;
    let matrix = thing.movement ? moved(thing.movement, t, thing.body) : new DOMMatrix();
    if (thing.hideout) matrix = matrix.multiply(emerged(open, thing.body));
    if (thing.sprung < 1 && thing.fresh.includes(sprite)) matrix = matrix.multiply(sprung(thing.sprung, sprite));
    const whole = !thing.parts || sprite !== thing.body || (!open && thing.movement !== "parts");
    if (whole) return [{ source: stamps.of(sprite), matrix, opacity: 1 }];
    return thing.parts.map((part) => {
      const pose = played(part, t, open, sprite, art[sprite.art].size);
      return { source: part.source, matrix: matrix.multiply(pose.matrix), opacity: pose.opacity };
    });
  }

  /** All that it, and whoever is in it, can paint over while it moves: left, top, right and bottom. */
  #windowOf(thing) {
    const points = [];
    for (const each of thing.dweller ? [thing, thing.dweller] : [thing]) {
      for (const sprite of each.sprites) {
        const frame = corners(sprite);
        const poses = MOMENTS.flatMap((t) => this.#poses(each, sprite, t, each.hideout ? FULLEST : t));
        for (const { matrix } of [...poses, { matrix: sprung(FULLEST, sprite) }]) points.push(...frame.map((corner) => matrix.transformPoint(corner)));
      }
    }
    if (thing.ring) points.push(...[-1, 1].map((way) => ({ x: thing.ring.x + way * thing.ring.reach, y: thing.ring.y + way * thing.ring.reach })));
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    return [Math.min(...xs) - OUTLINE, Math.min(...ys) - OUTLINE, Math.max(...xs) + OUTLINE, Math.max(...ys) + OUTLINE];
  }

  #repaint([left, top, right, bottom]) {
    const { drawing, land, lit, stamps } = this.#scene;
    const context = lit.getContext("2d");
    const reaches = (x, y, reach) => x + reach > left && x - reach < right && y + reach > top && y - reach < bottom;
    const lively = (thing) => thing && (thing.movement || thing.open || thing.hideout || thing.sprung < 1);
    const overlaps = (other) => other && other[2] > left && other[0] < right && other[3] > top && other[1] < bottom;
    const strays = (thing) => overlaps(thing?.window) || overlaps(thing?.hideout?.window);
    const shows = ({ of, frame: [x, y, width, height] }) =>
      reaches(x, y, Math.hypot(width, height) / 2 + 16) || strays(this.#things.get(of));
    const near = {
      ...drawing,
      distant: drawing.distant.filter(shows),
      flat: drawing.flat.filter(shows),
      standing: drawing.standing.filter(shows),
      glows: drawing.glows.filter(([x, y, radius]) => reaches(x, y, 2 * radius)),
    };
    context.save();
    clearWindow(context, left, top, right, bottom);
    paintLit(context, near, land, (sprite) => {
      const thing = this.#things.get(sprite.of);
      if (!isOn(sprite, this.#cues)) return;
      if (!lively(thing)) return stamp(context, sprite, stamps.of(sprite), "lit");
      for (const { source, matrix, opacity } of this.#poses(thing, sprite, thing.t, (thing.hideout ?? thing).open)) {
        context.globalAlpha = opacity;
        stamp(context, sprite, source, "lit", matrix);
      }
      context.globalAlpha = 1;
    });
    for (const { count, ring, ringed } of this.#things.values()) {
      if (count && reaches(ring.x, ring.y, ring.reach)) paintRing(context, ring, count, ringed);
    }
    context.restore();
  }
}

/** Whether it is still on the move after so many more milliseconds. */
function advance(thing, elapsed) {
  if (thing.movement) thing.t += elapsed / MOVEMENTS[thing.movement].lasts;
  if (thing.t >= 1) Object.assign(thing, { t: 0, movement: null });
  if (thing.parts) thing.open = Math.min(Math.max(thing.open + (thing.goal ? elapsed : -elapsed) / OPENING, 0), 1);
  if (thing.ring) thing.ringed = Math.min(thing.ringed + elapsed / RINGING, 1);
  if (thing.fresh) thing.sprung = Math.min(thing.sprung + elapsed / RINGING, 1);
  return thing.movement || thing.open !== thing.goal || thing.ringed < 1 || thing.sprung < 1;
}

const isOn = ({ since, until }, cues) => (!since || cues.includes(since)) && !cues.includes(until);

function corners({ frame: [x, y, width, height], tilt = 0 }) {
  const matrix = new DOMMatrix().translate(x, y).rotate(tilt);
  return [-1, 1].flatMap((u) => [-1, 1].map((v) => matrix.transformPoint({ x: (u * width) / 2, y: (v * height) / 2 })));
}

/** Clears it and clips to it, on whole pixels so that no seam shows. */
function clearWindow(context, left, top, right, bottom) {
  const onCanvas = context.getTransform();
  const [x, y] = [Math.floor(left * onCanvas.a), Math.floor(top * onCanvas.d)];
  const pixels = [x, y, Math.ceil(right * onCanvas.a) - x, Math.ceil(bottom * onCanvas.d) - y];
  context.resetTransform();
  context.beginPath();
  context.rect(...pixels);
  context.clip();
  context.clearRect(...pixels);
  context.setTransform(onCanvas);
}
