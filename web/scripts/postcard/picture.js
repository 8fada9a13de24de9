// A postcard as a PNG file. An SVG that is drawn as an image can fetch nothing, so all it needs goes inside it.
const WIDTH = 1200;

async function dataUrl(address) {
  const reader = new FileReader();
  reader.readAsDataURL(await (await fetch(address)).blob());
  return new Promise((resolve) => (reader.onload = () => resolve(reader.result)));
}

async function rendered(svg) {
  const addresses = new Set([...svg.matchAll(/href="(?!data:)([^"]+)"/g)].map((found) => found[1]));
  for (const address of addresses) svg = svg.replaceAll(`"${address}"`, `"${await dataUrl(address)}"`);
  const font = await dataUrl(document.querySelector("link[as=font]").href);
  const face = `<style>@font-face{font-family:Nunito;font-weight:200 1000;src:url(${font})}</style>`;
  const [, across, down] = svg.match(/viewBox="0 0 (\d+) (\d+)"/);
  const size = { width: WIDTH, height: Math.round((WIDTH * down) / across) };
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg.replace(">", ` width="${size.width}" height="${size.height}">${face}`))}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), size);
  canvas.getContext("2d").drawImage(image, 0, 0);
  return new File([await new Promise((resolve) => canvas.toBlob(resolve))], "bivouac.png", { type: "image/png" });
}

function download(file) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(URL.revokeObjectURL, 60000, link.href);
}

export function pictureOf(svg) {
  const making = rendered(svg);
  return {
    send() {
      making.then((file) => {
        if (!navigator.canShare?.({ files: [file] })) return download(file);
        return navigator.share({ files: [file] }).catch((error) => error.name === "AbortError" || download(file));
      });
    },
  };
}
