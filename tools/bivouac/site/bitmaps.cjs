// Renders SVG pictures as PNG files.
const { readFileSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { initWasm, Resvg } = require("@resvg/resvg-wasm");

const folder = process.argv[2];

initWasm(readFileSync(require.resolve("@resvg/resvg-wasm/index_bg.wasm"))).then(() => {
  for (const [name, size, svg] of JSON.parse(readFileSync(join(folder, "jobs.json"), "utf8"))) {
    const picture = new Resvg(svg, { fitTo: { mode: "width", value: size } }).render();
    writeFileSync(join(folder, `${name}.png`), picture.asPng());
  }
});
