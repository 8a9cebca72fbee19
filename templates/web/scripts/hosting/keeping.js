// A hosted page: having it kept for use offline, saying what is not kept, and when there is a newer one.

import { all, make } from "../dom.js";

export const isHosted = /^https?:$/.test(location.protocol);
export const hasWorker = () => isSecureContext && Boolean(navigator.serviceWorker?.controller);

/**
 * Resolves once the shelf's files are kept. Rejects over plain HTTP, or if the browser refuses.
 * @param {string} address of the worker
 */
export async function keepOffline(address) {
  const registration = await navigator.serviceWorker.register(address, { updateViaCache: "none" });
  // An installed shelf may stay open for weeks, and a browser looks only when a page is loaded.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  const first = !registration.active && (registration.installing ?? registration.waiting);
  if (!first) return;
  await new Promise((resolve, reject) => {
    first.addEventListener("statechange", () => {
      if (first.state === "activated") resolve(undefined);
      if (first.state === "redundant") reject(new Error("the files could not be kept"));
    });
  });
}

/** @param {HTMLAnchorElement} link */
async function isKept({ pathname }) {
  const asTheWorkerHasIt = pathname.split("/").map((part) => encodeURIComponent(decodeURIComponent(part))).join("/");
  return hasWorker() && Boolean(await caches.match(asTheWorkerHasIt, { ignoreVary: true }));
}

/** Without the host, a link to a PDF that was not kept says so, and does not lead to the browser's error page. */
export function markWhenOffline() {
  async function mark() {
    // A phone may have a network and still no way to the host.
    const isUp = await fetch(location.pathname, { method: "HEAD", cache: "no-store" }).then(({ status }) => status < 500, () => false);
    for (const link of /** @type {HTMLAnchorElement[]} */ (all("a[data-offline]"))) {
      if (isUp || (await isKept(link))) link.removeAttribute("aria-disabled");
      else link.setAttribute("aria-disabled", "true");
    }
  }
  const markIfShown = () => document.hidden || (all("a[data-offline]").some((link) => !link.closest("details:not([open])")) && mark());
  for (const type of ["online", "offline", "visibilitychange", "toggle"]) addEventListener(type, markIfShown, true);
  document.addEventListener("click", (event) => {
    if (!(/** @type {Element} */ (event.target).closest("a[data-offline][aria-disabled]"))) return;
    event.preventDefault();
    mark();
  });
  markIfShown();
}

/** @param {DOMStringMap} words */
function offerReload({ newer, reload, later }) {
  const notice = make("div", { id: "_newer", role: "alert" }, make("p", {}, newer));
  notice.append(
    make("button", { type: "button", click: () => notice.remove() }, later),
    make("button", { type: "button", class: "main", click: () => location.reload() }, reload),
  );
  document.getElementById("_newer")?.remove();
  document.body.append(notice);
}

/**
 * Only the reader reloads, since they may be in the middle of typing.
 * @param {string} stamp of this page
 * @param {() => DOMStringMap} words
 */
export function watchForNewer(stamp, words) {
  let offered = stamp;
  async function look() {
    if (document.hidden) return;
    const page = await fetch(location.pathname, { cache: "no-cache" }).then((response) => response.text(), () => "");
    const latest = /data-stamp="(\w+)"/.exec(page)?.[1];
    if (!latest || latest === stamp || latest === offered) return;
    offered = latest;
    offerReload(words());
  }
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
  if (isSecureContext) navigator.serviceWorker?.addEventListener("controllerchange", look);
  if (hasWorker()) look();
}
