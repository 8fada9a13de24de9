// Draws the list that Python composed. What goes where is decided there, never here.
import { breathe, canvasOf, copyOf, NIGHT, release, stampsFor, tileOf, wash } from "./stamps.js";

const LARGEST_SCALE = 4;
const SHADOW = "rgba(24, 20, 70, 0.2)";
const PATIENCE_MS = 30000;
const loading = new Map();

/** Fetches the drawings once. After a failure, the next call tries again. */
export function loadArt(url) {
  const key = String(url);
  if (!loading.has(key)) {
    const fetching = fetch(key, { signal: AbortSignal.timeout(PATIENCE_MS) }).then((response) => {
      if (!response.ok) throw new Error(`${key}: ${response.status}`);
      return response.json();
    });
    fetching.catch(() => loading.delete(key));
    loading.set(key, fetching);
  }
  return loading.get(key);
}

/**
 * Paints the whole picture on `lit`, and its scenery alone, in the dark, on `night`. Either may be left out.
 * With `keep`, a living picture gives back the scene that a `Life` needs, and which that must release.
 */
export async function paint(art, json, { lit, night }, { scale = 2, keep = false, onProgress = () => {} } = {}) {
  const drawing = JSON.parse(json);
  scale = Math.min(scale, LARGEST_SCALE);
  const sprites = [...drawing.distant, ...drawing.flat, ...drawing.standing];
  const stamps = await stampsFor(art, sprites, scale, Boolean(night), (done) => onProgress(done * 0.7));
  const land = canvasOf(1, 1);
  const tiles = new Map();
  let scene = null;
  try {
    const ground = prepare(land, drawing, scale);
    for (const coat of drawing.ground.slice(1)) {
      if (coat.paint in art && !tiles.has(coat.paint)) tiles.set(coat.paint, await tileOf(art[coat.paint], scale));
      spread(ground, coat, tiles.get(coat.paint), scale);
    }
    await breathe();
    onProgress(0.8);
    if (lit) {
      const context = prepare(lit, drawing, scale);
      const put = (sprite) => "inside" in sprite || sprite.since || stamp(context, sprite, stamps.of(sprite), "lit");
      paintLit(context, drawing, land, put);
      await breathe();
    }
    onProgress(0.9);
    const daylit = keep && drawing.living && copyOf(land);
    if (night) await paintNight(prepare(night, drawing, scale), drawing, land, stamps);
    onProgress(1);
    if (daylit) scene = { art, drawing, lit, land: daylit, stamps, scale };
    return scene;
  } finally {
    release(land, ...tiles.values(), ...(scene ? [] : stamps.sheets));
  }
}

function prepare(canvas, { width, height }, scale) {
  canvas.width = Math.round(width * scale);
  canvas.height = Math.round(height * scale);
  const context = canvas.getContext("2d");
  context.scale(canvas.width / width, canvas.height / height);
  context.lineJoin = "round";
  return context;
}

/** `put` draws one sprite. */
export function paintLit(context, drawing, land, put) {
  spread(context, drawing.ground[0]);
  drawing.distant.forEach(put);
  context.drawImage(land, 0, 0, drawing.width, drawing.height);
  drawing.flat.forEach(put);
  for (const [x, y, radius] of drawing.glows) glow(context, x, y + radius / 3, radius * 1.5, "255, 214, 120", 0.4);
  context.fillStyle = SHADOW;
  for (const { frame, shadow } of drawing.standing.filter((sprite) => sprite.shadow)) {
    const [y, width] = shadow;
    context.beginPath();
    context.ellipse(frame[0] + 1, y - 1, width * 0.5, Math.min(5, 1 + width * 0.1), 0, 0, 2 * Math.PI);
    context.fill();
  }
  drawing.standing.forEach(put);
}

async function paintNight(context, drawing, land, stamps) {
  const put = (sprite) => sprite.scenery && stamp(context, sprite, stamps.of(sprite), "night");
  spread(context, drawing.ground[0]);
  wash(context.canvas, NIGHT);
  drawing.distant.forEach(put);
  wash(land, NIGHT);
  context.drawImage(land, 0, 0, drawing.width, drawing.height);
  drawing.flat.forEach(put);
  drawing.standing.forEach(put);
  for (const [x, y, radius] of drawing.glows) glow(context, x, y, radius, "255, 190, 100", 0.22);
  for (const [x, y] of drawing.fireflies) {
    glow(context, x, y, 5, "210, 255, 130", 0.35);
    glow(context, x, y, 1.4, "240, 255, 190", 1);
  }
  await breathe();
}

function spread(context, { path, paint, filled, stroke, drop, dash, span }, tile, scale) {
  const outline = new Path2D(path);
  context.save();
  context.translate(0, drop);
  context.imageSmoothingEnabled = false; // Tiles are made to the pixel.
  context.fillStyle = context.strokeStyle = tile ? pattern(context, tile, scale) : graded(context, paint, span);
  if (filled) context.fill(outline);
  if (stroke) {
    context.lineWidth = stroke;
    context.setLineDash(dash);
    context.stroke(outline);
  }
  context.restore();
}

function pattern(context, tile, scale) {
  const repeated = context.createPattern(tile, "repeat");
  repeated.setTransform(new DOMMatrix().scale(1 / scale));
  return repeated;
}

function graded(context, paint, [top, bottom]) {
  const colours = paint.split(" ");
  if (colours.length === 1) return paint;
  const gradient = context.createLinearGradient(0, top, 0, bottom);
  colours.forEach((colour, place) => gradient.addColorStop(place / (colours.length - 1), colour));
  return gradient;
}

function glow(context, x, y, radius, rgb, strength) {
  const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, `rgba(${rgb}, ${strength})`);
  gradient.addColorStop(0.5, `rgba(${rgb}, ${strength * 0.4})`);
  gradient.addColorStop(1, `rgba(${rgb}, 0)`);
  context.fillStyle = gradient;
  context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** `moved` is a matrix in board units. The line that cuts the sprite off stays where it is. */
export function stamp(context, { frame: [x, y, width, height], flip, tilt, cut }, source, light, moved) {
  context.save();
  if (cut) {
    context.beginPath();
    context.rect(x - 2 * width, y - 3 * height, 4 * width, cut - y + 3 * height);
    context.clip();
  }
  if (moved) context.transform(moved.a, moved.b, moved.c, moved.d, moved.e, moved.f);
  context.translate(x, y);
  if (tilt) context.rotate((tilt * Math.PI) / 180);
  context.scale(((flip ? -1 : 1) * width) / source.width, height / source.height);
  const [across, down] = [source.width + 2 * source.margin, source.height + 2 * source.margin];
  context.drawImage(source[light], source.x, source.y, across, down, -across / 2, -down / 2, across, down);
  context.restore();
}
