// While Python downloads, shows the game that the address names: its rules in brief, as the build drew them.
const { bivouac } = window;
const { briefs, letters } = bivouac.release;
// A stored block of 1,024 zeros. It stands in for the dictionary of packing.py, which holds no game's letter.
const DICTIONARY = new Uint8Array([0, 0, 4, 255, 251, ...new Uint8Array(1024)]);
const CHECKSUM = 4;
const FINGERPRINT = 32;

async function unpacked(text) {
  const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (sign) => sign.charCodeAt(0));
  const stream = new Blob([DICTIONARY, bytes.slice(CHECKSUM)]).stream().pipeThrough(new DecompressionStream("deflate-raw"));
  return new Uint8Array(await new Response(stream).arrayBuffer()).slice(1024);
}

/** docs/formats.md lists the addresses. In a code, a game or an offer to link, the first capital is the game's. */
async function gameAt(address) {
  const [, first, second = ""] = decodeURIComponent(address).replace("/typed/", "/").match(/^#\/*(\w+)\/?([\w-]*)/);
  if (first === "code") return letters[second[0].toUpperCase()];
  if (first !== "game" && first !== "join") return [first, second].find((name) => Object.hasOwn(briefs, name));
  const data = await unpacked(second.slice(1, -1));
  return letters[String.fromCharCode(...data.slice(first === "join" ? FINGERPRINT : 0)).match(/[A-Z]/)];
}

async function show() {
  const address = location.hash;
  const game = await gameAt(address);
  if (!game) return;
  const [page] = await Promise.all([bivouac.bytesOf(briefs[game][document.documentElement.lang]), bivouac.loadStyles(game)]);
  const sign = document.getElementById("starting");
  if (!sign || location.hash !== address) return;
  document.getElementById("screen").innerHTML = new TextDecoder().decode(page);
  document.getElementById("brief-progress").append(sign);
  bivouac.wear(game);
}

export function showBriefs() {
  // With an address that tells nothing, or no network, the plain bar stays.
  const attempt = () => document.getElementById("starting") && show().catch(() => null);
  addEventListener("hashchange", attempt);
  attempt();
}
