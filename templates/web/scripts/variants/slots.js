// Turns the page into any mix of variants, from what colt_leaflet/web/slots.py marks in it.
// Only the nodes that differ come and go, so all else keeps its state.

/** @typedef {[value: number, ...variants: number[]][]} Rules each holds when all its variants are on */
/** @typedef {(string | Rules | number)[] | null} Version HTML, sums, and slots within a tag; null, if the page holds it */
/** @typedef {[Rules, ...Version[]]} Slot */
/** @typedef {(on: Set<number>) => void} Setter */
/** @typedef {{ slot: number, start: Comment, end: Comment, inner: Place[] }} Place */
/** @typedef {{ nodes: DocumentFragment, inner: Place[] }} Made a version's nodes wait here while it is off */

/** @type {(rules: Rules, on: Set<number>) => number[]} */
const holding = (rules, on) => rules.filter(([, ...variants]) => variants.every((n) => on.has(n))).map(([value]) => value);

/** @param {string} html of the tool's own making */
export function parsed(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/**
 * @param {ParentNode} root
 * @returns {Place[]} the outermost
 */
function placesIn(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_COMMENT);
  /** @type {Place[]} */
  const outermost = [];
  /** @type {Place[]} */
  const open = [];
  while (walker.nextNode()) {
    const mark = /** @type {Comment} */ (walker.currentNode);
    if (mark.data === "/") /** @type {Place} */ (open.pop()).end = mark;
    if (!/^\d+$/.test(mark.data)) continue;
    const place = { slot: Number(mark.data), start: mark, end: mark, inner: [] };
    (open[open.length - 1]?.inner ?? outermost).push(place);
    open.push(place);
  }
  return outermost;
}

/**
 * Finds the slots that are marked within `root`, which must still be the plain game's.
 * @param {ParentNode} root
 * @param {Slot[]} slots
 * @returns {Setter[]}
 */
export function settersIn(root, slots) {
  /** @type {Map<string, Made>} by slot and HTML */
  const made = new Map();
  /** @type {Map<number, [Place, Made]>} where each slot was last filled, and with what */
  const filled = new Map();

  /** @type {(slot: number, on: Set<number>) => string | undefined} */
  function htmlOf(slot, on) {
    const [rules, ...versions] = slots[slot];
    const spelt = (/** @type {Rules | number} */ part) =>
      typeof part === "number" ? htmlOf(part, on) : holding(part, on).reduce((sum, term) => sum + term);
    return versions[Number(holding(rules, on).pop())]?.map((part) => (typeof part === "string" ? part : spelt(part))).join("");
  }

  /** @param {Place} place */
  function adopt(place) {
    const plain = { nodes: new DocumentFragment(), inner: place.inner };
    made.set(`${place.slot} ${htmlOf(place.slot, new Set())}`, plain);
    filled.set(place.slot, [place, plain]);
    place.inner.forEach(adopt);
  }

  /** @type {(place: Place, on: Set<number>) => void} */
  function fill(place, on) {
    const html = htmlOf(place.slot, on);
    let version = made.get(`${place.slot} ${html}`);
    if (!version) {
      const nodes = parsed(html ?? "");
      made.set(`${place.slot} ${html}`, (version = { nodes, inner: placesIn(nodes) }));
    }
    const [was, old] = filled.get(place.slot) ?? [];
    if (was !== place || old !== version) {
      while (was?.start.nextSibling && was.start.nextSibling !== was.end) old?.nodes.append(was.start.nextSibling);
      place.end.before(version.nodes);
      filled.set(place.slot, [place, version]);
    }
    for (const inner of version.inner) fill(inner, on);
  }

  const places = placesIn(root);
  places.forEach(adopt);
  return places.map((place) => (on) => fill(place, on));
}

/**
 * What `as_markup` wrote as these elements.
 * @param {ParentNode} holder
 * @returns {Record<string, any>}
 */
export const membersOf = (holder) =>
  Object.fromEntries([...holder.children].map((child) => [child.getAttribute("data-key"), valueOf(child)]));

/**
 * @param {Element} element
 * @returns {any}
 */
function valueOf(element) {
  if (element.localName === "x-v") return JSON.parse(element.textContent ?? "");
  if (element.localName === "x-o") return membersOf(element);
  const items = [...element.children].map(valueOf);
  return element.localName === "x-a" ? items : items.reduce((left, [name, ...rest]) => [name, left, ...rest]);
}
