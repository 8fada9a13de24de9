// A browser builds a whole document for an SVG picture when it is first shown, which would hold up the tap that
// shows it. So a game's pictures are each shown once beforehand, unseen, while nothing else is going on.
import { lastPress } from "./touch.js";

const QUIET_MS = 1000;
const begun = new Set();
const whenIdle = window.requestIdleCallback ?? ((then) => setTimeout(then, 50));

/** For the game that is open. */
export function rehearsePictures() {
  const { dataset } = document.documentElement;
  const { game } = dataset;
  const sheet = document.querySelector(`link[data-area="${game}"]`)?.sheet;
  if (!sheet || begun.has(game)) return;
  begun.add(game);
  const spot = Object.assign(document.createElement("i"), { className: "rehearsal" });
  const names = [...sheet.cssRules].flatMap((rule) => /^\.(art-[\w-]+)$/.exec(rule.selectorText)?.[1] ?? []);
  const showNext = () => {
    if (dataset.game !== game) begun.delete(game);
    if (!names.length || dataset.game !== game) return spot.remove();
    const early = lastPress + QUIET_MS - performance.now();
    if (early > 0) return setTimeout(() => whenIdle(showNext), early);
    spot.className = `rehearsal ${names.pop()}`;
    requestAnimationFrame(() => whenIdle(showNext));
  };
  document.documentElement.append(spot);
  whenIdle(showNext);
}
