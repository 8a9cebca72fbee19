// The game's own first page in each look.

import { all, one } from "../../web/scripts/dom.js";
import { inTurn, outline, set, whenOutlined, write } from "./settings.js";

const FONTS = ["title-font", "heading-font", "text-font"];
let wanted = "";
let isBusy = false;

/**
 * One at a time, and only while they are in sight, since each is a whole layout.
 * @param {string} pages Changes when the pages do.
 */
export async function showLooks(pages = wanted) {
  wanted = pages;
  if (isBusy) return;
  isBusy = true;
  const images = /** @type {HTMLImageElement[]} */ (all("#looks img"));
  for (;;) {
    const next = images.filter((image) => image.dataset.of !== wanted).sort((a, b) => a.src.length - b.src.length)[0];
    if (!next || !wanted || !next.offsetParent) break;
    next.dataset.of = wanted;
    const picture = await fetch(`look.jpg?${next.dataset.look}`)
      .then((response) => (response.ok ? response.blob() : null))
      .catch(() => null);
    if (!picture) continue;
    URL.revokeObjectURL(next.src);
    next.src = URL.createObjectURL(picture);
  }
  isBusy = false;
}

whenOutlined.push(() => (one("#own-fonts").hidden = !FONTS.some((key) => outline.keys.theme?.[key])));
one("#no-notice").addEventListener("click", () => set("", ["leaflet", "notice"], "no"));
one("#own-fonts button").addEventListener("click", () =>
  inTurn(async () => {
    for (const key of FONTS) await write("", ["theme", key], null);
  }),
);
