// The service worker of a hosted shelf. The host is always asked first, so nobody is left on an old
// build. What was kept answers when the host does not.

/** @typedef {Event & { request: Request, waitUntil(work: Promise<unknown>): void, respondWith(answer: Response | Promise<Response>): void }} WorkerEvent */

/**
 * TypeScript cannot have a worker's names and a page's in one project.
 * @type {{ registration: { scope: string }, clients: { claim(): Promise<void> }, skipWaiting(): Promise<void>, addEventListener(type: string, listener: (event: WorkerEvent) => void): void }}
 */
const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
const PATIENCE = 2000; // milliseconds, before a weak signal counts as none

/** @type {Map<string, ReturnType<typeof refresh>>} the pages that the host has been asked for, and has yet to send */
const awaited = new Map();

// One site may hold several shelves.
const store = () => caches.open(`colt-leaflet ${scope}`);

/** @param {string} name */
const addressOf = (name) => scope + name.split("/").map(encodeURIComponent).join("/");

/** @param {string} address */
function nameOf(address) {
  try {
    return address.startsWith(scope) ? decodeURIComponent(address.slice(scope.length).replace(/[?#].*/, "")) : null;
  } catch {
    return null;
  }
}

/**
 * The host's answer, which is kept if it is the file.
 * @param {string} name
 * @param {string} address
 * @param {RequestRedirect} redirect
 */
async function refresh(name, address = addressOf(name), redirect = "follow") {
  const response = await fetch(address, { cache: "no-cache", redirect });
  if (response.status >= 500) throw new Error(`${address}: ${response.status}`);
  if (response.status !== 200) return { response, isKept: false };
  // Made anew, since a browser will not open a page from a response that was redirected.
  const whole = new Response(await response.blob(), { headers: response.headers });
  const keeping = store().then((cache) => cache.put(addressOf(name), whole.clone()));
  return { response: whole, isKept: await keeping.then(() => true, () => false) };
}

/**
 * @param {string} name
 * @param {WorkerEvent} event
 */
async function answer(name, event) {
  const { url, redirect, mode, cache } = event.request;
  // A page that asks whether it is the newest waits for the host, whose answer may be on its way already.
  const isLook = mode !== "navigate" && cache === "no-cache";
  const asked = (isLook && awaited.get(name)) || refresh(name, url, redirect);
  if (mode === "navigate") awaited.set(name, asked);
  const fresh = asked.then(({ response }) => response.clone());
  event.waitUntil(fresh.catch(() => {}).then(() => awaited.delete(name)));
  if (isLook) return fresh;
  const kept = await store().then((files) => files.match(addressOf(name), { ignoreVary: true })).catch(() => undefined);
  if (!kept) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}

/** @param {{ atOnce: string[], onceOpened: string[] }} files by their paths from the shelf */
export function keep({ atOnce, onceOpened }) {
  const known = new Set([...atOnce, ...onceOpened]);
  const keptSoFar = async () => (await (await store()).keys()).map(({ url }) => nameOf(url) ?? "");

  // If this fails, the browser tries again at the next visit. A file that the host lacks is no failure.
  async function install() {
    const names = new Set([...atOnce, ...(await keptSoFar()).filter((name) => known.has(name))]);
    const answers = await Promise.all([...names].map((name) => refresh(name)));
    if (answers.some(({ response, isKept }) => response.ok && !isKept)) throw new Error("no room");
    await worker.skipWaiting();
  }

  async function activate() {
    for (const name of await keptSoFar()) if (!known.has(name)) await (await store()).delete(addressOf(name));
    await worker.clients.claim();
  }

  worker.addEventListener("install", (event) => event.waitUntil(install()));
  worker.addEventListener("activate", (event) => event.waitUntil(activate()));
  worker.addEventListener("fetch", (event) => {
    const asked = nameOf(event.request.url);
    if (event.request.method !== "GET" || asked === null) return;
    // Hosts serve a folder's index.html under the folder's name, and some leave `.html` off.
    const name = [asked, `${asked}index.html`, `${asked}.html`].find((one) => known.has(one));
    if (name) event.respondWith(answer(name, event));
    else if (known.has(`${asked}/index.html`)) {
      event.respondWith(Response.redirect(`${addressOf(asked)}/${new URL(event.request.url).search}`));
    }
  });
}
