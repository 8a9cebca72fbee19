// The outline marks where the reader is, and it and the index list only what Tonight's game uses.

import { all, one, targetOf } from "./dom.js";
import { isFolded } from "./entries.js";
import { followTonight } from "./tonight.js";

/** @param {HTMLElement} target */
function isBeingRead(target) {
  const at = target.getBoundingClientRect();
  return at.height && at.top < 130 && at.bottom > 0;
}

/** @param {HTMLElement} within */
const linksIn = (within) => /** @type {HTMLAnchorElement[]} */ (all("a", within));

function foldIndex() {
  for (const list of all("#_index ul, #_icons ul")) {
    const links = linksIn(list);
    for (const link of links) link.parentElement?.toggleAttribute("hidden", isFolded(targetOf(link.hash)));
    list.previousElementSibling?.toggleAttribute("hidden", !list.querySelector("li:not([hidden])"));
  }
}

/**
 * A heading with nothing left under it is not worth going to.
 * @param {HTMLElement} panel
 */
function foldEmptyHeadings(panel) {
  for (const link of linksIn(panel)) {
    const entry = targetOf(link.hash);
    if (!entry?.matches("section[data-entry]")) continue;
    const isEmpty = !entry.querySelector(":scope > :is([data-find]:not([hidden]), details), [data-entry]:not(.folded, .folded *)");
    link.parentElement?.toggleAttribute("hidden", isEmpty);
  }
}

export function startOutline() {
  const panel = one("#_outline");
  /** @type {{ link: HTMLElement, target: HTMLElement }[]} */
  let lastFirst = [];
  followTonight(() => {
    foldIndex();
    foldEmptyHeadings(panel);
    lastFirst = linksIn(panel)
      .map((link) => ({ link, target: /** @type {HTMLElement} */ (targetOf(link.hash)) }))
      .sort((a, b) => (a.target.compareDocumentPosition(b.target) & Node.DOCUMENT_POSITION_FOLLOWING ? 1 : -1));
  });

  /** Of tiles that stand side by side, the one that was asked for, or else the first. */
  function linkBeingRead() {
    const read = lastFirst.filter(({ target }) => isBeingRead(target));
    const top = read[0]?.target.getBoundingClientRect().top;
    const row = read.filter(({ target }) => target.getBoundingClientRect().top === top);
    const innermost = row.filter(({ target }) => !row.some((other) => other.target !== target && target.contains(other.target)));
    return (innermost.find(({ target }) => target.matches(":target")) ?? innermost.pop())?.link;
  }

  function followReader() {
    const current = linkBeingRead();
    if (current?.hasAttribute("aria-current")) return;
    for (const link of all("[aria-current]", panel)) link.removeAttribute("aria-current");
    for (const item of all("#_outline > ul > li")) item.classList.toggle("open", item.contains(current ?? null));
    current?.setAttribute("aria-current", "location");
    if (current && panel.scrollHeight > panel.clientHeight) panel.scrollTop = current.offsetTop - innerHeight / 2;
  }

  addEventListener("scroll", followReader, { passive: true });
  addEventListener("hashchange", followReader);
}
