// The bar that leads to the shelf, the PDFs and the other languages, where those are there to be led to.

import { all, make } from "../dom.js";
import { hasWorker, isHosted, keepOffline, markWhenOffline, watchForNewer } from "./keeping.js";

/** @param {string} part of an address */
const plain = (part) => (new URLSearchParams(`part=${part.replace(/[+&]/g, encodeURIComponent)}`).get("part") ?? "").normalize();

/**
 * With no answer from the host, the guess stands.
 * @param {string} address
 * @param {boolean} guess
 */
const isThere = (address, guess) => fetch(address, { method: "HEAD" }).then(({ ok, status }) => ok || (guess && status !== 404), () => guess);

/**
 * Tonight's game goes along to the other editions.
 * @param {HTMLElement} bar
 */
function carryChoices(bar) {
  /** @type {HTMLAnchorElement[]} */
  const editions = all(".to-language, #_editions a", bar);
  for (const type of ["pointerdown", "click"]) {
    bar.addEventListener(type, () => editions.forEach((link) => (link.search = location.search)));
  }
}

/** @param {HTMLDetailsElement} menu */
function closeWhenLeft(menu) {
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, ({ target }) => menu.contains(/** @type {Node} */ (target)) || (menu.open = false));
  }
  menu.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    menu.open = false;
    menu.querySelector("summary")?.focus();
  });
}

/** @param {DOMStringMap} facts */
function joinShelf({ manifest = "", icon = "", worker = "" }) {
  document.head.append(make("link", { rel: "manifest", href: manifest }), make("link", { rel: "apple-touch-icon", href: icon }));
  keepOffline(worker).catch(() => {}); // the shelf says so, where it cannot be done
}

export async function startBar() {
  const bar = document.getElementById("_beside");
  if (!bar?.dataset.stamp) return;
  const { folder = "", page = "", manifest = "", stamp } = bar.dataset;
  const [inFolder, called] = location.pathname.split("/").slice(-2).map(plain);
  // On a disk, the address is all there is to go by: looking for a file would be a request.
  const hasOwnName = [called, `${called || "index"}.html`].includes(plain(page));
  const isInPlace = hasOwnName && inFolder === plain(folder);
  const showShelf = (/** @type {boolean} */ isShown) => all("[data-on-shelf]").forEach((part) => (part.hidden = !isShown));
  showShelf(isInPlace);
  bar.hidden = !isInPlace;
  carryChoices(bar);
  for (const menu of bar.querySelectorAll("details")) closeWhenLeft(menu);
  if (!isHosted || !hasOwnName) return;
  markWhenOffline();
  // A page that the worker kept may be old already, and a slow host must not put off saying so.
  const isKept = hasWorker();
  if (isKept) watchForNewer(stamp, () => bar.dataset);

  // A host may have been given the whole shelf, one game's folder, or this page alone.
  const neighbour = bar.querySelector(".files a, .to-reference, .to-language, #_editions a:not([aria-current])")?.getAttribute("href");
  const hasShelf = isInPlace && (await isThere(manifest, true));
  showShelf(hasShelf);
  bar.hidden = !(hasShelf || (neighbour && (await isThere(neighbour, isInPlace))));
  if (!bar.hidden && !isKept) watchForNewer(stamp, () => bar.dataset);
  if (hasShelf) joinShelf(bar.dataset);
}
