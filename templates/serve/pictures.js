// A page's picture, with a button over each rule.

import { make } from "../web/scripts/dom.js";
import { markChosen, pick } from "./sources.js";

/** @param {import("./types.js").Area} area */
function buttonOver({ owner, name, x, y, width, height }) {
  const button = make("button", {
    class: "area",
    "data-owner": owner,
    "aria-label": `Source of ${name}`,
    style: `left: ${100 * x}%; top: ${100 * y}%; width: ${100 * width}%; height: ${100 * height}%`,
  });
  // A click that a key made has no count.
  button.addEventListener("click", (event) => pick(owner, button, !event.detail));
  return button;
}

/** @param {number} number */
export function blankPicture(number) {
  const image = make("img", { alt: `Page ${number}`, loading: number <= 16 ? "eager" : "lazy" });
  const layer = make("div");
  // After the picture, so that they never delay it and a page that is not seen costs nothing.
  image.addEventListener("load", async () => {
    const name = image.dataset.areas ?? "";
    /** @type {import("./types.js").Area[]} */
    const areas = await fetch(name)
      .then((response) => response.json())
      .catch(() => []);
    if (name !== image.dataset.areas) return;
    layer.replaceChildren(...areas.map(buttonOver));
    markChosen();
  });
  return make("div", { class: "page" }, image, layer);
}

/**
 * @param {Element} holder
 * @param {import("./types.js").Page} page
 */
export function showPicture(holder, { picture, areas }) {
  const image = /** @type {HTMLImageElement} */ (holder.querySelector("img"));
  const hasFailed = image.complete && !image.naturalWidth;
  if (image.getAttribute("src") === picture && !hasFailed) return;
  image.nextElementSibling?.replaceChildren();
  image.dataset.areas = areas;
  image.src = picture;
}
