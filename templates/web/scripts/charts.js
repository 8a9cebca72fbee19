// Walks a flow chart, one question at a time. It reads the chart off the page.

import { eachWidget } from "./data.js";
import { all, make } from "./dom.js";
import { wordsOf } from "./entries.js";

/** @typedef {{ words: Element | null, to: number }} Way */
/** @typedef {{ words: Element, group: string, ways: Way[] }} Box */

/**
 * A copy of what an element holds. A button cannot hold a link, and a variant's slot is not copied.
 * @param {Element} words
 */
function copyOf(words, keepsLinks = true) {
  const copy = make("span");
  copy.innerHTML = words.innerHTML.replace(/<!--.*?-->/g, "");
  for (const link of keepsLinks ? [] : all("a", copy)) link.replaceWith(...link.childNodes);
  return copy;
}

/**
 * @param {HTMLElement} chart
 * @returns {Box[]}
 */
const boxesOf = (chart) =>
  all(".chart-drawing [role=listitem]", chart).map((box) => ({
    words: box.children[0],
    group: box.dataset.group ?? "",
    ways: all("[data-to]", box).map((way) => ({ words: way.querySelector("p"), to: Number(way.dataset.to) })),
  }));

/**
 * The boxes from this one on, as far as a choice, an end, or one that would come round again.
 * @param {Box[]} boxes
 * @param {number} first
 */
function stretchFrom(boxes, first) {
  const stretch = [boxes[first]];
  for (;;) {
    const [way, other] = stretch[stretch.length - 1].ways;
    if (!way || other || way.words || stretch.includes(boxes[way.to])) return stretch;
    stretch.push(boxes[way.to]);
  }
}

/** @param {HTMLElement} chart */
function addWalk(chart) {
  const { walk = "", back = "", again = "", next = "", trail = "" } = chart.dataset;
  /** @type {[box: number, way: number][]} each stretch's first box, and the way out of its last */
  let taken = [];
  const now = make("div", { class: "walk-now", tabindex: -1, role: "group" });
  const ways = make("div", { class: "walk-ways" });
  const past = make("div", { class: "walk-trail", role: "list", "aria-label": trail });
  const undoings = [
    make("button", { type: "button", click: () => go(taken.slice(0, -1)) }, back),
    make("button", { type: "button", click: () => go([]) }, again),
  ];

  /** @param {typeof taken} wanted */
  function go(wanted) {
    taken = wanted;
    show();
    now.focus();
  }

  function show() {
    const boxes = boxesOf(chart);
    /** @type {(box: Box, way: Way) => Node} one with no words goes by where it leads */
    const answer = (box, { words, to }) => (words || box.ways[1] ? copyOf(words ?? boxes[to].words, false) : new Text(next));
    let at = 0;
    past.replaceChildren();
    for (const [first, chosen] of taken) {
      const stretch = stretchFrom(boxes, first);
      const last = stretch[stretch.length - 1];
      const lines = stretch.map((box) => make("div", { role: "listitem" }, copyOf(box.words)));
      if (last.ways[chosen].words) lines[lines.length - 1].append(" ", make("b", {}, answer(last, last.ways[chosen])));
      past.append(...lines);
      at = last.ways[chosen].to;
    }
    const stretch = stretchFrom(boxes, at);
    const last = stretch[stretch.length - 1];
    now.replaceChildren();
    stretch.forEach(({ words, group }, n) => {
      if (group && group !== stretch[n - 1]?.group) now.append(make("div", { class: "kicker" }, group));
      now.append(make("div", { class: words.classList[0] }, copyOf(words)));
    });
    // A screen reader says this as the focus arrives.
    now.setAttribute("aria-label", [...now.children].map((line) => wordsOf(line).trim()).join(" – "));
    ways.replaceChildren(
      ...last.ways.map((way, n) => make("button", { type: "button", class: "main", click: () => go([...taken, [at, n]]) }, answer(last, way))),
    );
    for (const button of undoings) button.setAttribute("aria-disabled", String(!taken.length));
  }

  const panel = make("details", { class: "tool walk" });
  panel.append(make("summary", { click: show }, walk), now, ways, make("div", { class: "stepper" }, undoings), past);
  chart.prepend(panel);
}

eachWidget(".chart[data-walk]", () => null, addWalk);
