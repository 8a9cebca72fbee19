// The outline marks where the reader is.

import { all, one, targetOf } from "./dom.js";

/** @param {HTMLElement} target */
function isBeingRead(target) {
  const at = target.getBoundingClientRect();
  return at.height && at.top < 130 && at.bottom > 0;
}

export function startOutline() {
  const panel = one("#_outline");
  /** @type {HTMLAnchorElement[]} */
  const links = all("a", panel);
  const lastFirst = links
    .map((link) => ({ link, target: /** @type {HTMLElement} */ (targetOf(link.hash)) }))
    .sort((a, b) => (a.target.compareDocumentPosition(b.target) & Node.DOCUMENT_POSITION_FOLLOWING ? 1 : -1));

  function followReader() {
    const current = lastFirst.find(({ target }) => isBeingRead(target))?.link;
    if (current?.hasAttribute("aria-current")) return;
    for (const link of all("[aria-current]", panel)) link.removeAttribute("aria-current");
    for (const item of all("#_outline > ul > li")) item.classList.toggle("open", item.contains(current ?? null));
    current?.setAttribute("aria-current", "location");
    if (current && panel.scrollHeight > panel.clientHeight) panel.scrollTop = current.offsetTop - innerHeight / 2;
  }

  addEventListener("scroll", followReader, { passive: true });
}
