// Turns SVG drawings into outlined bitmaps. Many share one sheet, because each SVG image costs a whole document.

export const NIGHT = "rgba(6, 9, 40, 0.87)";
const OUTLINES = {
  character: { colour: "#1e102c", opacity: 0.85, width: 0.55, sides: [[1, 0], [-1, 0], [0, 1], [0, -1]] },
  scenery: { colour: "#1e1642", opacity: 0.45, width: 0.4, sides: [[0, -1], [-1, 1], [1, 1]] },
};
const SHEET_SIDE = 1024;
const SHEET_STAMPS = 32;
// Small drawings are tilted and fall between pixels, so they need some to spare.
const SMALL = 32;
const SPARE = 1.15;

/** Lets the page draw and take input. A message, unlike a timer, is not slowed in a hidden tab. */
export function breathe() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

export function canvasOf(width, height) {
  return Object.assign(document.createElement("canvas"), { width, height });
}

/** Gives the memory back now; Safari is slow to, and caps it. */
export function release(...canvases) {
  for (const canvas of canvases) if (canvas) canvas.width = canvas.height = 0;
}

/** Lays a colour over whatever is painted. */
export function wash(canvas, colour) {
  const context = canvas.getContext("2d");
  context.save();
  context.resetTransform();
  context.globalCompositeOperation = "source-atop";
  context.fillStyle = colour;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.restore();
}

export function copyOf(image) {
  const canvas = canvasOf(image.width, image.height);
  canvas.getContext("2d").drawImage(image, 0, 0);
  return canvas;
}

export async function tileOf(drawing, scale) {
  const [width, height] = drawing.size.map((length) => Math.round(length * scale));
  const stamps = [{ drawing, x: 0, y: 0, margin: 0, width, height }];
  return copyOf(await imageOf(svgOf({ width, height, stamps })));
}

/** `of(sprite)` says where on which `lit` and `night` sheet its stamp is. The caller releases `sheets`. */
export async function stampsFor(art, sprites, scale, withNight, onProgress) {
  const keyOf = (sprite) => `${sprite.art} ${sprite.colour} ${sprite.scenery}`;
  const stamps = new Map();
  for (const sprite of sprites) {
    const drawing = art[sprite.art];
    if (!drawing) throw new Error(`no drawing named ${sprite.art}`);
    const zoom = scale * (sprite.frame[2] < SMALL ? SPARE : 1);
    const [width, height] = sprite.frame.slice(2).map((length) => Math.ceil(length * zoom));
    if (stamps.get(keyOf(sprite))?.width >= width) continue;
    const kind = drawing.soft ? "soft" : sprite.scenery ? "scenery" : "character";
    stamps.set(keyOf(sprite), { drawing, colour: sprite.colour, kind, width, height, margin: Math.ceil(scale) + 1 });
  }
  const layouts = ["soft", "scenery", "character"].flatMap((kind) =>
    pack([...stamps.values()].filter((stamp) => stamp.kind === kind)),
  );
  const sheets = [];
  for (const [done, layout] of layouts.entries()) {
    const { kind } = layout.stamps[0];
    const lit = copyOf(await imageOf(svgOf(layout)));
    if (OUTLINES[kind]) outline(lit, OUTLINES[kind], scale);
    const night = withNight && kind !== "character" ? await darkened(lit, layout) : null;
    for (const stamp of layout.stamps) Object.assign(stamp, { lit, night });
    sheets.push(lit, night);
    onProgress((done + 1) / layouts.length);
  }
  return { sheets, of: (sprite) => stamps.get(keyOf(sprite)) };
}

/** Shelves, tallest first. */
function pack(stamps) {
  const layouts = [];
  let layout, x, y;
  for (const stamp of stamps.sort((a, b) => b.height - a.height)) {
    const [across, down] = [stamp.width + 2 * stamp.margin, stamp.height + 2 * stamp.margin];
    if (layout && x + across > SHEET_SIDE) [x, y] = [0, layout.height];
    if (!layout || layout.stamps.length === SHEET_STAMPS || y + down > SHEET_SIDE) {
      layouts.push((layout = { width: 0, height: 0, stamps: [] }));
      x = y = 0;
    }
    layout.stamps.push(Object.assign(stamp, { x, y }));
    x += across;
    layout.width = Math.max(layout.width, x);
    layout.height = Math.max(layout.height, y + down);
  }
  return layouts;
}

/** `part` is "body" or "lights". */
function svgOf({ width, height, stamps }, part = "body") {
  const parts = stamps.map(
    ({ drawing, colour, x, y, margin, width, height }) =>
      `<svg x="${x + margin}" y="${y + margin}" width="${width}" height="${height}" color="${colour ?? "#000"}"
        viewBox="0 0 ${drawing.size.join(" ")}" preserveAspectRatio="none">${drawing[part]}</svg>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${parts.join("")}</svg>`;
}

export function imageOf(svg) {
  const image = new Image();
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error("a drawing is not valid SVG"));
    image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** Slips copies of the sheet's silhouette behind it. */
function outline(sheet, { colour, opacity, width, sides }, scale) {
  const silhouette = copyOf(sheet);
  wash(silhouette, colour);
  const step = Math.max(1, Math.round(width * scale));
  const context = sheet.getContext("2d");
  context.globalCompositeOperation = "destination-over";
  context.globalAlpha = opacity;
  for (const [x, y] of sides) context.drawImage(silhouette, x * step, y * step);
  release(silhouette);
}

async function darkened(lit, layout) {
  const canvas = copyOf(lit);
  wash(canvas, NIGHT);
  const stamps = layout.stamps.filter((stamp) => stamp.drawing.lights);
  if (stamps.length) canvas.getContext("2d").drawImage(await imageOf(svgOf({ ...layout, stamps }, "lights")), 0, 0);
  return canvas;
}
